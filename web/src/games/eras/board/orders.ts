/** What a tap on the map means, read from the server's choices. No rule is known here. */
import type { Emphasis } from '../atlas/types';
import type { Building, Choice, TerritoryView } from '../types.gen';

/** An order other than the phase's usual one, for which the player is pointing at the map. */
export type Tool =
  | { type: 'use' | 'march'; ability: string }
  | { type: 'build'; building: Building }
  | { type: 'influence' | 'sail' };

export interface Selection {
  tool: Tool | null;
  selected: number | null;
  /** The second territory, of an order that needs two. */
  aimed: number | null;
}

export const NOTHING: Selection = { tool: null, selected: null, aimed: null };

export type ChoiceOf<Type extends Choice['type']> = Extract<Choice, { type: Type }>;

export function choicesOf<Type extends Choice['type']>(choices: readonly Choice[], type: Type) {
  return choices.filter((choice): choice is ChoiceOf<Type> => choice.type === type);
}

/** Each territory that an order may start from or fall on, with where it may then go. */
export type Offer = ReadonlyMap<number, readonly number[]>;

/** The choices that a tool, or no tool, stands for. */
export function choicesFor(choices: readonly Choice[], tool: Tool | null): Choice[] {
  return choices.filter((choice) => {
    switch (tool?.type) {
      case undefined:
        return choice.type === 'fortify'
          ? choice.ability === null
          : ['place', 'attack', 'engage'].includes(choice.type);
      case 'march':
        return choice.type === 'fortify' && choice.ability === tool.ability;
      case 'use':
        return choice.type === 'use' && choice.ability === tool.ability;
      case 'build':
        return choice.type === 'build' && choice.building === tool.building;
      case 'influence':
      case 'sail':
        return choice.type === tool.type;
    }
  });
}

function startsOf(choice: Choice): [start: number, onward: readonly number[]][] {
  switch (choice.type) {
    case 'place':
      return choice.targets.map(([territory]) => [territory, []]);
    case 'attack':
    case 'engage':
    case 'sail':
      return [[choice.from, choice.targets]];
    case 'fortify':
      return choice.sources.map(([from]) => [from, choice.targets.filter((to) => to !== from)]);
    case 'influence':
    case 'build':
    case 'use':
      return (choice.targets ?? []).map((territory) => [territory, []]);
    default:
      return [];
  }
}

export function offerOf(choices: readonly Choice[], tool: Tool | null): Offer {
  const offer = new Map<number, readonly number[]>();
  for (const [start, onward] of choicesFor(choices, tool).flatMap(startsOf))
    offer.set(start, [...(offer.get(start) ?? []), ...onward]);
  return offer;
}

/** Drops what the choices no longer allow, such as the aim of an attack that has run out. */
export function settle(selection: Selection, choices: readonly Choice[]): Selection {
  const { tool, selected, aimed } = selection;
  if (tool && choicesFor(choices, tool).length === 0) return { ...NOTHING, selected };
  const onward = offerOf(choices, tool).get(selected ?? -1);
  return aimed === null || onward?.includes(aimed) ? selection : { ...selection, aimed: null };
}

/** The selection after a tap on a territory, or on the sea. */
export function afterPick(
  { tool, selected, aimed }: Selection,
  picked: number | null,
  offer: Offer,
  territories: readonly TerritoryView[],
): Selection {
  if (picked === null || picked === selected) return { ...NOTHING, tool };
  if (offer.get(selected ?? -1)?.includes(picked))
    return { tool, selected, aimed: picked === aimed ? null : picked };

  // A tap on another's land aims at it from the strongest territory that can reach it.
  const units = (territory: number) => territories[territory]?.units ?? 0;
  const [strongest] = [...offer.keys()]
    .filter((from) => offer.get(from)?.includes(picked))
    .filter((from) => territories[from]?.owner !== territories[picked]?.owner)
    .sort((a, b) => units(b) - units(a));
  return strongest === undefined
    ? { tool, selected: picked, aimed: null }
    : { tool, selected: strongest, aimed: picked };
}

export function emphasisOf(
  territory: number,
  { tool, selected, aimed }: Selection,
  offer: Offer,
): Emphasis | undefined {
  if (territory === selected) return 'selected';
  if (territory === aimed) return 'aimed';
  const onward = offer.get(selected ?? -1);
  if (onward?.includes(territory)) return aimed === null ? 'target' : 'option';
  if (onward?.length) return 'dimmed';
  if (offer.has(territory)) return 'option';
  return tool ? 'dimmed' : undefined;
}
