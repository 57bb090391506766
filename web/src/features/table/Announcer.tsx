import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LogEntry } from './live';
import { lastLines, type Scene } from './scene';

/** After a long absence, only this many of the missed moves are read out. */
const READ_OUT = 12;

interface AnnouncerProps {
  scene: Scene;
  log: readonly LogEntry[];
  myTurn: boolean;
}

/** Tells a screen reader each new move and each turn, once: it reads the lines that are added. */
export function Announcer({ scene, log, myTurn }: AnnouncerProps) {
  const { t } = useTranslation('table');
  const [alreadyKnown] = useState(log.at(-1)?.id ?? 0);
  const lines = lastLines(log, scene.describe, READ_OUT).filter(({ id }) => id > alreadyKnown);
  return (
    <div
      role="log"
      aria-live="polite"
      aria-relevant="additions"
      aria-label={t('announcements')}
      className="visually-hidden"
    >
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
      {myTurn && <p>{t('yourTurn')}</p>}
    </div>
  );
}
