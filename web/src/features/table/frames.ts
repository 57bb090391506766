/** One step of a game as a viewer sees it. */
export interface Frame {
  view: unknown;
  events: readonly unknown[];
}

/** Up to this many waiting frames are shown at their full length. */
const COMFORTABLE = 8;
/** With more than this waiting, the player would rather see the present. */
const HOPELESS = 120;

/** Shows frames one after another, each for its time, so that a burst of moves can be followed. */
export class FrameQueue<Item extends Frame> {
  #waiting: Item[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #pace: (frame: Item) => number;
  readonly #show: (frames: Item[]) => void;

  /**
   * `show` gets one frame, or several when they are skipped, or none when the last has had its time.
   */
  constructor(pace: (frame: Item) => number, show: (frames: Item[]) => void) {
    this.#pace = pace;
    this.#show = show;
  }

  get length(): number {
    return this.#waiting.length;
  }

  /** Whether the last frame has had its time. */
  get resting(): boolean {
    return this.#timer === undefined;
  }

  push(frames: Item[]): void {
    this.#waiting.push(...frames);
    if (this.length > HOPELESS) this.skip();
    else if (this.resting) this.#advance();
  }

  skip(): void {
    this.#show(this.clear());
  }

  /** Stops, and hands back the frames that were not shown. */
  clear(): Item[] {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#waiting.splice(0);
  }

  #advance(): void {
    this.#timer = undefined;
    const frame = this.#waiting.shift();
    if (!frame) return this.#show([]);
    const haste = Math.max(1, this.length / COMFORTABLE);
    const hold = this.#pace(frame) / haste;
    if (hold > 0 || this.length > 0) this.#timer = setTimeout(() => this.#advance(), hold);
    this.#show([frame]);
  }
}
