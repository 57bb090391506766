/** Pieces, moves and results in words. `t` is bound to this game's namespace. */
import type { TFunction } from 'i18next';
import type { Player } from '../types';
import { facingOf, type Figure } from './geometry';
import type { Action, GameResult, PieceView, Seat } from './types.gen';

export const SEATS = [0, 1] as const;

/** Whether one account holds both seats, as when two people share a browser. */
export function isShared([white, black]: readonly Player[]): boolean {
  return white?.id != null && white.id === black?.id;
}

export function sideName(t: TFunction, seat: Seat): string {
  return t(`sides.${seat}`);
}

export function moverName(t: TFunction, players: readonly Player[], seat: Seat): string {
  return (isShared(players) ? undefined : players[seat]?.name) ?? sideName(t, seat);
}

export function facingName(t: TFunction, figure: Pick<Figure, 'kind' | 'quarters'>): string {
  return t(`${figure.kind === 'mirror' ? 'diagonals' : 'facings'}.${facingOf(figure)}`);
}

export function figureName(t: TFunction, figure: Figure): string {
  const names = { side: sideName(t, figure.seat), kind: t(`kinds.${figure.kind}`) };
  if (figure.kind === 'king') return t('piece.plain', names);
  return t('piece.turned', { ...names, facing: facingName(t, figure) });
}

export function piecesText(t: TFunction, pieces: readonly PieceView[]): string {
  return pieces
    .map(({ seat, kind, square }) =>
      t('piece.on', { side: sideName(t, seat), kind: t(`kinds.${kind}`), square }),
    )
    .join(t('comma'));
}

export function actionText(t: TFunction, name: string, action: Action): string {
  const { kind, square, facing } = action.piece;
  const words = { name, square, kind: t(`kinds.${kind}`) };
  switch (action.type) {
    case 'place':
      return t('log.place', { ...words, facing: t(`facings.${facing}`) });
    case 'step':
      return t('log.step', { ...words, from: action.from });
    case 'rotate':
      return t(`log.${action.sense}`, words);
    case 'swap':
      return t('log.swap', {
        ...words,
        other: t(`kinds.${action.other.kind}`),
        from: action.other.square,
      });
  }
}

export function destructionText(t: TFunction, pieces: readonly PieceView[]): string {
  return t('log.destroyed', { pieces: piecesText(t, pieces) });
}

export function resultText(t: TFunction, { winner, reason }: GameResult): string {
  const sides =
    winner === null ? {} : { winner: sideName(t, winner), loser: sideName(t, 1 - winner) };
  return t(`results.${reason}`, sides);
}
