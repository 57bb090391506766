import { useEffect, useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { openDialogs } from '../../ui/Dialog';
import type { LogEntry } from './live';
import { lastLines, type Scene } from './scene';

/** After a long absence, only this many of the missed moves are read out. */
const READ_OUT = 12;
/** A screen reader passes over the words that a live region arrives with, so it arrives empty. */
const EMPTY_MS = 300;

interface AnnouncerProps {
  scene: Scene;
  log: readonly LogEntry[];
  myTurn: boolean;
}

/** How far the telling has got: the log's entry, and the count of my turns. */
interface Told {
  entry: number;
  turn: number;
}

const topDialog = () => openDialogs.get().at(-1);

/** Tells a screen reader each new move and each turn, once. A dialog silences all outside it, so this follows it in. */
export function Announcer(props: AnnouncerProps) {
  const { log, myTurn } = props;
  const dialog = useSyncExternalStore(openDialogs.subscribe, topDialog);
  const [told, setTold] = useState<Told>({ entry: log.at(-1)?.id ?? 0, turn: 0 });
  const [turns, setTurns] = useState({ count: 0, myTurn: false });
  if (turns.myTurn !== myTurn) setTurns({ count: turns.count + Number(myTurn), myTurn });

  const region = <Region {...props} {...{ dialog, told }} turn={turns.count} onTold={setTold} />;
  return dialog ? createPortal(region, dialog) : region;
}

interface RegionProps extends AnnouncerProps {
  dialog: HTMLDialogElement | undefined;
  turn: number;
  told: Told;
  onTold(told: Told): void;
}

/** The lines that are added to it are read out. It begins where the region before it left off. */
function Region({ scene, log, myTurn, dialog, turn, told, onTold }: RegionProps) {
  const { t } = useTranslation('table');
  const [before] = useState(told);
  const [noticed, setNoticed] = useState(false);
  const entry = log.at(-1)?.id ?? 0;

  useEffect(() => {
    const timer = setTimeout(() => setNoticed(true), EMPTY_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    // Lines that came together with a dialog were silenced by it.
    if (noticed && dialog === topDialog()) onTold({ entry, turn });
  }, [noticed, dialog, entry, turn, onTold]);

  const lines = lastLines(log, scene.describe, READ_OUT).filter(({ id }) => id > before.entry);
  return (
    <div
      role="log"
      aria-live="polite"
      aria-relevant="additions"
      aria-label={t('announcements')}
      className="visually-hidden"
    >
      {noticed && lines.map(({ id, text }) => <p key={id}>{text}</p>)}
      {noticed && myTurn && turn > before.turn && <p>{t('yourTurn')}</p>}
    </div>
  );
}
