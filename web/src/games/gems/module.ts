import type { GameModule, SoundName } from '../types';
import { Board } from './Board';
import { describe } from './describe';
import { Rules } from './Rules';
import { Sheet } from './Sheet';
import { study } from './study';
import type { Choice, Event, View } from './types.gen';

/** How long each event needs on the table, in milliseconds, and what it sounds like. */
const STAGING: Record<Event['type'], [pace: number, sound: SoundName | null]> = {
  dealt: [700, 'deal'],
  took: [800, 'gem'],
  reserved: [1000, 'slide'],
  bought: [1100, 'buy'],
  revealed: [0, null],
  passed: [700, 'knock'],
  returned: [750, 'coins'],
  visited: [1500, 'fanfare'],
  final_round: [1600, 'notice'],
  game_over: [1400, null],
};

export default {
  Board,
  Rules,
  study,
  Sheet,
  describe,
  pace: (events) => Math.max(0, ...events.map(({ type }) => STAGING[type][0])),
  sound: ({ type }) => STAGING[type][1],
} satisfies GameModule<View, Event, Choice>;
