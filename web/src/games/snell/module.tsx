import type { GameModule } from '../types';
import { PieceIcon } from './art/PieceArt';
import { Board } from './Board';
import { figureOf } from './geometry';
import { Rules } from './Rules';
import { Sheet } from './Sheet';
import { study } from './study';
import { paceOf } from './timing';
import type { Choice, Event, Preview, View } from './types.gen';
import { actionText, destructionText, moverName, resultText } from './words';

export default {
  Board,
  Rules,
  study,
  Sheet,

  describe(event, { t, players }) {
    switch (event.type) {
      case 'started':
        return { text: t('log.started', { name: moverName(t, players, event.first) }) };
      case 'moved':
        return {
          text: actionText(t, moverName(t, players, event.seat), event.action),
          art: <PieceIcon figure={figureOf(event.action.piece)} tile />,
        };
      case 'fired': {
        const [first] = event.destroyed;
        if (!first) return null;
        return {
          text: destructionText(t, event.destroyed),
          art: <PieceIcon figure={figureOf(first)} tile struck />,
        };
      }
      case 'ended':
        return { text: resultText(t, event.result) };
    }
  },

  pointAt: (move) => [`square:${/[a-j]\d+/.exec(move)?.[0]}`],
  pace: (events, view) =>
    view.last && events.some(({ type }) => type === 'moved') ? paceOf(view.last) : 0,

  // The board plays the shot's sounds itself, in time with the beam.
  sound(event) {
    if (event.type !== 'moved') return null;
    return event.action.type === 'rotate' ? 'rotate' : 'place';
  },
} satisfies GameModule<View, Event, Choice, Preview>;
