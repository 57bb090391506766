import type { GameModule } from '../types';
import { Board } from './Board';
import { describe, pace, sound } from './narration';
import { Rules } from './Rules';
import { Sheet } from './Sheet';
import { study } from './study';
import type { Choice, Event, View } from './types.gen';

export default { Board, Rules, study, Sheet, describe, pace, sound } satisfies GameModule<
  View,
  Event,
  Choice
>;
