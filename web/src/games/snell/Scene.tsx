import clsx from 'clsx';
import { Lock } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useOwnLooks } from '../ownLooks';
import { AimLine, Beam } from './art/Beam';
import { Coordinates, framedBox, Glass } from './art/Glass';
import { PieceArt, Strike } from './art/PieceArt';
import { BOARDS } from './art/sets';
import { squaresOf } from './draft';
import { type Figure, type Layout, translateTo } from './geometry';
import { arrivalOf, LastShot, touchedBy } from './LastPly';
import styles from './Scene.module.css';
import { MOVE_MS } from './timing';
import type { Square, View } from './types.gen';
import { type Composer, type Held, RESERVE } from './useComposer';

interface SceneProps {
  view: View;
  layout: Layout;
  composer: Composer;
  /** The pieces, with the drafted move made. */
  figures: readonly Figure[];
  /** What is being dragged. */
  lifted: Held | null;
  /** The last move has just been made. */
  fresh: boolean;
  /** How often the player has asked to see it again. */
  replays: number;
}

/** Everything that is drawn on the board. The controls lie over it, in `Grid`. */
export function Scene({ view, layout, composer, figures, lifted, fresh, replays }: SceneProps) {
  const theme = BOARDS[useOwnLooks().board ?? ''];
  const { held, targets, free } = composer;
  const draft = lifted ? null : composer.draft;
  const shot = draft && composer.preview?.ply.shot;
  const animated = fresh || replays > 0;
  const slides = replays > 0 || (fresh && !composer.madeLast);
  const showing = `${view.plies}.${replays}`;
  const chosen = draft ? squaresOf(draft) : composer.piece ? [composer.piece.square] : [];

  const tiles = (squares: readonly Square[], className?: string) =>
    squares.map((square) => (
      <rect
        key={square}
        className={clsx(styles.tile, className)}
        transform={translateTo(square, layout)}
        x={-46}
        y={-46}
        width={92}
        height={92}
        rx={9}
      />
    ));

  return (
    <svg
      aria-hidden
      className={styles.scene}
      viewBox={framedBox(layout)}
      style={{ '--move': `${MOVE_MS}ms` } as CSSProperties}
    >
      <Glass layout={layout} theme={theme} homes={view.sides.map(({ home }) => home)} />
      <Coordinates layout={layout} className={styles.coordinates} />
      {view.last && tiles(touchedBy(view.last.action), styles.last)}
      {tiles(chosen, styles.chosen)}
      {held === RESERVE &&
        !composer.firing &&
        free.map((square) => (
          <circle
            key={square}
            className={styles.free}
            transform={translateTo(square, layout)}
            r={6}
          />
        ))}
      <g key={`aims ${showing}`} className={clsx(animated && styles.afterShot)}>
        {view.turn !== null &&
          view.sides.map(
            ({ aim }, seat) =>
              aim &&
              !(draft && seat === view.turn) && (
                <AimLine key={seat} ray={aim} {...{ seat, layout }} />
              ),
          )}
      </g>
      <g key={`pieces ${showing}`}>
        {figures.map((figure) => (
          <g
            key={figure.square}
            transform={translateTo(figure.square, layout)}
            opacity={figure.square === lifted ? 0.3 : 1}
          >
            <g {...(slides && view.last && arrivalOf(view.last.action, figure.square, layout))}>
              <PieceArt figure={figure} flipped={layout.flipped} />
              <LockBadge view={view} figure={figure} />
            </g>
          </g>
        ))}
      </g>
      {view.last && (
        <g className={clsx(held && styles.hidden)}>
          <LastShot key={showing} ply={view.last} {...{ layout, animated, slides }} />
        </g>
      )}
      {[...targets].map(([square, { type }]) =>
        chosen.includes(square) ? null : (
          <circle
            key={square}
            className={type === 'swap' ? styles.swap : styles.step}
            transform={translateTo(square, layout)}
            r={type === 'swap' ? 47 : 14}
          />
        ),
      )}
      {shot && (
        <g
          className={clsx(styles.preview, composer.firing && styles.firing)}
          data-testid="beam-preview"
        >
          <Beam ray={shot} seat={view.turn ?? 0} layout={layout} />
          {shot.hits.map(({ piece }) => (
            <g key={piece.square} transform={translateTo(piece.square, layout)}>
              <Strike />
            </g>
          ))}
        </g>
      )}
    </svg>
  );
}

function LockBadge({ view, figure: { seat, kind } }: { view: View; figure: Figure }) {
  const supply = view.sides[seat]?.supply;
  const locked =
    (kind === 'king' && supply?.king_lock) || (kind === 'shooter' && supply?.shooter_lock);
  if (!locked) return null;
  return (
    <g transform="translate(30 30)" className={styles.lock}>
      <circle r={19} />
      <Lock x={-12} y={-13} size={24} strokeWidth={3} />
    </g>
  );
}
