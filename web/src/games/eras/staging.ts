/** How long each event stays on the table, and how it sounds. */
import type { SoundName } from '../types';
import type { Event } from './types.gen';

export function isBlast(event: Event): boolean {
  if (event.type !== 'used') return false;
  return event.action.kind === 'bomb' || (event.action.kind === 'strike' && event.action.blast);
}

const MILLISECONDS: Partial<Record<Event['type'], number>> = {
  turn_began: 350,
  placed: 280,
  changed: 280,
  traded: 600,
  attacked: 350,
  captured: 650,
  freed: 600,
  moved: 320,
  sailed: 320,
  built: 400,
  researched: 400,
  used: 600,
  event_drawn: 2200,
  event_chosen: 1000,
  eliminated: 1400,
  ended: 1200,
};

function length(event: Event): number {
  if (isBlast(event)) return 1700;
  if (event.type === 'fought' && event.exchanges.length > 0) return 750;
  return MILLISECONDS[event.type] ?? 0;
}

/** The events of a frame show together, so the longest sets its time. */
export function pace(events: readonly Event[]): number {
  return Math.max(0, ...events.map(length));
}

const SOUNDS: Partial<Record<Event['type'], SoundName>> = {
  placed: 'place',
  traded: 'fanfare',
  guarded: 'clash',
  captured: 'conquer',
  moved: 'march',
  sailed: 'slide',
  built: 'knock',
  researched: 'score',
  used: 'notice',
  stole: 'coins',
  event_drawn: 'flip',
  eliminated: 'penalty',
};

export function sound(event: Event, seat: number | null): SoundName | null {
  if (isBlast(event)) return 'blast';
  if (event.type === 'fought') return event.exchanges.length > 0 ? 'dice' : null;
  if (event.type === 'captured' && seat !== null && event.loser === seat) return 'clash';
  return SOUNDS[event.type] ?? null;
}
