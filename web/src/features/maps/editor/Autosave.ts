import { ApiError } from '../../../api/errors';
import { recall, remember } from '../../../ui/storage';
import { Store } from '../../../ui/store';
import type { MapFile } from './rings';

const PAUSE_MS = 800;
const RETRY_MS = 5000;

export type Saving =
  | { status: 'saved' | 'saving' }
  /** The work is kept in this browser, and sent again. */
  | { status: 'failed'; error: unknown }
  /** The draft has been saved from elsewhere, as this revision. */
  | { status: 'conflict'; revision: number };

interface Draft {
  file: MapFile;
  revision: number;
}

/** Sends a draft, and gives its new revision. */
type Send = (draft: Draft) => Promise<number>;

/** Saves a draft whenever its author pauses. What the server does not have yet stays in this browser. */
export class Autosave extends Store<Saving> {
  readonly #key: string;
  readonly #send: Send;
  #stored: MapFile;
  #wanted: MapFile;
  #revision: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue = Promise.resolve(true);

  constructor(id: string, stored: Draft, send: Send) {
    super({ status: 'saved' });
    this.#key = `draft.${id}`;
    this.#send = send;
    const { file, revision } = recall(this.#key, stored);
    [this.#stored, this.#wanted, this.#revision] = [stored.file, file, revision];
  }

  /** The latest work, which may be from a visit that ended before it was sent. */
  get file(): MapFile {
    return this.#wanted;
  }

  want(file: MapFile): void {
    const { status } = this.get();
    if (file === this.#wanted && (file === this.#stored || status !== 'saved')) return;
    this.#wanted = file;
    if (status === 'saved') this.set({ status: 'saving' });
    this.#later(PAUSE_MS);
  }

  #later(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), delay);
  }

  /** Saves now, and says whether the server has it all. */
  flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#keep();
    return (this.#queue = this.#queue.then(() => this.#save()));
  }

  #keep(): void {
    const unsent = { file: this.#wanted, revision: this.#revision };
    remember(this.#key, this.#wanted === this.#stored ? {} : unsent);
  }

  async #save(): Promise<boolean> {
    if (this.get().status === 'conflict') return false;
    const file = this.#wanted;
    try {
      if (file !== this.#stored)
        this.#revision = await this.#send({ file, revision: this.#revision });
    } catch (error) {
      const refusal = error instanceof ApiError ? error : null;
      const { revision } = (refusal?.details ?? {}) as { revision?: number };
      this.set(
        revision === undefined ? { status: 'failed', error } : { status: 'conflict', revision },
      );
      // Sending the same again cannot mend these.
      if (!['stale_draft', 'bad_map', 'map_not_found'].includes(refusal?.code ?? ''))
        this.#later(RETRY_MS);
      return false;
    }
    this.#stored = file;
    this.#keep();
    this.set({ status: file === this.#wanted ? 'saved' : 'saving' });
    return true;
  }

  /** Settles a conflict for the work in this page. */
  overwrite(revision: number): void {
    this.#revision = revision;
    this.set({ status: 'saving' });
    void this.flush();
  }

  /** Settles a conflict for the server's draft, which must then be fetched. */
  discard(): void {
    this.#wanted = this.#stored;
    this.#keep();
  }

  /** Saves once more, and tries no further: the next visit takes up whatever is left. */
  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#timer);
  }
}
