/** Parts of a rules page, filled from a game's texts. */
import { useTranslation } from 'react-i18next';
import { Figure, Section } from '../../../ui';
import { PlayingCard } from '../PlayingCard';

export function CardsFigure({ cards, caption }: { cards: string; caption: string }) {
  return (
    <Figure caption={caption}>
      {cards.split(' ').map((card) => (
        <PlayingCard key={card} card={card} width={58} named />
      ))}
    </Figure>
  );
}

/** The list of texts at `path`, as bullet points. */
export function Points({ game, path }: { game: string; path: string }) {
  const { t } = useTranslation(game);
  const points = t(path, { returnObjects: true }) as string[];
  return (
    <ul>
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

/** Every option of a game, in the words of the table's form. */
export function HouseRules({ game }: { game: string }) {
  const { t } = useTranslation(game);
  const options = t('options', { returnObjects: true }) as Record<
    string,
    { label: string; help: string }
  >;
  return (
    <dl>
      {Object.entries(options).map(([key, { label, help }]) => (
        <div key={key}>
          <dt>{label}</dt>
          <dd>{help}</dd>
        </div>
      ))}
    </dl>
  );
}

/** How to use the table, and the options. */
export function CommonSections({ game }: { game: string }) {
  const { t } = useTranslation('cards');
  return (
    <>
      <Section title={t('controls.title')}>
        <Points game="cards" path="controls.points" />
      </Section>
      <Section title={t('houseRules')}>
        <HouseRules game={game} />
      </Section>
    </>
  );
}
