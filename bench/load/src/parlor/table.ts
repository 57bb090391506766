import { shuffled, type Table, Waiter } from '../contender.ts';
import type { Message, Player } from './player.ts';

interface Seat {
  player: Player;
  shown?: Message;
  /** Its `seq` after each of its own moves. */
  acknowledged: number[];
}

export class ParlorTable implements Table {
  readonly #waiter = new Waiter();
  readonly #seats: Seat[];
  #answered = false;

  private constructor(
    readonly id: string,
    players: Player[],
  ) {
    this.#seats = players.map((player) => ({ player, acknowledged: [] }));
  }

  static async open(
    [host, ...others]: Player[],
    options: object = { target: 500 },
  ): Promise<ParlorTable> {
    if (!host) throw new Error('a table needs players');
    const wanted = { game: 'hearts', options, seats: ['me', 'open', 'open', 'open'] };
    const { id, code } = await host.call<{ id: string; code: string }>('tables', wanted);
    for (const player of others) await player.call('tables/join', { code });
    await host.call(`tables/${id}/start`, {});
    const table = new ParlorTable(id, [host, ...others]);
    await Promise.all(
      table.#seats.map((seat) => seat.player.watch(id, (message) => table.#hear(seat, message))),
    );
    await table.#waiter.until(() => table.#seats.every((seat) => seat.shown));
    return table;
  }

  get isOver(): boolean {
    return this.#seats.every((seat) => !seat.shown?.decision);
  }

  async move(): Promise<void> {
    const mover = this.#seats.find((seat) => seat.shown?.decision);
    const decision = mover?.shown?.decision;
    if (!decision) throw new Error('the game is over');
    const [move, ...rest] = shuffled(decision.choices);
    const then = move?.startsWith('pass') ? rest.slice(0, 2) : [];
    const before = this.#seats.map((seat) => seat.shown);
    this.#answered = false;
    mover.player.act(this.id, { type: 'move', decision: decision.id, move, then });
    await this.#waiter.until(
      () => this.#answered && this.#seats.every((seat, at) => seat.shown !== before[at]),
    );
    mover.acknowledged.push(mover.shown?.seq ?? Infinity);
  }

  async kept(): Promise<number> {
    let kept = 0;
    for (const { player, acknowledged } of this.#seats) {
      const stored = await player.call<Message>(`tables/${this.id}`);
      kept += acknowledged.filter((seq) => seq <= stored.seq).length;
    }
    return kept;
  }

  close(): void {
    this.#seats.forEach((seat) => seat.player.hangUp());
  }

  #hear(seat: Seat, message: Message): void {
    if (message.error) return this.#waiter.fail(message.error.message);
    if (message.type === 'reply') this.#answered = true;
    if (message.type === 'snapshot' || message.type === 'update') seat.shown = message;
    this.#waiter.news();
  }
}
