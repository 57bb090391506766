import { ApiError } from '../../api/errors';
import type { Link } from '../../api/link';
import { applyPatch } from '../../api/patch';
import type { Clocks, Decision, Problem, Room, ServerMessage } from '../../api/types';
import { Store } from '../../ui/store';
import { gameEvents } from './events';
import { type Frame, FrameQueue } from './frames';

type Message<Type> = Extract<ServerMessage, { type: Type }>;

/** A game this young is shown from its start, so that its deal is seen. */
const OPENING_EVENTS = 8;
const LOG_LENGTH = 2000;
const PREVIEW_MS = 5000;
/** Reasons for a refused watch that another try may get past. */
const PASSING_FAULTS = ['unavailable', 'rate_limited', 'not_your_seat'];
const RETRY_MS = 2000;
const NO_MOVES: readonly string[] = [];
let requestCount = 0;

export interface LogEntry {
  id: number;
  event: unknown;
  view: unknown;
}

/** What the page draws. It trails the server by the frames that are still to be shown. */
export interface TableState {
  room: Room | null;
  /** Why the table cannot be watched. */
  error: ApiError | null;
  seat: number | null;
  frame: (Frame & { number: number }) | null;
  log: readonly LogEntry[];
  /** How many frames wait to be shown. */
  behind: number;
  /** Nothing waits, and the last frame has had its time. */
  resting: boolean;
  toMove: readonly number[];
  /** The decision that can be made now: none while catching up or with a move pending. */
  decision: Decision | null;
  pending: readonly string[];
  /** Stays true through a run of my own moves, so that a turn is announced once. */
  myTurn: boolean;
  mayTakeBack: boolean;
  /** The server’s latest count of my events, which ties a vote to the position that it was cast in. */
  seq: number;
  /** Never delayed by frames. `at` is when they were read, by this device's time. */
  clocks: (Clocks & { at: number }) | null;
}

/** The server's latest word, which may be ahead of what is shown. */
interface Position {
  seat: number | null;
  seq: number;
  view: unknown;
  toMove: number[];
  takeback: number[];
  decision: Decision | null;
}

interface PendingMove {
  request: number;
  decision: string;
  moves: [string, ...string[]];
}

interface QueuedFrame extends Frame {
  /** The move whose effect this frame shows. */
  settles?: PendingMove;
}

export interface Stage {
  /** Milliseconds for which a frame stays up. */
  pace(frame: Frame): number;
  /** Nobody is looking, so frames need no time. */
  hidden(): boolean;
  onRefusal(error: ApiError): void;
}

/** One table, followed over the socket: keeps in step, paces frames, and sees each move through. */
export class LiveTable {
  readonly state = new Store<TableState>({
    room: null,
    error: null,
    seat: null,
    frame: null,
    log: [],
    behind: 0,
    resting: true,
    toMove: [],
    decision: null,
    pending: [],
    myTurn: false,
    mayTakeBack: false,
    seq: 0,
    clocks: null,
  });
  readonly #id: string;
  readonly #link: Pick<Link, 'listen' | 'send'>;
  readonly #stage: Stage;
  readonly #queue: FrameQueue<QueuedFrame>;
  readonly #previews = new Map<number, (preview: unknown) => void>();
  #position: Position | null = null;
  #pending: PendingMove | null = null;
  #wantedSeat: number | undefined;
  #awaitingSnapshot = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #clocks: TableState['clocks'] = null;
  #logCount = 0;

  constructor(id: string, link: Pick<Link, 'listen' | 'send'>, stage: Stage) {
    this.#id = id;
    this.#link = link;
    this.#stage = stage;
    this.#queue = new FrameQueue(
      ({ view, events }) => stage.pace({ view, events: gameEvents(events) }),
      (frames) => this.#show(frames),
    );
  }

  /** Follows the table until the returned function is called. */
  open(): () => void {
    const stopListening = this.#link.listen((message) => this.#receive(message));
    this.#watch();
    return () => {
      stopListening();
      clearTimeout(this.#retry);
      this.#queue.clear();
      this.#link.send({ type: 'unwatch', table: this.#id });
    };
  }

  readonly move = (move: string, ...then: string[]): void => {
    const { decision } = this.state.get();
    if (!decision) return;
    this.#pending = { request: ++requestCount, decision: decision.id, moves: [move, ...then] };
    this.#sendPending();
    this.#publish();
  };

  readonly preview = (move: string): Promise<unknown> =>
    new Promise((resolve) => {
      const id = ++requestCount;
      const action = { type: 'preview', seat: this.#position?.seat, move } as const;
      if (!this.#link.send({ type: 'act', id, table: this.#id, action })) return resolve(null);
      const timer = setTimeout(() => this.#previews.get(id)?.(null), PREVIEW_MS);
      this.#previews.set(id, (preview) => {
        clearTimeout(timer);
        this.#previews.delete(id);
        resolve(preview);
      });
    });

  readonly skip = (): void => this.#queue.skip();

  /** Looks at the table from another of this account's seats. */
  switchTo(seat: number): void {
    if (seat === this.#wantedSeat && this.#awaitingSnapshot) return;
    this.#wantedSeat = seat;
    this.#watch();
    this.#publish();
  }

  #watch(): void {
    clearTimeout(this.#retry);
    const seat = this.#wantedSeat;
    const known = seat === undefined || seat === this.#position?.seat ? this.#position : null;
    this.#awaitingSnapshot = true;
    this.#link.send({ type: 'watch', table: this.#id, seat, since: known?.seq ?? 0 });
  }

  #sendPending(): void {
    if (!this.#pending) return;
    const {
      request,
      decision,
      moves: [move, ...then],
    } = this.#pending;
    this.#link.send({
      type: 'act',
      id: request,
      table: this.#id,
      action: { type: 'move', decision, move, then },
    });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'hello') this.#watch();
    else if (message.type === 'reply')
      this.#previews.get(message.id)?.((message.result as { preview: unknown }).preview);
    else if (message.type === 'refused') this.#refused(message);
    else if (message.type === 'room' && message.room.id === this.#id) this.#roomChanged(message);
    else if (message.type === 'snapshot' && message.table === this.#id) this.#snapshot(message);
    else if (message.type === 'update' && message.table === this.#id) this.#update(message);
  }

  #refused({ id, table, error }: { id?: number; table?: string; error: Problem }): void {
    if (id == null) {
      if (table === this.#id) this.#watchRefused(new ApiError(error));
    } else if (id === this.#pending?.request) {
      this.#pending = null;
      this.#stage.onRefusal(new ApiError(error));
      if (error.code === 'stale_decision') this.#watch();
      this.#publish();
    } else {
      this.#previews.get(id)?.(null);
    }
  }

  #watchRefused(error: ApiError): void {
    if (error.code === 'not_your_seat') this.#wantedSeat = undefined;
    if (PASSING_FAULTS.includes(error.code))
      this.#retry = setTimeout(() => this.#watch(), RETRY_MS);
    else this.#publish({ error });
  }

  #readClocks(clocks: Clocks | undefined): void {
    this.#clocks = clocks ? { ...clocks, at: Date.now() } : null;
  }

  #roomChanged({ room, clocks }: Message<'room'>): void {
    this.#readClocks(clocks);
    // A game that everyone has left ends with no last move.
    if (room.status === 'over' && this.#position) {
      this.#position = { ...this.#position, toMove: [], takeback: [], decision: null };
    }
    this.#publish({ room });
  }

  #snapshot({
    room,
    seat = null,
    seq,
    view,
    events,
    to_move,
    decision = null,
    takeback = [],
    clocks,
  }: Message<'snapshot'>): void {
    this.#readClocks(clocks);
    this.#awaitingSnapshot = false;
    if (room.status === 'waiting') return this.#publish({ room, error: null });

    const before = this.#position;
    const sameViewer = before?.seat === seat;
    if (before && !sameViewer && events.length < seq && this.#wantedSeat === undefined) {
      // The log that is shown was another viewer's, and these events do not replace all of it.
      this.#position = null;
      return this.#watch();
    }
    this.#position = { seat, seq, view, toMove: to_move, takeback, decision };
    this.#wantedSeat = room.my_seats.length > 1 ? (seat ?? undefined) : undefined;

    // A decision that is still open never got its move; sending it again is safe in any case.
    if (this.#pending?.decision === decision?.id) this.#sendPending();
    else this.#pending = null;

    if (sameViewer && before.seq === seq && JSON.stringify(before.view) === JSON.stringify(view)) {
      return this.#publish({ room, error: null });
    }
    const unshown = this.#queue.clear();
    const earlier = sameViewer ? this.state.get().log : [];
    const changes = { room, seat, error: null, ...(sameViewer ? {} : { myTurn: false }) };
    if (!before && seq <= OPENING_EVENTS) {
      this.state.set({ ...this.state.get(), ...changes, log: [], frame: null });
      return this.#queue.push([{ view, events }]);
    }
    // A snapshot that was not asked for repeats the events that are already known.
    const news = sameViewer
      ? events.slice(Math.max(0, events.length - (seq - before.seq)))
      : events;
    const log = this.#logged(earlier, [...(sameViewer ? unshown : []), { view, events: news }]);
    this.#publish({ ...changes, log, frame: this.#numbered({ view, events: [] }) });
  }

  #update({
    seq,
    frames,
    to_move,
    decision = null,
    takeback = [],
    clocks,
  }: Message<'update'>): void {
    this.#readClocks(clocks);
    const position = this.#position;
    if (this.#awaitingSnapshot) return;
    const count = frames.reduce((sum, frame) => sum + frame.events.length, 0);
    if (!position || position.seq + count !== seq) return this.#watch();

    let { view } = position;
    const queued = frames.map(({ events, patch }): QueuedFrame => ({
      events,
      view: (view = applyPatch(view, patch)),
    }));
    this.#position = { ...position, seq, view, toMove: to_move, takeback, decision };

    const pending = this.#pending;
    if (
      pending &&
      pending.decision === position.decision?.id &&
      pending.decision !== decision?.id
    ) {
      const [frame] = queued;
      if (frame) frame.settles = pending;
      else this.#pending = null;
    }
    this.#queue.push(queued);
    if (this.#stage.hidden()) this.#queue.skip();
    else this.#publish();
  }

  #show(frames: QueuedFrame[]): void {
    if (frames.some((frame) => frame.settles === this.#pending)) this.#pending = null;
    const last = frames.at(-1);
    if (!last) return this.#publish();
    this.#publish({ frame: this.#numbered(last), log: this.#logged(this.state.get().log, frames) });
  }

  #numbered({ view, events }: Frame): TableState['frame'] {
    return { view, events: gameEvents(events), number: (this.state.get().frame?.number ?? 0) + 1 };
  }

  #logged(log: readonly LogEntry[], frames: Frame[]): LogEntry[] {
    const entries = frames.flatMap(({ view, events }) =>
      events.map((event) => ({ id: ++this.#logCount, event, view })),
    );
    return [...log, ...entries].slice(-LOG_LENGTH);
  }

  #publish(changes: Partial<TableState> = {}): void {
    const state = { ...this.state.get(), ...changes };
    const decision = state.room?.paused ? null : (this.#position?.decision ?? null);
    const stoodIn = state.room?.seats[state.seat ?? -1]?.stand_in;
    const current = this.#queue.length === 0;
    this.state.set({
      ...state,
      behind: this.#queue.length,
      resting: this.#queue.resting,
      toMove: this.#position?.toMove ?? [],
      decision: current && !this.#pending ? decision : null,
      pending: this.#pending?.moves ?? NO_MOVES,
      myTurn: decision !== null && !stoodIn && (current || state.myTurn),
      mayTakeBack:
        this.#position?.takeback.some((seat) => state.room?.my_seats.includes(seat)) ?? false,
      seq: this.#position?.seq ?? 0,
      clocks: this.#clocks,
    });
  }
}
