import { mapOption } from '../../features/maps/mapOption';
import type { GameModule } from '../types';
import { assetsOf } from './assets';
import { Board } from './board/Board';
import { Picker, PickName } from './panels/Picker';
import { Standings } from './panels/Standings';
import { Rules } from './rules/Rules';
import { pace, sound } from './staging';
import { study } from './study';
import type { Choice, Event, Preview, View } from './types.gen';
import { describe } from './words/describe';

export default {
  Board,
  Rules,
  study,
  Sheet: Standings,
  Picker,
  PickName,
  ownOptions: { map: mapOption },
  assets: assetsOf,
  describe,
  pace,
  sound,
} satisfies GameModule<View, Event, Choice, Preview>;
