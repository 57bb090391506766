import { beforeEach, expect, test, vi } from 'vitest';
import type { ClientMessage, Room, ServerMessage } from '../../api/types';
import { LiveTable } from './live';

const PACE = 500;
const room = { id: 'T', status: 'playing', my_seats: [0], seats: [{}] } as Room;
const decisionOf = (id: string | null) => (id === null ? null : { id, choices: ['any'] });

beforeEach(() => void vi.useFakeTimers());

/** A table at event 20, whose view is the number of its last event. */
function seated(decision: string | null, hidden = false) {
  const sent: ClientMessage[] = [];
  const refusals: string[] = [];
  let hear: (message: ServerMessage) => void = () => undefined;
  const link = {
    send: (message: ClientMessage) => sent.push(message) > 0,
    listen(listener: typeof hear) {
      hear = listener;
      return () => undefined;
    },
  };
  const table = new LiveTable('T', link, {
    pace: () => PACE,
    hidden: () => hidden,
    onRefusal: ({ code }) => refusals.push(code),
  });
  table.open();

  const common = (seq: number, id: string | null) => ({
    table: 'T',
    seq,
    to_move: [],
    decision: decisionOf(id),
  });
  const snapshot = (seq: number, events: number[], id: string | null) =>
    hear({
      type: 'snapshot',
      status: 'playing',
      room,
      seat: 0,
      view: seq,
      events,
      ...common(seq, id),
    });
  const update = (events: number[], id: string | null) =>
    hear({
      type: 'update',
      frames: events.map((event) => ({ events: [event], patch: event })),
      ...common(events.at(-1) ?? 0, id),
    });
  snapshot(20, [20], decision);
  const moves = () => sent.filter((message) => message.type === 'act');
  return { table, now: table.state.get, sent, moves, refusals, hear, snapshot, update };
}

test('frames are shown in turn, and choices come with the last', () => {
  const { now, update } = seated(null);
  update([21, 22], 'd1');
  expect(now()).toMatchObject({ frame: { view: 21 }, decision: null, myTurn: false });
  vi.advanceTimersByTime(PACE);
  expect(now()).toMatchObject({
    frame: { view: 22 },
    decision: { id: 'd1' },
    myTurn: true,
    resting: false,
  });
  vi.advanceTimersByTime(PACE);
  expect(now().resting).toBe(true);
});

test('a hidden page is current at once, with every event in its log', () => {
  const { now, update } = seated(null, true);
  update([21, 22, 23], 'd1');
  expect(now()).toMatchObject({ frame: { view: 23 }, myTurn: true });
  expect(now().log.map(({ event }) => event)).toEqual([20, 21, 22, 23]);
});

test('a page far behind hurries', () => {
  const { now, update } = seated(null);
  update(
    Array.from({ length: 100 }, (_, index) => 21 + index),
    null,
  );
  vi.advanceTimersByTime(30 * PACE);
  expect(now().frame?.view).toBe(120);
});

test('a gap asks for what was missed, and loses no frame that was waiting', () => {
  const { now, sent, update, snapshot } = seated(null);
  update([21, 22], null);
  update([24], null);
  expect(sent.at(-1)).toMatchObject({ type: 'watch', since: 22 });
  snapshot(24, [23, 24], null);
  expect(now().log.map(({ event }) => event)).toEqual([20, 21, 22, 23, 24]);
});

test('a snapshot that repeats known events adds only the new ones to the log', () => {
  const { now, snapshot } = seated(null);
  snapshot(21, [19, 20, 21], null);
  expect(now().log.map(({ event }) => event)).toEqual([20, 21]);
});

test('a takeback is logged, and kept from the game', () => {
  const { now, hear } = seated(null);
  const takenBack = { type: 'taken_back', seat: 0 };
  const frames = [{ events: [takenBack], patch: 19 }];
  hear({ type: 'update', table: 'T', seq: 21, to_move: [0], decision: decisionOf('d2'), frames });
  expect(now().frame).toMatchObject({ view: 19, events: [] });
  expect(now().log.at(-1)?.event).toBe(takenBack);
});

test('a second tap sends no second move', () => {
  const { table, moves } = seated('d1');
  table.move('a');
  table.move('a');
  expect(moves()).toHaveLength(1);
});

test('a move stays pending until its own frame is shown', () => {
  const { table, now, update } = seated('d1');
  table.move('a');
  update([21], 'd1');
  update([22], null);
  expect(now().pending).toEqual(['a']);
  vi.advanceTimersByTime(PACE);
  expect(now()).toMatchObject({ frame: { view: 22 }, pending: [] });
});

test('after reconnecting, a move is sent again only if it never arrived', () => {
  const { table, now, moves, snapshot } = seated('d1');
  table.move('a');
  snapshot(20, [], 'd1');
  expect(moves()).toHaveLength(2);
  snapshot(21, [21], 'd2');
  expect(moves()).toHaveLength(2);
  expect(now()).toMatchObject({ pending: [], decision: { id: 'd2' } });
});

test('a refused move gives the choices back and says why', () => {
  const { table, now, moves, hear, refusals } = seated('d1');
  table.move('a');
  hear({ type: 'refused', id: moves()[0]?.id, error: { code: 'must_follow_suit', message: '' } });
  expect(refusals).toEqual(['must_follow_suit']);
  expect(now()).toMatchObject({ pending: [], decision: { id: 'd1' } });
});
