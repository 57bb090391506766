import { useSuspenseQueries } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { assetQuery } from '../../api/assets';
import { type OpaqueGame, useGameModule } from '../../games/catalog';
import type { Description, Player } from '../../games/types';
import type { Reading } from '../../ui/Clock';
import { isBank } from '../clock/control';
import { usePlayers } from '../lobby/players';
import { useRatedPlayers } from '../ratings/useTableRatings';
import { type RoomProps, useTeamNames } from '../room/seating';
import { isTakenBack } from './events';
import type { LogEntry, TableState } from './live';
import { type OccasionParts, useOccasion } from './occasions';

/** What every part of a running table draws from. */
export interface Scene extends RoomProps {
  module: OpaqueGame;
  occasion: OccasionParts;
  view: unknown;
  seat: number | null;
  seq: number;
  players: readonly Player[];
  teamNames: readonly string[];
  /** By seat; null where there is nothing to show. */
  readings: readonly (Reading | null)[];
  describe(entry: LogEntry): Description | null;
}

export function useScene(
  { game, room }: RoomProps,
  view: unknown,
  { seat, seq, clocks }: TableState,
): Scene {
  const module = useGameModule(game.entry);
  const occasion = useOccasion(room.occasion);
  const assets = module.assets?.(view) ?? [];
  useSuspenseQueries({ queries: assets.map((name) => assetQuery(game.id, name)) });
  const { t } = useTranslation(game.id);
  const { t: tableText } = useTranslation('table');
  const players = useRatedPlayers(room, usePlayers(room.seats));
  const teamNames = useTeamNames({ game, room });

  // The whole log is drawn at each frame, so each entry is put into words only once.
  const describe = useMemo(() => {
    const known = new WeakMap<LogEntry, Description | null>();
    const put = ({ event, view }: LogEntry) =>
      isTakenBack(event)
        ? {
            text: tableText(event.seat === seat ? 'youTookBack' : 'tookBack', {
              name: players[event.seat]?.name,
            }),
          }
        : module.describe(event, { t, players, seat, view, teamNames });
    return (entry: LogEntry) => {
      if (!known.has(entry)) known.set(entry, put(entry));
      return known.get(entry) ?? null;
    };
  }, [module, t, tableText, players, seat, teamNames]);

  // A bank is worth seeing at any time, a limit per turn only during that turn. Bots are never timed.
  const readings = useMemo(
    () =>
      (clocks?.left ?? []).map((left, index) => {
        const running = clocks?.running.includes(index) === true;
        const banked = room.clock !== null && isBank(room.clock) && !room.seats[index]?.bot;
        return clocks && (running || banked) ? { left, running, at: clocks.at } : null;
      }),
    [clocks, room.clock, room.seats],
  );

  return { game, room, module, occasion, view, seat, seq, players, teamNames, readings, describe };
}

export interface Line extends Description {
  id: number;
}

/** The last `count` entries that the game has words for, oldest first. */
export function lastLines(
  log: readonly LogEntry[],
  describe: Scene['describe'],
  count: number,
): Line[] {
  const lines: Line[] = [];
  for (const entry of log.toReversed()) {
    if (lines.length === count) break;
    const description = describe(entry);
    if (description) lines.push({ id: entry.id, ...description });
  }
  return lines.reverse();
}
