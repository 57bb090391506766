import { type KeyboardEvent, useState } from 'react';
import { artOf } from '../../../ui/looks';
import { Emblem } from './Emblem';
import { nextToward } from './layout';
import styles from './Markers.module.css';
import type { AtlasProps, Point } from './types';

export const ARROW_KEYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface MarkersProps extends Pick<AtlasProps, 'map' | 'looks' | 'onPick'> {
  /** The keyboard has reached a territory, which may be out of sight. */
  onReach(territory: number): void;
}

/** A button on each territory. They are one stop for the tab key; the arrow keys go between them. */
export function Markers({ map, looks, onPick, onReach }: MarkersProps) {
  const [current, setCurrent] = useState(0);

  const step = (event: KeyboardEvent<HTMLElement>) => {
    const direction = ARROW_KEYS[event.key];
    if (!direction || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    const centres = map.territories.map(({ center_point }) => center_point);
    const buttons = event.currentTarget.querySelectorAll('button');
    buttons[nextToward(centres, current, direction)]?.focus({ preventScroll: true });
  };

  return (
    <div onKeyDown={step}>
      {map.territories.map(({ territory_id }, territory) => {
        const look = looks[territory];
        return (
          <button
            key={territory_id}
            type="button"
            className={styles.marker}
            tabIndex={territory === current ? 0 : -1}
            aria-label={look?.label}
            aria-pressed={look?.emphasis === 'selected' || look?.emphasis === 'aimed'}
            title={look?.label}
            data-part="marker"
            data-territory={territory_id}
            data-emphasis={look?.emphasis}
            data-fogged={look?.fogged || undefined}
            onClick={() => onPick?.(territory)}
            onFocus={(event) => {
              setCurrent(territory);
              if (event.currentTarget.matches(':focus-visible')) onReach(territory);
            }}
          >
            {look?.standard && (
              <img alt="" src={artOf(look.standard)} className={styles.standard} />
            )}
            <Emblem
              seat={look?.owner ?? null}
              skin={look?.skin}
              size="100%"
              className={styles.emblem}
            />
            <b data-long={(look?.text.length ?? 0) > 2 || undefined}>{look?.text}</b>
            {look?.extras}
          </button>
        );
      })}
    </div>
  );
}
