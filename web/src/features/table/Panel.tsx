import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorBoundary } from '../../app/ErrorBoundary';
import { Button } from '../../ui';
import { isSlow } from '../clock/control';
import { Deadline } from '../clock/Deadline';
import { Spectators } from '../room/Spectators';
import type { LogEntry } from './live';
import { HintsTaken } from './LookingBack';
import styles from './Panel.module.css';
import { lastLines, type Scene } from './scene';

const PAGE = 80;

interface PanelProps {
  scene: Scene;
  log: readonly LogEntry[];
}

/** The score sheet above the log of moves. */
export function Panel({ scene, log }: PanelProps) {
  const { t } = useTranslation('table');
  return (
    <div className={styles.panel}>
      <ErrorBoundary resetKey={log}>
        {scene.module.Sheet && (
          <section className={styles.sheet} aria-label={t('scores')} tabIndex={0}>
            <Sheet scene={scene} />
          </section>
        )}
        <h2>{t('log')}</h2>
        <Log scene={scene} log={log} />
      </ErrorBoundary>
      <footer>
        {isSlow(scene.room.clock) &&
          scene.readings.map(
            (reading, seat) =>
              reading?.running && (
                <p key={seat}>
                  <Deadline
                    reading={reading}
                    name={seat === scene.seat ? undefined : scene.players[seat]?.name}
                  />
                </p>
              ),
          )}
        <HintsTaken scene={scene} />
        <Spectators room={scene.room} />
      </footer>
    </div>
  );
}

export function Sheet({ scene: { module, view, players, seat, teamNames } }: { scene: Scene }) {
  return module.Sheet && <module.Sheet {...{ view, players, seat, teamNames }} />;
}

/** The newest move is at the top, where it is in sight without any scrolling. */
function Log({ scene, log }: PanelProps) {
  const { t } = useTranslation('table');
  const [shown, setShown] = useState(PAGE);
  const lines = lastLines(log, scene.describe, shown).reverse();
  return (
    <section className={styles.log} aria-label={t('log')} tabIndex={0}>
      {lines.length === 0 && <p>{t('noMoves')}</p>}
      <ol>
        {lines.map(({ id, text, art }) => (
          <li key={id}>
            <span>{text}</span>
            {art && (
              <span aria-hidden className={styles.art}>
                {art}
              </span>
            )}
          </li>
        ))}
      </ol>
      {lines.length === shown && (
        <Button size="small" onClick={() => setShown(shown * 3)}>
          {t('earlier')}
        </Button>
      )}
    </section>
  );
}
