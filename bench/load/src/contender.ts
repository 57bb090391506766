import type { Program } from './program.ts';

/** A kind of server that can host Hearts. */
export interface Contender {
  name: string;
  start(): Promise<Site>;
}

export interface Site {
  /** Every process whose time and memory count. */
  programs: Program[];
  /** A started game to 500 points, with four people on four sockets. */
  open(): Promise<Table>;
  /** Ends the server with SIGKILL, and starts it again on what it has stored. */
  crash(): Promise<void>;
  /** Has the server give back what memory it can. */
  collectGarbage?(): void;
  stop(): Promise<void>;
}

export interface Table {
  /** Plays a card or passes three, at random. It is done when all four seats have been shown that. */
  move(): Promise<void>;
  /** How many of the moves that were done the server still has. */
  kept(): Promise<number>;
  close(): void;
}

/** Lets one task wait until something holds, which is checked whenever there is news. */
export class Waiter {
  #check: (() => void) | undefined;
  #fail: ((error: Error) => void) | undefined;

  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#check = () => holds() && resolve();
      this.#check();
    });
  }

  readonly news = () => this.#check?.();
  readonly fail = (cause: unknown) => this.#fail?.(new Error(String(cause)));
}

export function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}
