/** The one event that is the platform's own. A game is never handed it. */
export interface TakenBack {
  type: 'taken_back';
  seat: number;
}

export function isTakenBack(event: unknown): event is TakenBack {
  return (event as Partial<TakenBack> | null)?.type === 'taken_back';
}

export function gameEvents(events: readonly unknown[]): readonly unknown[] {
  return events.filter((event) => !isTakenBack(event));
}
