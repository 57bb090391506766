/** The cards that lie on the table during the pass, and their way to their receivers. */
import { ArrowBigLeft, ArrowBigRight, ArrowBigUp } from 'lucide-react';
import { Icon } from '../../ui';
import { Deck } from '../cards/Deck';
import { useLayout } from '../cards/table/Felt';
import { type Layout, type Pose, seatPose, sideOf, trickPose } from '../cards/table/layout';
import { Sprite } from '../cards/table/Sprite';
import { findEvent } from '../cards/table/words';
import type { Props } from './Board';
import styles from './Board.module.css';
import { receiverOf } from './hand';

const PLACES = [0, 1, 2];
const ARROWS = { left: ArrowBigLeft, right: ArrowBigRight, across: ArrowBigUp };

/** Where the nth card of a seat's pass waits: side by side at the bottom, elsewhere in a small pile. */
export function passPose(layout: Layout, seat: number, place: number): Pose {
  const { x, y, width } = trickPose(layout, seat);
  const side = sideOf(layout, seat);
  if (side === 'south') return { x: x + (place - 1) * width * 1.1, y: y - 6, width, angle: 0 };
  const lift = side === 'north' ? 0.25 : layout.shape === 'narrow' ? 0.2 : 0.45;
  return {
    x: x + (place - 1) * width * 0.1,
    y: y - width * lift,
    width: width * 0.5,
    angle: (place - 1) * 9,
  };
}

export function Passes({ view, events, seat, players }: Props) {
  const layout = useLayout();
  const { direction } = view;
  const exchanging = Boolean(findEvent(events, 'play_begins'));
  if (direction === 'none' || (view.phase !== 'passing' && !exchanging)) return null;

  // The viewer's own pass is drawn by the hand until it leaves, and so is the pass that arrives.
  const piles = view.seats.flatMap(({ passing }, giver) => {
    const inHand = (exchanging ? receiverOf(giver, direction) : giver) === seat;
    return passing || inHand ? [] : [giver];
  });
  const arrow = {
    left: layout.centre.x,
    top: layout.centre.y - layout.trickCard * (layout.shape === 'narrow' ? 0.2 : 0.36),
  };
  return (
    <div aria-hidden>
      {!exchanging && (
        <span className={styles.arrow} style={arrow}>
          <Icon of={ARROWS[direction]} size={layout.trickCard * 0.46} />
        </span>
      )}
      {!exchanging &&
        seat !== null &&
        PLACES.map((place) => {
          const { x, y, width } = passPose(layout, seat, place);
          return (
            <span
              key={place}
              className={styles.slot}
              data-testid="pass-slot"
              style={{ left: x, top: y, width }}
            />
          );
        })}
      {piles.flatMap((giver) =>
        PLACES.map((place) => (
          <Deck key={`${giver} ${place}`} back={players[giver]?.looks?.back}>
            <Sprite
              card={giver === seat ? (view.passed[place] ?? null) : null}
              pose={passPose(layout, giver, place)}
              from={giver === seat ? undefined : { pose: seatPose(layout, giver) }}
              to={
                exchanging
                  ? { pose: seatPose(layout, receiverOf(giver, direction)), delay: 300 }
                  : undefined
              }
            />
          </Deck>
        )),
      )}
    </div>
  );
}
