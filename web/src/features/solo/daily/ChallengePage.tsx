import { Check, ChevronLeft, ChevronRight, Trophy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useParams, useSearchParams } from 'react-router';
import type { Game } from '../../../api/queries';
import { useMe } from '../../../api/session';
import { Loaded } from '../../../app/Loaded';
import { Cover } from '../../../games/Cover';
import { Avatar, Block, Empty, Icon, IconButton, Page } from '../../../ui';
import { WithGame } from '../../setup/WithGame';
import { AccountNote } from '../AccountNote';
import { type Schemas, useWording } from '../api';
import styles from './Daily.module.css';
import { type Challenge, PlayButton, useBoard, useVerdict } from './parts';
import { Today } from './Today';

const DAY_MS = 86_400_000;

export default function ChallengePage() {
  return <WithGame id={useParams().game}>{(game) => <GameChallenge game={game} />}</WithGame>;
}

function GameChallenge({ game }: { game: Game }) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const [search, setSearch] = useSearchParams();
  const query = useBoard(game.id, search.get('day') ?? undefined);
  const challenge = query.data?.challenge;
  const turn = (days: number) => () => {
    const date = new Date(Date.parse(challenge?.day ?? '') + days * DAY_MS);
    setSearch({ day: date.toISOString().slice(0, 10) }, { replace: true });
  };
  const days = (
    <div>
      <IconButton icon={ChevronLeft} label={t('daily.earlier')} onClick={challenge && turn(-1)} />
      <IconButton
        icon={ChevronRight}
        label={t('daily.later')}
        disabled={(challenge?.ends_in ?? 0) > 0}
        onClick={challenge && turn(1)}
      />
    </div>
  );
  return (
    <Page
      title={t('daily.titleOf', { game: word(game.entry.name) })}
      lead={
        <Link className={styles.all} to="/daily">
          {t('daily.all')}
        </Link>
      }
      aside={<Today challenge={challenge} query={query} />}
    >
      <div className={styles.columns}>
        {challenge ? <Brief game={game} challenge={challenge} /> : <div />}
        <Block title={t('daily.board')} aside={days}>
          <Loaded query={query}>{(board) => <Leaders {...board} />}</Loaded>
        </Block>
      </div>
    </Page>
  );
}

function Brief({ game, challenge }: { game: Game; challenge: Challenge }) {
  const { t } = useTranslation(['solo', 'ui']);
  const word = useWording();
  const verdict = useVerdict(challenge);
  const { mine, bots, level, ends_in } = challenge;
  return (
    <div className={styles.brief}>
      <Cover entry={game.entry} className={styles.cover} />
      <p>{word(challenge.goal)}</p>
      <p className={styles.small}>
        {t('against', { count: bots, level: t(`ui:levels.${level}`) })} {t('daily.terms')}
      </p>
      {verdict && (
        <p className={styles.mine}>
          <strong>{verdict.result}</strong> {verdict.standing}{' '}
          {mine?.figures && <Link to={`/t/${mine.table}`}>{t('daily.seeGame')}</Link>}
        </p>
      )}
      {!mine && ends_in > 0 && <AccountNote text={t('daily.needsAccount')} />}
      <PlayButton challenge={challenge} size="large" />
    </div>
  );
}

function Leaders({ challenge, leaders }: Schemas['DailyBoard']) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const me = useMe()?.user;
  const { mine, measures, ranked, ends_in } = challenge;
  if (leaders.length === 0)
    return <Empty icon={Trophy} text={t(ends_in > 0 ? 'daily.nobodyYet' : 'daily.nobody')} />;
  const isBelow = me && mine?.rank && !leaders.some(({ user }) => user.id === me.id);
  const rows = isBelow ? [...leaders, { ...mine, user: me }] : leaders;
  return (
    <table className={styles.leaders}>
      <caption>{t('daily.ranked', { count: ranked })}</caption>
      <thead>
        <tr>
          <th scope="col">{t('daily.rank')}</th>
          <th scope="col">{t('daily.player')}</th>
          <th scope="col">{t('daily.won')}</th>
          {measures.map((name) => (
            <th key={name.en} scope="col">
              {word(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ user, rank, won, figures }) => (
          <tr key={user.id} aria-current={user.id === me?.id || undefined}>
            <td>{rank}</td>
            <th scope="row">
              <Link to={`/u/${user.id}`}>
                <Avatar player={user} size={28} />
                <bdi>{user.name}</bdi>
              </Link>
            </th>
            <td>{won ? <Icon of={Check} label={t('daily.won')} /> : '–'}</td>
            {figures?.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
