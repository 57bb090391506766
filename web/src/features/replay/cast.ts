import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { assetQuery } from '../../api/assets';
import { queryClient } from '../../api/client';
import type { Game } from '../../api/queries';
import type { PastGame } from '../../api/replays';
import { loadGame, type OpaqueGame, useGameModule } from '../../games/catalog';
import type { Description, Player } from '../../games/types';
import { usePlayers } from '../lobby/players';

/** A game's code, its players, and its words for what they do. */
export interface Cast {
  game: Game;
  module: OpaqueGame;
  players: readonly Player[];
  teamNames: readonly string[];
  events(events: readonly unknown[], view: unknown, seat: number | null): Description[];
  /** `view` is the one before the move. */
  move(move: string, view: unknown, seat: number): Description;
}

const NO_SEATS: PastGame['seats'] = [];

/** A record names nobody, so without a table the seats are numbered. */
export function useCast(game: Game, seats: number, table?: PastGame): Cast {
  const module = useGameModule(game.entry);
  const { t } = useTranslation(game.id);
  const { t: shell } = useTranslation(['lobby', 'room']);
  const seated = usePlayers(table?.seats ?? NO_SEATS);
  const named = table?.team_names;
  return useMemo(() => {
    const players = Array.from({ length: seats }, (_, seat): Player => {
      const numbered = { name: shell('sharedSeat', { number: seat + 1 }), bot: null, tint: seat };
      return { ...(seated[seat] ?? numbered), seat, online: true };
    });
    const teamNames = game.teams.map(
      (_, team) => named?.[team] ?? shell('room:team', { number: team + 1 }),
    );
    const context = (view: unknown, seat: number | null) => ({ t, players, teamNames, view, seat });
    return {
      ...{ game, module, players, teamNames },
      events: (events, view, seat) =>
        events.flatMap((event) => module.describe(event, context(view, seat)) ?? []),
      move: (move, view, seat) => module.study.describeMove(move, context(view, seat)),
    };
  }, [game, module, seats, seated, named, t, shell]);
}

/** Fetches all that must be at hand before a view of this game is drawn or put into words. */
export async function prepare(game: Game, view: unknown): Promise<void> {
  const assets = (await loadGame(game.entry)).assets?.(view) ?? [];
  await Promise.all(assets.map((name) => queryClient.fetchQuery(assetQuery(game.id, name))));
}
