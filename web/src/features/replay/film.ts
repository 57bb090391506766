/** A game's frames, from one point of view. */
import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { queryClient } from '../../api/client';
import { applyPatch } from '../../api/patch';
import type { Game } from '../../api/queries';
import { loadGame } from '../../games/catalog';
import type { Disclosure } from '../../games/types';
import type { Frame } from '../table/frames';
import { prepare } from './cast';
import type { Source } from './source';

/** A seat, a spectator, or all revealed. */
export type Viewpoint = number | 'public' | 'all';

export interface Still extends Frame {
  /** With all revealed. */
  all?: Disclosure<unknown>;
  /** With all revealed, the step's move where a spectator was not told all of it, and its mover's view before it. */
  hidden?: { move: string; seat: number; view: unknown };
  /** What to put into words. */
  told: readonly unknown[];
}

export interface Film {
  seat: number | null;
  /** Whose view the board is given. */
  near: number | null;
  /** One for each step. */
  stills: Still[];
  /** The steps at which this viewer saw something. */
  stops: number[];
}

export function trackQuery(source: Source, seat: number | null) {
  return queryOptions({
    queryKey: ['track', source.key, seat],
    staleTime: Infinity,
    structuralSharing: false,
    async queryFn(): Promise<Frame[]> {
      let view: unknown = null;
      const { frames } = await source.track(seat);
      return frames.map(({ events, patch }) => ({
        events,
        view: (view = applyPatch(view, patch)),
      }));
    },
  });
}

async function revealed(
  game: Game,
  source: Source,
  seen: Frame[],
  near: number | null,
): Promise<Still[]> {
  const { reveal } = (await loadGame(game.entry)).study;
  const tracks = await Promise.all(
    Array.from({ length: source.players }, (_, seat) =>
      queryClient.fetchQuery(trackQuery(source, seat)),
    ),
  );
  const { deal } = source.record as { deal: unknown };
  return seen.map(({ view, events: told }, step) => {
    const { seat = -1, move } = source.steps[step] ?? {};
    const events = tracks[seat]?.[step]?.events ?? told;
    const all = { view, deal, seats: tracks.map((track) => track[step]?.view) };
    const still = { view: reveal?.(all) ?? view, events, ...tracks[near ?? -1]?.[step], told, all };
    const secret = JSON.stringify(events[0]) !== JSON.stringify(told[0]);
    if (!move || !secret) return still;
    return { ...still, hidden: { move, seat, view: tracks[seat]?.[step - 1]?.view } };
  });
}

export function useFilm(game: Game, source: Source, viewpoint: Viewpoint) {
  return useQuery({
    queryKey: ['film', source.key, viewpoint],
    staleTime: Infinity,
    structuralSharing: false,
    placeholderData: keepPreviousData,
    async queryFn(): Promise<Film> {
      const seat = typeof viewpoint === 'number' ? viewpoint : null;
      const seen = await queryClient.fetchQuery(trackQuery(source, seat));
      await prepare(game, seen[0]?.view);
      // A board that cannot draw every hand shows one face up, rather than a row of backs.
      const oneHand =
        viewpoint === 'all' && game.secrets && !(await loadGame(game.entry)).study.reveal;
      const near = oneHand ? (source.stored?.table.my_seats[0] ?? 0) : seat;
      const stills: Still[] =
        viewpoint === 'all'
          ? await revealed(game, source, seen, near)
          : seen.map((frame) => ({ ...frame, told: frame.events }));
      const stops = stills.flatMap(({ events, hidden }, step) =>
        step === 0 || events.length > 0 || hidden ? step : [],
      );
      return { seat, near, stills, stops };
    },
  });
}
