import { useTranslation } from 'react-i18next';
import { Figure, Lead, Prose, Section, Tip } from '../../ui';
import { PlayingCard } from '../cards/PlayingCard';
import { HouseRules, Points } from '../cards/table/RulesParts';
import styles from './Rules.module.css';

const VALUES = { '2H': '−2', KS: '0', AD: '1', '7C': '3–9', QH: '10' };

/** Six cards as they lie; `?` is face down. */
function GridFigure({ cards, caption }: { cards: string; caption: string }) {
  return (
    <Figure caption={caption}>
      <div className={styles.grid}>
        {cards.split(' ').map((card, position) => (
          <PlayingCard key={position} card={card === '?' ? null : card} width={54} named />
        ))}
      </div>
    </Figure>
  );
}

export function Rules() {
  const { t } = useTranslation('golf');
  return (
    <Prose>
      <Lead>{t('rules.lead')}</Lead>
      <Section title={t('rules.opening.title')} open>
        <p>{t('rules.opening.text')}</p>
        <GridFigure cards="9S ? ? ? 4H ?" caption={t('rules.opening.figure')} />
      </Section>
      <Section title={t('rules.turn.title')} open>
        <Points game="golf" path="rules.turn.points" />
      </Section>
      <Section title={t('rules.scoring.title')} open>
        <Figure caption={t('rules.scoring.values')}>
          {Object.entries(VALUES).map(([card, value]) => (
            <b key={card} className={styles.value}>
              <PlayingCard card={card} width={42} named />
              {value}
            </b>
          ))}
        </Figure>
        <p>{t('rules.scoring.pairs')}</p>
        <GridFigure cards="AS 5H KC 9D 5C 2H" caption={t('rules.scoring.pairFigure')} />
        <p>{t('rules.scoring.blocks')}</p>
        <GridFigure cards="8S 8H 3C 8D 8C 4H" caption={t('rules.scoring.blockFigure')} />
      </Section>
      <Section title={t('rules.out.title')} open>
        <Points game="golf" path="rules.out.points" />
        <Tip>{t('rules.out.tip')}</Tip>
      </Section>
      <Section title={t('rules.rare.title')}>
        <Points game="golf" path="rules.rare.points" />
      </Section>
      <Section title={t('cards:controls.title')}>
        <Points game="golf" path="rules.controls" />
      </Section>
      <Section title={t('cards:houseRules')}>
        <HouseRules game="golf" />
      </Section>
    </Prose>
  );
}
