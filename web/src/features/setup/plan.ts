import type { Game } from '../../api/queries';
import type { NewTable, Options, TimeControl } from '../../api/types';
import type { Level } from '../../games/types';
import { recall, remember } from '../../ui/storage';

/** Who the table is for: me and bots, people whom I invite, or people who share this device. */
export type Company = 'bots' | 'friends' | 'device';

/** A table that is yet to be made. */
export interface Plan {
  company: Company;
  seats: number;
  level: Level;
  /** How many share the device; bots take the other seats. */
  people: number;
  listed: boolean;
  clock: TimeControl | null;
  /** Only those that were changed. */
  options: Options;
}

/** Against bots, at the level and the size that this browser last played. */
export function usualPlan(game: Game): Plan {
  const { min, max, default: usual } = game.players;
  const last = recall<Pick<Plan, 'seats' | 'level'>>(`plan.${game.id}`, {
    seats: usual,
    level: 'normal',
  });
  const seats = Math.min(max, Math.max(min, last.seats));
  return {
    company: 'bots',
    seats,
    level: game.levels.includes(last.level) ? last.level : (game.levels.at(-1) ?? last.level),
    people: game.levels.length > 0 ? 2 : seats,
    listed: false,
    clock: null,
    options: {},
  };
}

export function rememberPlan(game: Game, { seats, level }: Plan): void {
  remember(`plan.${game.id}`, { seats, level });
}

export function tableRequest(game: Game, plan: Plan): NewTable {
  const forFriends = plan.company === 'friends';
  const mine = plan.company === 'device' ? plan.people : 1;
  const other = forFriends ? 'open' : `bot:${plan.level}`;
  return {
    game: game.id,
    options: plan.options,
    visibility: forFriends && plan.listed ? 'public' : 'private',
    seats: Array.from({ length: plan.seats }, (_, seat) => (seat < mine ? 'me' : other)),
    spectators: true,
    clock: plan.clock,
    start: !forFriends,
  };
}
