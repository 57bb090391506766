import type { SecretsProps, Study } from '../types';
import { loadedContent, useContent } from './assets';
import type { Building, View } from './types.gen';
import { effectText } from './words/effects';
import { useWords, Words } from './words/Words';

const ENDINGS: Partial<Record<View['phase'], string>> = { draft: 'endDraft', attack: 'endAttack' };

function instruction(words: Words, move: string, view: View): string {
  const [verb = '', ...rest] = move.split(' ');
  const [first = '', second] = rest;
  const say = (key: string, values?: object) => words.t(`moves.${key}`, { ...values });
  const land = (id?: string) =>
    words.territory(words.map.territories.findIndex(({ territory_id }) => territory_id === id));
  const route = ([from, to, n]: string[]) => ({
    from: land(from),
    to: land(to),
    ...(n && { count: Number(n) }),
  });

  switch (verb) {
    case 'choose': {
      const card = words.era.events.find(({ id }) => id === view.event?.card);
      const effect = card?.effects[Number(first)];
      return say(verb, { text: effect && effectText(words, effect, view.event?.opponent) });
    }
    case 'place':
      return say(verb, { at: land(first), count: Number(second) });
    case 'trade':
      return say(verb, { cards: words.list(rest.map((symbol) => words.t(`symbols.${symbol}`))) });
    case 'occupy':
      return say(verb, { count: Number(first) });
    case 'influence':
      return say(verb, { at: land(first) });
    case 'build':
      return say(verb, { building: words.building(first as Building), at: land(second) });
    case 'research':
      return say(verb, { node: words.node(first) });
    case 'use': {
      const ability = words.ability(first);
      if (rest.length > 2) return say('useAlong', { ability, ...route(rest.slice(1)) });
      return say(second ? 'useOn' : 'use', { ability, at: land(second) });
    }
    case 'end':
      return say(ENDINGS[view.phase] ?? 'endTurn');
    default:
      return say(verb, route(rest));
  }
}

function CardsAndMission({ all: { view, seats }, seat, players }: SecretsProps<View>) {
  const words = useWords(useContent(view.settings), players);
  const cards = seats[seat]?.me?.cards.map(({ symbol }) => words.t(`symbols.${symbol}`)) ?? [];
  const mission = seats[seat]?.players[seat]?.mission;
  const hand = cards.length > 0 ? words.list(cards) : words.t('moves.noCards');
  return mission ? `${hand} · ${words.mission(mission)}` : hand;
}

export const study: Study<View> = {
  describeMove(move, { t, players, view }) {
    const content = loadedContent(view.settings);
    return { text: content ? instruction(new Words(t, content, players), move, view) : move };
  },

  reveal({ view, seats }) {
    const mover = seats[view.mover] ?? view;
    return {
      ...view,
      phase: mover.phase,
      turn: mover.turn,
      territories: view.territories.map(
        (shown, at) =>
          seats.map((own) => own.territories[at]).find((seen) => seen?.units != null) ?? shown,
      ),
      players: view.players.map((shown, seat) => seats[seat]?.players[seat] ?? shown),
    };
  },

  Secrets: CardsAndMission,
};
