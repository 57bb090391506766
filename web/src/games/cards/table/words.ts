/** Sentences that the trick-taking games share. */
import type { TFunction } from 'i18next';
import type { Player } from '../../types';
import type { Suit } from '../card';
import { suitName } from '../names';

interface Speaker {
  t: TFunction;
  players: readonly Player[];
  seat: number | null;
}

/** A sentence about a seat: the text `key`, or for the viewer's own seat `key_you`. */
export function about(
  { t, players, seat }: Speaker,
  subject: number,
  key: string,
  values: Record<string, unknown> = {},
): string {
  return t(key, {
    name: players[subject]?.name,
    context: subject === seat ? 'you' : undefined,
    ...values,
  });
}

/** What to do on one's turn in a trick. */
export function playPrompt(t: TFunction, led: Suit | null, canFollow: boolean): string {
  if (!led) return t('cards:prompt.lead');
  return t(canFollow ? 'cards:prompt.follow' : 'cards:prompt.void', { suit: suitName(t, led) });
}

/** When the game ends: the game's own `goal`, and any limit on hands. */
export function goalOf(t: TFunction, view: { target: number; last_hand: number | null }): string {
  const goal = t('goal', { target: view.target });
  return view.last_hand === null ? goal : t('cards:withLimit', { goal, count: view.last_hand });
}

export function handNumber(t: TFunction, view: { hand: number; last_hand: number | null }): string {
  return t(view.last_hand === null ? 'cards:handNumber' : 'cards:handOf', {
    hand: view.hand,
    last: view.last_hand,
  });
}

/** The first event of a type among a frame's. */
export function findEvent<Event extends { type: string }, Type extends Event['type']>(
  events: readonly Event[],
  type: Type,
) {
  return events.find((event): event is Extract<Event, { type: Type }> => event.type === type);
}
