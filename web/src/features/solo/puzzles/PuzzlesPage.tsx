import { Check, Ellipsis, Play, Star } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Game } from '../../../api/queries';
import { Loaded } from '../../../app/Loaded';
import { Block, Icon, LinkButton, Page } from '../../../ui';
import { useWording } from '../api';
import { Meter } from '../Cards';
import { Offering } from '../Offering';
import { isSolved, nextUnsolved, type Tier, useTiers } from './api';
import styles from './PuzzlesPage.module.css';

const MARKS = { flawless: Star, solved: Check, tried: Ellipsis };

export default function PuzzlesPage() {
  return <Offering part="puzzles">{(game) => <GamePuzzles game={game} />}</Offering>;
}

function GamePuzzles({ game }: { game: Game }) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const query = useTiers(game.id);
  const next = nextUnsolved(query.data ?? []);
  return (
    <Page
      title={t('puzzles.title', { game: word(game.entry.name) })}
      lead={t('puzzles.lead')}
      aside={
        next && (
          <LinkButton variant="brass" size="large" icon={Play} to={`/puzzles/${game.id}/${next}`}>
            {t('puzzles.next')}
          </LinkButton>
        )
      }
    >
      <Loaded query={query}>
        {(tiers) => (
          <div className={styles.tiers}>
            {tiers.map((tier) => (
              <TierBlock key={tier.name.en} game={game.id} tier={tier} />
            ))}
          </div>
        )}
      </Loaded>
      <ul className={styles.legend}>
        {Object.entries(MARKS).map(([progress, icon]) => (
          <li key={progress}>
            <Icon of={icon} /> {t(`puzzles.progress.${progress}`)}
          </li>
        ))}
      </ul>
    </Page>
  );
}

function TierBlock({ game, tier: { name, about, puzzles } }: { game: string; tier: Tier }) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const tally = { done: puzzles.filter(isSolved).length, of: puzzles.length };
  return (
    <Block raised title={word(name)} aside={t('puzzles.tally', tally)} className={styles.tier}>
      <p>{word(about)}</p>
      <Meter {...tally} />
      <ol className={styles.puzzles}>
        {puzzles.map(({ id, progress }, index) => (
          <li key={id}>
            <Link
              to={`/puzzles/${game}/${id}`}
              data-progress={progress}
              aria-label={t('puzzles.tile', {
                number: index + 1,
                progress: t(`puzzles.progress.${progress}`),
              })}
            >
              {index + 1}
              {progress !== 'new' && <Icon of={MARKS[progress]} size={12} />}
            </Link>
          </li>
        ))}
      </ol>
    </Block>
  );
}
