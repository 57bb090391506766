import {
  BookOpen,
  ChevronLeft,
  Eye,
  FastForward,
  Menu,
  ScrollText,
  Trophy,
  Undo2,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Icon, IconButton, LinkButton } from '../../ui';
import { setPreferences, usePreferences } from '../../ui/preferences';
import { Count } from '../notifications/Count';
import { actOrExplain } from '../room/seating';
import type { TableState } from './live';
import { MyClock } from './MyClock';
import { OfflineNotice } from './OfflineNotice';
import type { Scene } from './scene';
import styles from './TopBar.module.css';

export type Overlay = 'rules' | 'log' | 'menu' | 'result';

const HintButton = lazy(() => import('../insight/HintButton'));

/** With this many frames waiting, skipping them is worth a button. */
const SKIPPABLE = 5;

interface TopBarProps {
  name: string;
  scene: Scene;
  state: TableState;
  over: boolean;
  /** The log needs no button. */
  hasPanel: boolean;
  /** Messages in the panel's chat. */
  unread: number;
  /** Absent while the curtain is down. */
  onMove?(move: string): void;
  onSkip(): void;
  onOpen(overlay: Overlay): void;
}

export function TopBar({
  name,
  scene,
  state,
  over,
  hasPanel,
  unread,
  onMove,
  onSkip,
  onOpen,
}: TopBarProps) {
  const { t } = useTranslation('table');
  const { room, readings, seq, occasion } = scene;
  const { sound } = usePreferences();
  const myClock = over ? null : readings[state.seat ?? -1];
  const mayHint = room.terms.hints && !over && state.seat !== null && scene.game.levels.length > 0;
  return (
    <header className={styles.bar}>
      <LinkButton
        to="/"
        variant="quiet"
        icon={ChevronLeft}
        className={styles.home}
        aria-label={t('home')}
        title={t('home')}
      >
        <span>Parlor</span>
      </LinkButton>
      <h1>{name}</h1>
      {occasion.Label && (
        <span className={styles.occasion}>
          <Suspense>
            <occasion.Label scene={scene} />
          </Suspense>
        </span>
      )}
      <div className={styles.status}>
        <OfflineNotice pending={state.pending.length > 0} />
        {state.seat === null && (
          <span className={styles.watching}>
            <Icon of={Eye} />
            <span>{t('watching')}</span>
          </span>
        )}
        {state.behind >= SKIPPABLE && (
          <Button variant="glass" size="small" icon={FastForward} onClick={onSkip}>
            {t('skip')}
          </Button>
        )}
        {over && (
          <Button variant="brass" size="small" icon={Trophy} onClick={() => onOpen('result')}>
            {t('result')}
          </Button>
        )}
        {state.mayTakeBack && !room.proposal && (
          <IconButton
            icon={Undo2}
            label={t('motions.takeback.action')}
            className={styles.extra}
            onClick={() =>
              void actOrExplain(room, { type: 'vote', motion: 'takeback', agree: true, seq })
            }
          />
        )}
        {myClock && <MyClock reading={myClock} />}
      </div>
      {onMove && mayHint && (
        <Suspense>
          <HintButton scene={scene} decision={state.decision?.id} onMove={onMove} />
        </Suspense>
      )}
      <IconButton icon={BookOpen} label={t('rules')} onClick={() => onOpen('rules')} />
      {!hasPanel && (
        <IconButton icon={ScrollText} label={t('panel')} onClick={() => onOpen('log')}>
          <Count corner of={unread} />
        </IconButton>
      )}
      <IconButton
        icon={sound ? Volume2 : VolumeX}
        label={t('sound')}
        aria-pressed={sound}
        className={styles.extra}
        onClick={() => setPreferences({ sound: !sound })}
      />
      <IconButton icon={Menu} label={t('menu')} onClick={() => onOpen('menu')} />
    </header>
  );
}
