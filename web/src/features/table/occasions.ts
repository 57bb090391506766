/** What a table that the server arranged shows beyond an ordinary one. */
import { type ComponentType, type ReactNode, use } from 'react';
import type { Occasion } from '../../api/types';
import type { BoardProps } from '../../games/types';
import type { TableState } from './live';
import type { Scene } from './scene';

export interface OccasionProps {
  scene: Scene;
}

export interface AroundProps extends OccasionProps {
  state: TableState;
  /** Sends a move, as the board would. */
  onMove(move: string, ...then: string[]): void;
  /** Draws the board, with any of these in place of the table's own. */
  children(changes?: Partial<BoardChanges>): ReactNode;
}

type BoardChanges = Pick<BoardProps<unknown, unknown, unknown>, 'choices' | 'onMove'>;

export interface OccasionParts {
  /** In the top bar, after the game's name. */
  Label?: ComponentType<OccasionProps>;
  /** In the result, under the standings. */
  Result?: ComponentType<OccasionProps>;
  /** The result's buttons, in place of those for a rematch. */
  Actions?: ComponentType<OccasionProps>;
  Around?: ComponentType<AroundProps>;
}

const OCCASIONS: Partial<Record<Occasion['kind'], () => Promise<{ default: OccasionParts }>>> = {
  ranked: () => import('../queues/occasion'),
  tournament: () => import('../tournaments/occasion'),
  tutorial: () => import('../solo/lessons/occasion'),
  daily: () => import('../solo/daily/occasion'),
  campaign: () => import('../solo/campaign/occasion'),
  test_play: () => import('../maps/occasion'),
};

const ORDINARY: OccasionParts = {};
const requests = new Map<Occasion['kind'], Promise<{ default: OccasionParts }>>();

/** Suspends until the occasion's code has arrived. */
export function useOccasion(occasion: Occasion | null): OccasionParts {
  const load = occasion && OCCASIONS[occasion.kind];
  if (!load) return ORDINARY;
  const request = requests.get(occasion.kind) ?? load();
  requests.set(occasion.kind, request);
  return use(request).default;
}
