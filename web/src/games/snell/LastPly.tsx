/** The last move, played out: the piece arrives, the beam runs, and what it hits breaks. */
import clsx from 'clsx';
import { type CSSProperties, useEffect, useEffectEvent } from 'react';
import { playSound } from '../../ui';
import { Beam } from './art/Beam';
import { inkOf } from './art/inks';
import { PieceArt, Strike } from './art/PieceArt';
import { QUARTERS } from './draft';
import { centreOf, figureOf, type Layout, translateTo } from './geometry';
import styles from './Scene.module.css';
import { beamMs, MOVE_MS, reachedAt } from './timing';
import type { Action, Ply, Square } from './types.gen';

export function touchedBy(action: Action): Square[] {
  const { square } = action.piece;
  if (action.type === 'step') return [action.from, square];
  return action.type === 'swap' ? [action.other.square, square] : [square];
}

/** The animation that brings the piece on a square from where it was, if the move concerned it. */
export function arrivalOf(action: Action, square: Square, layout: Layout) {
  const touched = touchedBy(action);
  if (!touched.includes(square)) return {};
  const to = centreOf(square, layout);
  const from = centreOf(touched.find((other) => other !== square) ?? square, layout);
  const start =
    action.type === 'place'
      ? 'scale(1.9)'
      : action.type === 'rotate'
        ? `rotate(${-90 * QUARTERS[action.sense]}deg)`
        : `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  const style = { '--start': start, '--start-opacity': action.type === 'place' ? 0 : 1 };
  return { className: styles.arrive, style: style as CSSProperties };
}

const SHARDS = Array.from({ length: 10 }, (_, index) => ({
  degrees: index * 36 + ((index * 47) % 23),
  reach: 70 + ((index * 53) % 60),
}));

interface LastShotProps {
  ply: Ply;
  layout: Layout;
  animated: boolean;
  /** Whether the moved piece is shown arriving. */
  slides: boolean;
}

export function LastShot({ ply: { action, shot }, layout, animated, slides }: LastShotProps) {
  const scheduleSounds = useEffectEvent(() => {
    if (!shot || !animated || document.hidden) return [];
    return [
      setTimeout(() => playSound('laser'), MOVE_MS),
      ...shot.hits.map(({ step }) => setTimeout(() => playSound('shatter'), reachedAt(shot, step))),
    ];
  });
  useEffect(() => {
    const timers = scheduleSounds();
    return () => timers.forEach(clearTimeout);
  }, []);

  if (!shot) return null;
  // The shot that ends a game stays lit.
  const decisive = shot.hits.some(({ piece }) => piece.kind === 'king');
  return (
    <g
      className={clsx(animated && styles.animated)}
      style={{ '--run': `${beamMs(shot)}ms` } as CSSProperties}
    >
      <g className={clsx(styles.shot, decisive && styles.final)}>
        <Beam ray={shot} seat={action.piece.seat} layout={layout} />
      </g>
      {shot.hits.map(({ piece, step }) => (
        <g
          key={piece.square}
          transform={translateTo(piece.square, layout)}
          style={{ '--struck': `${reachedAt(shot, step)}ms` } as CSSProperties}
        >
          <g className={styles.wreck}>
            <g {...(slides && arrivalOf(action, piece.square, layout))}>
              <PieceArt figure={figureOf(piece)} flipped={layout.flipped} />
            </g>
          </g>
          <g className={styles.cross}>
            <Strike />
          </g>
          {animated && <Burst colour={inkOf(piece.seat).edge} />}
        </g>
      ))}
    </g>
  );
}

function Burst({ colour }: { colour: string }) {
  return (
    <g fill={colour}>
      <circle className={styles.flash} r={60} />
      {SHARDS.map(({ degrees, reach }) => (
        <g key={degrees} transform={`rotate(${degrees})`}>
          <path
            className={styles.shard}
            style={{ '--reach': `${reach}px` } as CSSProperties}
            d="M0-9L26 0L4 9Z"
          />
        </g>
      ))}
    </g>
  );
}
