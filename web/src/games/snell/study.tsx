import type { Study } from '../types';
import { PieceIcon } from './art/PieceArt';
import { figureOf } from './geometry';
import type { PieceView, View } from './types.gen';

/** A square, and then a step, a swap, a rotation or, for a placing, a facing. */
const MOVE = /^@?([a-z]\d+)([-=]?)(.*)$/;

export const study: Study<View> = {
  describeMove(move, { t, view }) {
    const [, square = '', sign, rest = ''] = MOVE.exec(move) ?? [];
    const on = (at: string) => view.pieces.find((piece) => piece.square === at);
    const name = (piece?: PieceView) => piece && t(`kinds.${piece.kind}`);
    const art = (piece?: PieceView) => piece && <PieceIcon figure={figureOf(piece)} tile />;
    if (move.startsWith('@')) {
      return {
        text: t('moves.place', { square, facing: t(`facings.${rest}`) }),
        art: art({ square, seat: view.turn ?? 0, kind: 'triangle', facing: rest }),
      };
    }
    const key = sign === '-' ? 'step' : sign === '=' ? 'swap' : rest;
    const words = { square, to: rest, kind: name(on(square)), other: name(on(rest)) };
    return { text: t(`moves.${key}`, words), art: art(on(square)) };
  },
};
