/** How a view and the events of its frame look on the map. */
import { Flame, Sailboat, Star } from 'lucide-react';
import { BUILDING_GLYPHS } from '../art/glyphs';
import type { Arrow, TerritoryLook } from '../atlas/types';
import { isBlast } from '../staging';
import type { Event, TerritoryView } from '../types.gen';
import { lossesIn } from '../words/describe';
import { signed } from '../words/Words';
import styles from './looks.module.css';
import { choicesOf, emphasisOf } from './orders';
import type { Table } from './table';

/** A marker has room for this many buildings. */
const BADGES = 3;

function changesIn(event: Event): [territory: number, by: number][] {
  switch (event.type) {
    case 'placed':
      return [[event.territory, event.units]];
    case 'changed':
      return event.changes;
    case 'moved':
      return [[event.to, event.units]];
    case 'fought': {
      const [attacker, defender] = lossesIn(event.exchanges, false);
      return [
        [event.from, -attacker],
        [event.to, -defender],
      ];
    }
    default:
      return [];
  }
}

/** Where an event took place, if it is worth looking there. */
export function sceneOf(event: Event): number[] {
  if ('to' in event) return [event.from, event.to];
  if ('territory' in event) return [event.territory];
  return event.type === 'used' && event.target !== null ? [event.target] : [];
}

function flourishAt(territory: number, events: readonly Event[]) {
  const here = events.filter((event) => sceneOf(event).at(-1) === territory);
  if (here.some(isBlast)) return styles.blast;
  if (here.some(({ type }) => type === 'captured' || type === 'freed')) return styles.conquest;
  return here.some(({ type }) => type === 'used' || type === 'built') ? styles.ripple : undefined;
}

export function capitalOf({ view }: Table, territory: number): number | null {
  const seat = view.players.findIndex(({ capital }) => capital === territory);
  return seat < 0 ? null : seat;
}

/** A territory in a breath: its name, owner and units. */
function summaryOf({ words, view }: Table, territory: number): string {
  const { owner = null, units = null } = view.territories[territory] ?? {};
  return [
    words.territory(territory),
    words.player(owner),
    units === null ? words.t('territory.fogged') : words.t('amounts.units', { count: units }),
  ].join(words.t('comma'));
}

function Badges({ land, capital }: { land: TerritoryView; capital: boolean }) {
  return (
    <>
      {capital && <Star aria-hidden className={styles.capital} />}
      {land.cap && <Flame aria-hidden className={styles.unrest} />}
      {Boolean(land.fleets) && (
        <span className={styles.fleets}>
          <Sailboat aria-hidden />
          {land.fleets}
        </span>
      )}
      {land.buildings.length > 0 && (
        <span className={styles.buildings}>
          {land.buildings.slice(-BADGES).map((building) => {
            const Glyph = BUILDING_GLYPHS[building];
            return <Glyph key={building} aria-hidden data-building={building} />;
          })}
        </span>
      )}
    </>
  );
}

function changeAt(territory: number, changes: readonly [number, number][]): number {
  return changes.reduce((sum, [at, by]) => sum + (at === territory ? by : 0), 0);
}

/** Of a seat's armies in sight, the territory of the largest. */
function largestOf({ view }: Table, seat: number): number {
  const armies = view.territories.map(({ owner, units }) => (owner === seat && units) || 0);
  return Math.max(...armies) > 0 ? armies.indexOf(Math.max(...armies)) : -1;
}

export function looksOf(table: Table): TerritoryLook[] {
  const { view, events, seq, selection, offer, words, underway } = table;
  const changes = events.flatMap(changesIn);
  const largest = table.players.map((_, seat) => largestOf(table, seat));
  return view.territories.map((land, territory) => {
    const emphasis = emphasisOf(territory, selection, offer);
    const change = changeAt(territory, changes);
    const flourish = flourishAt(territory, events);
    const offered = emphasis === 'option' || emphasis === 'target';
    const worn = table.players[land.owner ?? -1]?.looks;
    return {
      owner: land.owner,
      skin: worn?.units,
      standard: largest.includes(territory) ? worn?.marker : undefined,
      text: land.units === null ? '?' : String(land.units + changeAt(territory, underway.changes)),
      label: summaryOf(table, territory) + (offered ? words.t(`territory.${emphasis}`) : ''),
      fogged: land.units === null,
      emphasis,
      extras: (
        <>
          <Badges land={land} capital={capitalOf(table, territory) !== null} />
          {underway.places.includes(territory) && <i className={styles.awaited} />}
          {flourish && <i key={seq} className={flourish} />}
          {change !== 0 && (
            <span key={`by${seq}`} className={change > 0 ? styles.gain : styles.loss}>
              {signed(change)}
            </span>
          )}
        </>
      ),
    };
  });
}

export function arrowOf({ view, events, choices, selection, myTurn }: Table): Arrow | null {
  const { tool, selected: from, aimed: to } = selection;
  const [occupation] = choicesOf(choices, 'occupy');
  if (occupation) return { ...occupation, tone: 'move' };
  if (from !== null && to !== null)
    return { from, to, tone: view.phase === 'attack' && !tool ? 'attack' : 'move' };
  const move = events.find((event) => 'to' in event);
  if (!move || myTurn) return null;
  return { ...move, tone: move.type === 'moved' || move.type === 'sailed' ? 'move' : 'attack' };
}
