import { useState } from 'react';
import { useReducedMotion } from '../../ui';
import { tableStyle, useOwnLooks } from '../ownLooks';
import { Bank } from './Bank';
import styles from './Board.module.css';
import { Dock } from './Dock';
import { Flights } from './Flights';
import { count, tally } from './gems';
import { Market } from './Market';
import { Nobles } from './Nobles';
import { SeatDialog } from './SeatDialog';
import { SeatMat } from './SeatMat';
import type { Choice, Event, View } from './types.gen';
import { type GemsBoardProps, useTurn } from './useTurn';

const ACTIONS: Event['type'][] = ['took', 'reserved', 'bought', 'passed'];

/** The view with the tokens or the noble of a sent move already where they are going. */
function anticipated(view: View, choice: Choice | undefined): View {
  if (!choice) return view;
  const gain = choice.kind === 'take' || choice.kind === 'reserve' ? 1 : -1;
  const visiting = view.nobles.filter(({ id }) => id === choice.noble);
  return {
    ...view,
    nobles: view.nobles.filter((noble) => !visiting.includes(noble)),
    bank: tally((gem) => count(view.bank, gem) - gain * count(choice.tokens, gem)),
    seats: view.seats.map((each, seat) =>
      seat === view.turn
        ? {
            ...each,
            nobles: [...each.nobles, ...visiting],
            tokens: tally((gem) => count(each.tokens, gem) + gain * count(choice.tokens, gem)),
          }
        : each,
    ),
  };
}

/** The last action of each seat that this page has seen, the latest first. */
function useLastActions(events: readonly Event[], seq: number) {
  type Action = Extract<Event, { seat: number }>;
  const [known, setKnown] = useState<{ seq?: number; actions: Action[] }>({ actions: [] });
  if (known.seq !== seq) {
    const fresh = events.filter((event): event is Action => ACTIONS.includes(event.type)).reverse();
    // A frame with no events is a fresh look at the table, after who knows how many moves.
    const actions = events.length > 0 ? [...fresh, ...known.actions] : [];
    setKnown({
      seq,
      actions: actions.filter(
        ({ seat }, at) => actions.findIndex((each) => each.seat === seat) === at,
      ),
    });
  }
  return known.actions;
}

export function Board(props: GemsBoardProps) {
  const { events, seq, seat, players, choices } = props;
  const looks = useOwnLooks();
  const turn = useTurn(props);
  const view = anticipated(props.view, turn.underway);
  const actions = useLastActions(events, seq);
  const [inspected, setInspected] = useState<number | null>(null);
  const still = useReducedMotion();

  const seats = view.seats.map(
    (_, place) => (place + (seat === null ? view.first : seat + 1)) % view.seats.length,
  );
  const mat = (each: number) => (
    <SeatMat
      key={each}
      view={view}
      seat={each}
      player={players[each]}
      turn={each === seat ? turn : undefined}
      lastAction={actions.find((action) => action.seat === each)}
      onInspect={() => setInspected(each)}
    />
  );

  return (
    <div
      className={styles.felt}
      style={tableStyle(looks.table)}
      onKeyDown={(event) => event.key === 'Escape' && inspected === null && turn.cancel()}
    >
      <div className={styles.board}>
        <div className={styles.others}>{seats.filter((each) => each !== seat).map(mat)}</div>
        <Nobles view={view} seat={seat} players={players} choices={choices} turn={turn} />
        <Market view={view} events={events} turn={turn} />
        {seat !== null && <div className={styles.mine}>{mat(seat)}</div>}
        <Bank view={view} turn={turn} />
        <Dock {...props} turn={turn} lastAction={actions[0]} />
        {!still && events[0]?.type !== 'dealt' && <Flights key={seq} events={events} />}
      </div>
      {inspected !== null && (
        <SeatDialog
          view={view}
          seat={inspected}
          player={players[inspected]}
          onClose={() => setInspected(null)}
        />
      )}
    </div>
  );
}
