import { RotateCw } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cellOf, type Figure, type Layout, rowsOf } from './geometry';
import styles from './Grid.module.css';
import type { Square, View } from './types.gen';
import { type Composer, RESERVE } from './useComposer';
import { figureName, SEATS, sideName } from './words';

/** Rows and columns to move by; the edge of the board stops a longer jump. */
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const within = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));

interface GridProps {
  view: View;
  layout: Layout;
  composer: Composer;
  figures: readonly Figure[];
  dragging: boolean;
}

/** A named control over every square. The whole board is one tab stop, and arrows move within it. */
export function Grid({ view, layout, composer, figures, dragging }: GridProps) {
  const { t } = useTranslation('snell');
  const [cursor, setCursor] = useState<Square>('e4');
  const { active, held, draft, targets, free, rotations } = composer;
  const rows = rowsOf(layout);
  const placed = draft?.type === 'place' ? draft.to : null;
  const turnable = rotations.length > 0 && (!draft || draft.type === 'rotate');
  const knobOn = active && !dragging && (placed ?? (turnable && held));

  function onKeyDown(event: KeyboardEvent) {
    const jump = ARROWS[event.key];
    if (!jump || event.altKey) return;
    event.preventDefault();
    const { row, column } = cellOf(cursor, layout);
    const next =
      rows[within(row + jump[0], layout.ranks)]?.[within(column + jump[1], layout.files)];
    event.currentTarget.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  function label(square: Square): string {
    const figure = figures.find((each) => each.square === square);
    const target = targets.get(square)?.type;
    const owner = SEATS.find((seat) => view.sides[seat].home.includes(square));
    const lit = SEATS.filter((seat) => view.sides[seat].aim?.path.includes(square, 1));
    return [
      square,
      figure && figureName(t, figure),
      target && t(`square.${target}`),
      !figure && !composer.piece && free.includes(square) && t('square.place'),
      owner !== undefined && !figure && t('square.home', { side: sideName(t, owner) }),
      ...lit.map((seat) => t('square.lit', { side: sideName(t, seat) })),
    ]
      .filter(Boolean)
      .join(t('comma'));
  }

  /** What a drag from a square carries: the drafted piece from wherever it now stands. */
  function lift(square: Square) {
    if (!active) return undefined;
    if (square === placed) return RESERVE;
    if (draft && targets.get(square) && 'from' in draft && [draft.from, draft.to].includes(square))
      return held ?? undefined;
    return composer.canLift(square) ? square : undefined;
  }

  return (
    <div role="grid" aria-label={t('board')} className={styles.grid} onKeyDown={onKeyDown}>
      {rows.map((squares) => (
        <div role="row" key={squares[0]}>
          {squares.map((square) => (
            <div role="gridcell" key={square} aria-selected={square === (placed ?? held)}>
              <button
                type="button"
                tabIndex={square === cursor ? 0 : -1}
                aria-label={label(square)}
                data-square={square}
                data-lift={lift(square)}
                data-open={targets.has(square) || (!composer.piece && free.includes(square))}
                onFocus={() => setCursor(square)}
                onClick={() => composer.tap(square)}
              />
              {square === knobOn && (
                <span aria-hidden data-knob className={styles.knob} onClick={composer.cycle}>
                  <RotateCw size="66%" strokeWidth={3} />
                </span>
              )}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
