import { type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { isComposing } from '../../ui';
import { Deck } from '../cards/Deck';
import { tableStyle, useOwnLooks } from '../ownLooks';
import type { BoardProps } from '../types';
import styles from './Board.module.css';
import { Dock } from './Dock';
import { Green } from './Green';
import { HoleResult } from './HoleResult';
import { layOut, type Size } from './layout';
import { Scenery } from './Scenery';
import { SeatPlot } from './SeatPlot';
import { anticipate, lastHole, sceneOf } from './scene';
import type { Choice, Event, View } from './types.gen';
import { type Target, useTurn } from './useTurn';

const SHORTCUTS: Record<string, Target> = {
  s: 'stock',
  d: 'discard',
  1: 0,
  2: 1,
  3: 2,
  4: 3,
  5: 4,
  6: 5,
};
const NO_CHOICES: readonly Choice[] = [];

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

export function Board(board: BoardProps<View, Event, Choice>) {
  const looks = useOwnLooks();
  const { view, events, seat, players } = board;
  const [ref, size] = useSize();

  // The next hole is dealt at once, but it cannot start without the viewer, who may look at the last for as long as they like.
  const [teedOff, setTeedOff] = useState(1);
  const untouched =
    seat !== null && view.seats[seat]?.grid.cards.every((card) => card === null) === true;
  const reviewing = untouched && view.hole > teedOff;

  const turn = useTurn(reviewing ? { ...board, choices: NO_CHOICES } : board);
  const scene = reviewing
    ? lastHole(view)
    : turn.ahead.reduce((scene, move) => anticipate(scene, seat ?? 0, move), sceneOf(view, events));
  const layout = size?.height ? layOut(size, players.length, seat ?? 0) : null;

  function onKeyDown(event: KeyboardEvent) {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      isComposing(event.nativeEvent)
    )
      return;
    const target = SHORTCUTS[event.key.toLowerCase()];
    if (event.key === 'Escape') turn.cancel();
    else if (target !== undefined) turn.press(target);
  }

  /** A button of the dock goes away when it is pressed, and would take the keyboard's place with it. */
  const keepFocus = () =>
    ref.current?.querySelector<HTMLElement>('[data-position]')?.focus({ preventScroll: true });

  return (
    <div
      ref={ref}
      className={styles.fairway}
      style={tableStyle(looks.table)}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {layout && (
        <div
          className={styles.stage}
          data-narrow={layout.narrow || undefined}
          style={{ width: layout.width, height: layout.height, scale: layout.scale }}
        >
          {!looks.table && <Scenery layout={layout} />}
          <Deck back={looks.back}>
            <Green {...{ layout, scene, turn, view }} seated={seat !== null} />
            {players.map((player, owner) => (
              <SeatPlot
                key={owner}
                {...{ layout, scene, view, player, owner }}
                turn={owner === seat ? turn : null}
              />
            ))}
          </Deck>
          {scene.result && (
            <HoleResult
              {...{ view, players, seat }}
              box={layout.green}
              hole={scene.hole}
              result={scene.result}
            />
          )}
          <Dock
            {...{ board, scene, turn }}
            box={layout.dock}
            onNextHole={reviewing ? () => setTeedOff(view.hole) : undefined}
            onPressed={keepFocus}
          />
        </div>
      )}
    </div>
  );
}
