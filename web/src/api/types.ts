/** What passes between the page and the server. */
import type { Level } from '../games/types';

export type Options = Record<string, unknown>;
export interface Problem {
  code: string;
  message: string;
  details?: Options | null;
}
export interface User {
  id: string;
  name: string;
}
export interface Me {
  user: User & { guest: boolean };
  csrf: string;
}
export interface Session {
  me: Me | null;
  site: { public_url: string | null };
}
export type OptionSpec = { key: string; default: unknown; common: boolean } & (
  | { kind: 'toggle' }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'choice'; values: string[] }
  | { kind: 'choices'; values: string[] }
);
export interface GameInfo {
  id: string;
  players: { min: number; max: number; default: number };
  options: OptionSpec[];
  teams: number[][];
  secrets: boolean;
  can_resign: boolean;
  can_draw: boolean;
  levels: Level[];
}
export type Visibility = 'public' | 'private';
export interface NewTable {
  game: string;
  options: Options;
  visibility: Visibility;
  seats: string[];
  spectators: boolean;
  start: boolean;
}
export interface SeatInfo {
  user: User | null;
  bot: Level | null;
  online: boolean;
  pick: string | null;
}
export interface Summary {
  id: string;
  game: string;
  status: 'waiting' | 'playing' | 'over';
  seats: SeatInfo[];
  my_turn: boolean;
}
export interface Room extends Omit<Summary, 'my_turn'> {
  visibility: Visibility;
  code: string | null;
  host: User;
  options: Options;
  spectators: boolean;
  watching: User[];
  picks: string[];
  team_names: (string | null)[];
  team_namers: (string | null)[];
  my_seats: number[];
  draw_offer: number | null;
  rematch: string | null;
  outcome: { ranks: number[]; scores: number[] } | null;
}
export interface Decision {
  id: string;
  choices: unknown[];
}
export type RoomAction =
  | { type: 'sit'; seat?: number }
  | { type: 'stand' | 'leave' | 'start' | 'rematch' }
  | { type: 'seat'; seat: number; occupant: string }
  | { type: 'swap'; a: number; b: number }
  | {
      type: 'settings';
      options?: Options;
      seats?: number;
      visibility?: Visibility;
      spectators?: boolean;
    }
  | { type: 'team-name'; team: number; name: string }
  | { type: 'pick'; seat: number; pick: string | null }
  | { type: 'resign'; seat: number | null }
  | { type: 'draw'; seat: number | null; agree: boolean };
type Action =
  | RoomAction
  | { type: 'move'; decision: string; move: string; then: string[] }
  | { type: 'preview'; seat?: number | null; move: string };
export type ClientMessage =
  | { type: 'watch'; table: string; seat?: number; since?: number }
  | { type: 'unwatch'; table: string }
  | { type: 'lobby'; on: boolean }
  | { type: 'ping' }
  | { type: 'act'; id: number; table: string; action: Action };
interface Progress {
  table: string;
  seq: number;
  to_move: number[];
  decision: Decision | null;
}
export type ServerMessage =
  | { type: 'hello'; build: string }
  | { type: 'pong' }
  | { type: 'lobby' }
  | { type: 'mine' }
  | { type: 'reply'; id: number; result: unknown }
  | { type: 'refused'; id?: number; table?: string; error: Problem }
  | { type: 'room'; room: Room }
  | ({
      type: 'snapshot';
      room: Room;
      seat: number | null;
      view: unknown;
      events: unknown[];
    } & Progress)
  | ({ type: 'update'; frames: { events: unknown[]; patch: unknown }[] } & Progress);
