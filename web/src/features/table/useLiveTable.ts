import { useEffect, useState, useSyncExternalStore } from 'react';
import { errorText } from '../../api/errors';
import { link } from '../../api/socket';
import { findGame, loadedGame } from '../../games/catalog';
import { playSound, toast } from '../../ui';
import { type Pace, preferences } from '../../ui/preferences';
import { LiveTable, type TableState } from './live';

export const PACE_FACTOR: Record<Pace, number> = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** While my clock runs with under a minute on it, frames must not use it up. */
const PRESSED_MS = 60_000;
const PRESSED_FACTOR = 0.25;

function isPressed({ clocks, seat }: TableState): boolean {
  return (
    seat !== null &&
    clocks?.running.includes(seat) === true &&
    (clocks.left[seat] ?? 0) < PRESSED_MS
  );
}

function followTable(id: string): LiveTable {
  const gameId = () => table.state.get().room?.game;
  const table: LiveTable = new LiveTable(id, link, {
    pace({ events, view }) {
      const entry = findGame(gameId());
      const usual = (entry && loadedGame(entry))?.pace(events, view) ?? 0;
      const factor = PACE_FACTOR[preferences.get().pace];
      return usual * (isPressed(table.state.get()) ? Math.min(factor, PRESSED_FACTOR) : factor);
    },
    hidden: () => document.hidden,
    onRefusal(error) {
      playSound('refuse');
      toast(errorText(error, gameId()));
    },
  });
  return table;
}

/** Follows one table for as long as the component lives. */
export function useLiveTable(id: string): [TableState, LiveTable] {
  const [table] = useState(() => followTable(id));
  useEffect(() => table.open(), [table]);
  useEffect(() => {
    // A hidden page's timers crawl, and its title must not wait for them.
    const skipIfHidden = () => document.hidden && table.skip();
    document.addEventListener('visibilitychange', skipIfHidden);
    return () => document.removeEventListener('visibilitychange', skipIfHidden);
  }, [table]);
  return [useSyncExternalStore(table.state.subscribe, table.state.get), table];
}
