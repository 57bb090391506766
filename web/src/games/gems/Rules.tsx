import { useTranslation } from 'react-i18next';
import { Figure, Lead, Prose, Section, Tip } from '../../ui';
import { Token } from './art/Stone';
import { GEMS } from './gems';
import styles from './Paper.module.css';
import { Card, Noble } from './Pieces';
import type { Face, NobleFace, Price } from './types.gen';

const CARD: Face = { id: '2W4', tier: 2, bonus: 'white', points: 2, cost: [0, 0, 1, 4, 2, 0] };
const PRICE: Price = { owed: [0, 0, 0, 3, 2, 0], lacking: [0, 0, 0, 1, 0, 0], short: 1 };
const NOBLE: NobleFace = { id: 'N5', points: 3, needs: [3, 3, 3, 0, 0, 0] };

export function Rules() {
  const { t } = useTranslation('gems');
  const list = (key: string, items: string[]) => (
    <ul>
      {items.map((item) => (
        <li key={item}>{t(`rules.${key}.${item}`)}</li>
      ))}
    </ul>
  );
  return (
    <Prose>
      <Lead>{t('rules.lead')}</Lead>
      <Section title={t('rules.turn.title')} open>
        <Figure>
          {GEMS.map((gem) => (
            <span key={gem} className={styles.legend}>
              <span className={styles.token}>
                <Token gem={gem} />
              </span>
              {t(`gems.${gem}`)}
            </span>
          ))}
        </Figure>
        <p>{t('rules.turn.intro')}</p>
        {list('turn', ['three', 'two', 'buy', 'reserve'])}
        <p>{t('rules.turn.limit')}</p>
      </Section>
      <Section title={t('rules.cards.title')} open>
        <Figure caption={t('rules.cards.example')}>
          <span className={styles.card}>
            <Card face={CARD} price={PRICE} />
          </span>
        </Figure>
        {list('cards', ['bonus', 'gold', 'reserved', 'refill'])}
      </Section>
      <Section title={t('noble.title')}>
        <Figure caption={t('rules.nobles.example')}>
          <span className={styles.noble}>
            <Noble noble={NOBLE} bonuses={[3, 1, 2, 0, 0, 0]} />
          </span>
        </Figure>
        <p>{t('rules.nobles.text')}</p>
      </Section>
      <Section title={t('rules.end.title')}>{list('end', ['target', 'tie', 'stalemate'])}</Section>
      <Section title={t('rules.setUp.title')}>
        {list('setUp', ['tokens', 'cards', 'nobles'])}
      </Section>
      <Section title={t('rules.table.title')}>
        {list('table', ['take', 'card', 'seats', 'keys'])}
        <Tip>{t('rules.table.tip')}</Tip>
      </Section>
    </Prose>
  );
}
