import { useSuspenseQueries } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { assetQuery } from '../../api/assets';
import { type OpaqueGame, useGameModule } from '../../games/catalog';
import type { Description, Player } from '../../games/types';
import { usePlayers } from '../lobby/players';
import { type RoomProps, useTeamNames } from '../room/seating';
import type { LogEntry } from './live';

/** What every part of a running table draws from. */
export interface Scene extends RoomProps {
  module: OpaqueGame;
  view: unknown;
  seat: number | null;
  players: readonly Player[];
  teamNames: readonly string[];
  describe(entry: LogEntry): Description | null;
}

export function useScene({ game, room }: RoomProps, view: unknown, seat: number | null): Scene {
  const module = useGameModule(game.entry);
  const assets = module.assets?.(view) ?? [];
  useSuspenseQueries({ queries: assets.map((name) => assetQuery(game.id, name)) });
  const { t } = useTranslation(game.id);
  const players = usePlayers(room.seats);
  const teamNames = useTeamNames({ game, room });

  // The whole log is drawn at each frame, so each entry is put into words only once.
  const describe = useMemo(() => {
    const known = new WeakMap<LogEntry, Description | null>();
    return (entry: LogEntry) => {
      if (!known.has(entry))
        known.set(
          entry,
          module.describe(entry.event, { t, players, seat, view: entry.view, teamNames }),
        );
      return known.get(entry) ?? null;
    };
  }, [module, t, players, seat, teamNames]);

  return { game, room, module, view, seat, players, teamNames, describe };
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
