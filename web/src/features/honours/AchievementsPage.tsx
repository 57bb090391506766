import { EyeOff, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router';
import { ApiError, errorText } from '../../api/errors';
import { Loaded } from '../../app/Loaded';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Block, Empty, LinkButton, Page, usePreferences } from '../../ui';
import styles from './AchievementsPage.module.css';
import { type Medal, useCabinet } from './api';
import { MedalList } from './MedalList';

const SHELVES: Record<string, Medal['kind'][]> = {
  tiered: ['bronze', 'silver', 'gold'],
  single: ['single'],
  hidden: ['hidden'],
  dated: ['dated'],
};

function tallyOf(medals: readonly Medal[]) {
  return {
    earned: medals.filter((medal) => medal.earned_at !== null).length,
    medals: medals.length,
  };
}

/** Every achievement, game by game, with my progress or that of the person in the address. */
export default function AchievementsPage() {
  const { t } = useTranslation('honours');
  const { id } = useParams();
  const query = useCabinet(id);
  const { person, medals } = query.data ?? {};
  const refused = query.error instanceof ApiError && (query.error.status ?? 500) < 500;
  const toProfile = person && (
    <LinkButton variant="glass" icon={UserRound} to={`/u/${person.id}`}>
      {t('profile')}
    </LinkButton>
  );
  return (
    <Page
      title={id && person ? t('theirs', { name: person.name }) : t('achievements')}
      lead={medals && t('medalsOf', tallyOf(medals))}
      aside={toProfile}
    >
      {refused ? (
        <Empty icon={EyeOff} text={errorText(query.error)} />
      ) : (
        <Loaded query={query}>{({ medals }) => <Cabinet medals={medals} />}</Loaded>
      )}
    </Page>
  );
}

function Cabinet({ medals }: { medals: Medal[] }) {
  const { t } = useTranslation('honours');
  const { language } = usePreferences();
  const [address, setAddress] = useSearchParams();
  const games = [...new Set(medals.map(({ game }) => game))].flatMap((id) => findGame(id) ?? []);
  const latest = medals.toSorted((a, b) => (b.earned_at ?? 0) - (a.earned_at ?? 0))[0]?.game;
  const chosen = findGame(address.get('game') ?? undefined)?.id ?? latest;
  const of = (id?: string) => medals.filter(({ game }) => game === id);
  return (
    <>
      <div role="group" aria-label={t('chooseGame')} className={styles.games}>
        {games.map((entry) => (
          <button
            key={entry.id}
            type="button"
            aria-pressed={entry.id === chosen}
            onClick={() => setAddress({ game: entry.id }, { replace: true })}
          >
            <Cover entry={entry} className={styles.cover} />
            <strong>{entry.name[language]}</strong>
            <small>{t('fraction', tallyOf(of(entry.id)))}</small>
          </button>
        ))}
      </div>
      {Object.entries(SHELVES).map(([shelf, kinds]) => {
        const shelved = of(chosen).filter(({ kind }) => kinds.includes(kind));
        const count = <span className={styles.count}>{t('fraction', tallyOf(shelved))}</span>;
        return (
          shelved.length > 0 && (
            <Block key={shelf} title={t(`shelves.${shelf}`)} aside={count}>
              <MedalList medals={shelved} />
            </Block>
          )
        );
      })}
    </>
  );
}
