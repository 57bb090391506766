import { Layers } from 'lucide-react';
import { CardFace } from '../art/CardFace';
import { choicesOf } from '../board/orders';
import { useTable } from '../board/table';
import { MoveButton } from '../controls/MoveButton';
import styles from './Cards.module.css';
import { Item, Ledger, Note, Part } from './parts';

export function Cards() {
  const { view, choices, words, send, open } = useTable();
  const { t } = words;
  const { cards = [], sets = [] } = view.me ?? {};
  const trades = choicesOf(choices, 'trade');
  const trade = (symbols: string[]) => {
    send(`trade ${symbols.join(' ')}`);
    open(null);
  };
  return (
    <>
      <div className={styles.hand}>
        {cards.length === 0 && <p>{t('cards.none')}</p>}
        {cards
          .toSorted((a, b) => a.symbol.localeCompare(b.symbol))
          .map((card, index) => (
            <CardFace key={index} words={words} card={card} />
          ))}
      </div>
      <Part title={t('cards.sets')}>
        {sets.length === 0 && <Note>{t('cards.howTo')}</Note>}
        {sets.map((set) => (
          <Item
            key={set.join()}
            icon={Layers}
            name={set.map((symbol) => t(`symbols.${symbol}`)).join(' · ')}
            text={t('amounts.units', { count: view.next_set })}
          >
            {trades.some((choice) => choice.cards.join() === set.join()) ? (
              <MoveButton size="small" variant="brass" onPress={() => trade(set)}>
                {t('cards.trade')}
              </MoveButton>
            ) : (
              t('cards.later')
            )}
          </Item>
        ))}
      </Part>
      <Part title={t('cards.deck')}>
        <Ledger
          lines={[
            [t('cards.nextSet'), t('amounts.units', { count: view.next_set })],
            [t('cards.traded'), view.sets_traded],
            [t('cards.left'), view.deck],
          ]}
        />
      </Part>
    </>
  );
}
