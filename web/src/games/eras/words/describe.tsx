/** Events as sentences, for the log and the live region. */
import type { ReactNode } from 'react';
import type { DescribeContext, Description } from '../../types';
import { Die } from '../art/Die';
import { loadedContent } from '../assets';
import { Emblem } from '../atlas/Emblem';
import type { DrawnEvent, Event, Exchange, View } from '../types.gen';
import { amountText, effectText } from './effects';
import { signed, Words } from './Words';

/** A longer list of territories is given as a total. */
const LISTED = 3;

export function describe(
  event: Event,
  { t, players, view }: DescribeContext<View>,
): Description | null {
  const content = loadedContent(view.settings);
  const text = content && sentence(new Words(t, content, players), event);
  if (!text) return null;
  return { text, art: artOf(event) };
}

/** The dice of a single exchange, or else the emblem of whoever acted. */
function artOf(event: Event): ReactNode {
  const [only, second] = event.type === 'fought' ? event.exchanges : [];
  if (!only || second) return 'seat' in event ? <Emblem seat={event.seat} size={16} /> : undefined;
  return (['attack', 'defence'] as const).flatMap((side) =>
    only[side].map((face, at) => <Die key={`${side} ${at}`} side={side} face={face} size={15} />),
  );
}

export function lossesIn(exchanges: readonly Exchange[], sea: boolean): [number, number] {
  const total = (side: 0 | 1) =>
    exchanges.reduce((sum, exchange) => sum + (exchange.sea === sea ? exchange.lost[side] : 0), 0);
  return [total(0), total(1)];
}

function fightText({ t }: Words, exchanges: readonly Exchange[]): string | null {
  const [only] = exchanges;
  if (!only) return null;
  const tolls = [true, false]
    .filter((sea) => exchanges.some((exchange) => exchange.sea === sea))
    .map((sea) => {
      const [attacker, defender] = lossesIn(exchanges, sea);
      return t(sea ? 'log.fleetsLost' : 'log.unitsLost', { attacker, defender });
    })
    .join(t('space'));
  if (exchanges.length > 1) return t('log.exchanges', { count: exchanges.length, tolls });
  if (only.attack.length === 0) return t('log.blocked');
  return t('log.rolled', { attack: only.attack.join(' '), defence: only.defence.join(' '), tolls });
}

function cardText(words: Words, key: string, drawn: DrawnEvent): string {
  const card = words.era.events.find(({ id }) => id === drawn.card);
  const effect = card?.effects[drawn.effect ?? -1];
  const text = effect ? effectText(words, effect, drawn.opponent) : words.t('log.mustChoose');
  return words.t(key, {
    name: words.player(drawn.seat),
    card: words.card(drawn.card),
    text: card?.all ? words.t('effects.forAll', { text }) : text,
  });
}

export function sentence(words: Words, event: Event): string | null {
  const say = (values: object = {}, variant?: string) =>
    words.t(variant ? `log.${event.type}.${variant}` : `log.${event.type}`, {
      name: 'seat' in event && words.player(event.seat),
      territory: 'territory' in event && words.territory(event.territory),
      from: 'from' in event && words.territory(event.from),
      to: 'to' in event && words.territory(event.to),
      ...('units' in event && { count: event.units }),
      ...values,
    });
  const names = (territories: number[]) =>
    territories.length > LISTED
      ? words.t('amounts.territories', { count: territories.length })
      : words.list(territories.map((at) => words.territory(at)));

  switch (event.type) {
    case 'factions_drawn': {
      const sides = event.factions.flatMap((id, seat) =>
        id ? words.t('log.leads', { name: words.player(seat), faction: words.faction(id) }) : [],
      );
      return sides.join(words.t('space'));
    }
    case 'mission_drawn':
      return say({ mission: words.mission(event.mission) });
    case 'turn_began':
      return say({ round: event.round });
    case 'collected': {
      const gains = (['units', 'pp', 'tp'] as const).filter((of) => event[of] > 0);
      return say({ gains: words.list(gains.map((of) => amountText(words, { of, n: event[of] }))) });
    }
    case 'governed':
      return (['grew', 'shrank'] as const)
        .filter((way) => event[way].length > 0)
        .map((way) => say({ where: names(event[way]) }, way))
        .join(words.t('space'));
    case 'changed': {
      // A battle's losses are told with its dice.
      if (event.cause === 'battle' || event.changes.length === 0) return null;
      const total = event.changes.reduce((sum, [, by]) => sum + by, 0);
      const changes =
        event.changes.length > LISTED
          ? words.t('log.across', { change: signed(total), count: event.changes.length })
          : words.list(event.changes.map(([at, by]) => `${words.territory(at)} ${signed(by)}`));
      return say({ changes }, event.cause);
    }
    case 'attacked':
      return say({ defender: words.player(event.defender) }, event.order);
    case 'fought':
      return fightText(words, event.exchanges);
    case 'guarded':
      return say({}, event.guard);
    case 'captured':
      return say({}, event.by);
    case 'freed':
      return say({}, event.cause === 'revolt' ? 'revolt' : 'ruin');
    case 'sailed':
      return say({ count: event.fleets });
    case 'drew':
      return event.card
        ? say({ symbol: words.t(`symbols.${event.card.symbol}`) }, 'seen')
        : say({}, 'unseen');
    case 'built':
      return say({ building: words.building(event.building) });
    case 'researched':
      return say({ node: words.node(event.node) });
    case 'used':
      return say(
        { ability: words.ability(event.ability), territory: words.territory(event.target) },
        event.target === null ? 'plain' : 'on',
      );
    case 'stole':
      return say({ victim: words.player(event.victim), count: event.pp });
    case 'event_drawn':
    case 'event_chosen':
      return cardText(words, `log.${event.type}`, event.event);
    case 'eliminated': {
      const taken = event.cards > 0 ? 'looted' : 'by';
      const how = event.resigned ? 'resigned' : event.by === null ? 'out' : taken;
      return say({ by: words.player(event.by), count: event.cards }, how);
    }
    case 'ended': {
      const winners = event.ending.places.flatMap((place, seat) => (place === 1 ? seat : []));
      return say(
        { name: words.list(winners.map((seat) => words.player(seat))) },
        event.ending.reason,
      );
    }
    case 'moved':
      return event.units > 0 ? say() : null;
    case 'phase_began':
      return null;
    case 'dealt':
    case 'placed':
    case 'traded':
    case 'reshuffled':
    case 'timed_out':
      return say();
  }
}
