/** What lies on the table: the view, with the viewer's unanswered moves already carried out. */
import type { Event, GridView, HoleScore, Source, View } from './types.gen';

/** A card that lies face down, or whose face the server has yet to tell, is null. */
type Face = string | null;

/** How the card that moved last got to where it is. */
export interface Journey {
  from: Source | 'drawn' | { seat: number; position: number };
  /** It lay face down there. */
  turns: boolean;
}

export interface Scene {
  hole: number;
  grids: GridView[];
  out: number | null;
  stock: number;
  discards: Face[];
  drawn: { card: Face; from: Source } | null;
  /** Set while a finished hole is on show. */
  result: HoleScore | null;
  /** The card that has just been swapped into a grid or turned up in it. */
  placed: { seat: number; position: number; from: Journey['from'] | null } | null;
  discarded: Journey | null;
}

export function sceneOf(view: View, events: readonly Event[]): Scene {
  const { phase } = view;
  const scene: Scene = {
    hole: view.hole,
    grids: view.seats.map(({ grid }) => grid),
    out: view.out,
    stock: view.stock,
    discards: view.discards,
    drawn: phase.type === 'placing' ? phase : null,
    result: phase.type === 'finished' ? (view.sheet.at(-1) ?? null) : null,
    placed: null,
    discarded: null,
  };
  // A turn that was sent whole comes as one frame, and its card goes straight from its pile.
  let from: Journey['from'] = 'drawn';
  for (const event of events) {
    if (event.type === 'drew') from = event.from;
    if (event.type === 'tossed') scene.discarded = { from, turns: false };
    if (event.type === 'flipped' || event.type === 'swapped') {
      const place = { seat: event.seat, position: event.position };
      scene.placed = { ...place, from: event.type === 'swapped' ? from : null };
      if (event.type === 'swapped') scene.discarded = { from: place, turns: event.blind };
    }
  }
  return scene;
}

/** The hole before the one that is being opened, as it ended. */
export function lastHole(view: View): Scene {
  const result = view.sheet.at(-1) ?? null;
  return {
    ...sceneOf(view, []),
    hole: view.hole - 1,
    grids: view.last_grids,
    out: result?.out ?? null,
    result,
  };
}

/** Moves the cards as a move of `seat` will. Scores wait for the server. */
export function anticipate(scene: Scene, seat: number, move: string): Scene {
  const [verb, object] = move.split(' ');
  const { drawn, discards } = scene;
  if (move === 'draw stock' && !drawn) return { ...scene, drawn: { card: null, from: 'stock' } };
  if (move === 'draw discard' && !drawn) {
    const card = discards.at(-1) ?? null;
    return {
      ...scene,
      drawn: { card, from: 'discard' },
      discards: discards.slice(0, -1),
      discarded: null,
    };
  }
  if (!drawn || (verb !== 'toss' && verb !== 'swap')) return scene;
  if (verb === 'toss') {
    return {
      ...scene,
      drawn: null,
      discards: [...discards, drawn.card],
      discarded: { from: 'drawn', turns: false },
    };
  }
  const position = Number(object);
  const withCard = (grid: GridView) => ({
    ...grid,
    cards: grid.cards.map((card, at) => (at === position ? drawn.card : card)) as GridView['cards'],
  });
  return {
    ...scene,
    grids: scene.grids.map((grid, owner) => (owner === seat ? withCard(grid) : grid)),
    drawn: null,
    discards: [...discards, scene.grids[seat]?.cards[position] ?? null],
    placed: { seat, position, from: 'drawn' },
    discarded: { from: { seat, position }, turns: false },
  };
}

/** A score with a true minus sign. */
export function figure(score: number): string {
  return String(score).replace('-', '−');
}

/** Whether a seat has the lowest total, once totals differ. */
export function isLeading(view: View, seat: number): boolean {
  return view.seats[seat]?.place === 1 && view.seats.some(({ place }) => place > 1);
}
