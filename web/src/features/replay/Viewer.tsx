import { PanelRight } from 'lucide-react';
import { Suspense, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import type { Game } from '../../api/queries';
import { Loaded } from '../../app/Loaded';
import { useGameText } from '../../games/catalog';
import { Dialog, IconButton, playSound, useTitle } from '../../ui';
import { WithGame } from '../setup/WithGame';
import frame from '../table/GameTable.module.css';
import { type Cast, useCast } from './cast';
import { type Film, type Still, useFilm, type Viewpoint } from './film';
import { useTelling } from './MoveList';
import { PlayOnDialog } from './PlayOnDialog';
import styles from './Replay.module.css';
import { ReplayPanel, type Tab } from './ReplayPanel';
import { type Lesson, LessonStrip } from './review/Lesson';
import type { Source } from './source';
import { StageBar, useRoomy } from './Stage';
import stage from './Stage.module.css';
import { StillBoard } from './StillBoard';
import { Transport } from './Transport';
import { useBookmark } from './useBookmark';
import { useKeys } from './useKeys';
import { usePlayback } from './usePlayback';

/** Revealing all fetches every seat's view, so a larger game opens with a spectator's. */
const REVEALED_AT_FIRST = 4;

export function Viewer({ source }: { source: Source }) {
  return (
    <WithGame id={source.game}>{(game) => <Projector game={game} source={source} />}</WithGame>
  );
}

/** Chooses the point of view, and fetches its film. */
function Projector({ game, source }: { game: Game; source: Source }) {
  const cast = useCast(game, source.players, source.stored?.table);
  const [address] = useSearchParams();
  const { reveal, Secrets } = cast.module.study;
  const viewpoints: Viewpoint[] = [...cast.players.keys(), 'public'];
  if (reveal ?? Secrets) viewpoints.push('all');
  const [viewpoint, setViewpoint] = useState<Viewpoint>(
    viewpoints.find((it) => String(it) === address.get('view')) ??
      source.stored?.table.my_seats[0] ??
      (viewpoints.includes('all') && source.players <= REVEALED_AT_FIRST ? 'all' : 'public'),
  );
  return (
    <Loaded query={useFilm(game, source, viewpoint)}>
      {(film) => <Screen {...{ cast, source, film, viewpoint, viewpoints, setViewpoint }} />}
    </Loaded>
  );
}

interface ScreenProps {
  cast: Cast;
  source: Source;
  film: Film;
  viewpoint: Viewpoint;
  viewpoints: Viewpoint[];
  setViewpoint(viewpoint: Viewpoint): void;
}

function Screen({ cast, source, film, viewpoint, viewpoints, setViewpoint }: ScreenProps) {
  const { t } = useTranslation(['replay', 'insight']);
  const { name } = useGameText(cast.game.entry);
  const [address] = useSearchParams();
  const roomy = useRoomy();
  const playback = usePlayback(cast.module, film, Math.trunc(Number(address.get('step'))) || 0);
  const { step, seq, flowing, playing, speed } = playback;
  const [tab, setTab] = useState<Tab>(address.has('review') && source.stored ? 'review' : 'moves');
  const [overlay, setOverlay] = useState<'panel' | 'playOn' | null>(
    tab === 'review' ? 'panel' : null,
  );
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const tell = useTelling(cast, film);
  const still = film.stills[step];
  const close = () => setOverlay(null);
  const playOn = () => {
    playback.jump(step);
    setOverlay('playOn');
  };

  useTitle(t('title', { game: name }));
  useKeys(playback, () =>
    setViewpoint(viewpoints[(viewpoints.indexOf(viewpoint) + 1) % viewpoints.length] ?? 'public'),
  );
  useBookmark(source.stored?.table.id, playing ? null : `step=${step}&view=${viewpoint}`);
  const sound = useEffectEvent(() => {
    const events = flowing && speed <= 2 ? (still?.events ?? []) : [];
    const [first] = events.flatMap((event) => cast.module.sound?.(event, film.seat) ?? []);
    if (first) playSound(first);
  });
  useEffect(() => sound(), [seq]);

  if (!still) return null;
  const panel = (
    <ReplayPanel
      {...{ cast, source, film, step, tab }}
      onTab={setTab}
      onPlayOn={playOn}
      onJump={(step) => {
        playback.jump(step);
        close();
      }}
      onLesson={(lesson) => {
        setLesson(lesson);
        setViewpoint(lesson.seat);
        playback.jump(lesson.step - 1);
        close();
      }}
    />
  );
  return (
    <div
      className={frame.table}
      data-testid="replay"
      data-step={step}
      data-seat={film.seat ?? 'none'}
    >
      <StageBar back={{ to: '/history', label: t('history') }} title={name}>
        <select
          aria-label={t('viewpoint')}
          className={stage.choice}
          value={viewpoint}
          onChange={({ target }) => setViewpoint(viewpoints[target.selectedIndex] ?? 'public')}
        >
          {viewpoints.map((it) => (
            <option key={it} value={it}>
              {typeof it === 'number'
                ? t('viewpoints.seat', { name: cast.players[it]?.name })
                : t(`viewpoints.${it}`)}
            </option>
          ))}
        </select>
        {!roomy && (
          <IconButton icon={PanelRight} label={t('panel')} onClick={() => setOverlay('panel')} />
        )}
      </StageBar>
      <main className={stage.main}>
        <StillBoard
          {...{ cast, seq }}
          seat={film.near}
          view={still.view}
          events={flowing ? still.events : undefined}
        />
        <SecretsStrip cast={cast} all={still.all} />
        {lesson?.step === step + 1 && <LessonStrip cast={cast} lesson={lesson} onPlayOn={playOn} />}
        <Transport playback={playback} />
        <p role="status" className="visually-hidden">
          {!playing &&
            tell(step)
              .map(({ text }) => text)
              .join(' ')}
        </p>
      </main>
      {roomy && (
        <aside className={stage.side} aria-label={t('panel')}>
          {panel}
        </aside>
      )}
      <Dialog open={overlay === 'panel' && !roomy} size="drawer" title={t('panel')} onClose={close}>
        {panel}
      </Dialog>
      {overlay === 'playOn' && (
        <PlayOnDialog {...{ cast, source, step }} seat={film.seat} onClose={close} />
      )}
    </div>
  );
}

function SecretsStrip({ cast: { module, players }, all }: { cast: Cast; all: Still['all'] }) {
  const { t } = useTranslation('replay');
  const { Secrets } = module.study;
  if (!all || !Secrets) return null;
  return (
    <section aria-label={t('secrets')} className={styles.secrets} tabIndex={0}>
      <dl>
        {players.map(({ name }, seat) => (
          <div key={seat}>
            <dt>
              <bdi>{name}</bdi>
            </dt>
            <dd>
              <Suspense>
                <Secrets {...{ all, seat, players }} />
              </Suspense>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
