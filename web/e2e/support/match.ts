import { expect, type Locator } from '@playwright/test';
import type { Caller, TableRequest } from './caller';
import type { Game } from './games';
import type { Person } from './person';

/** A table of any game with no bots, so that nothing happens at it unless the test does it. */
export class Match {
  readonly game: Game;
  readonly id: string;
  readonly code: string;
  readonly seats: Caller[];

  constructor(game: Game, { id, code }: { id: string; code: string }, seats: Caller[]) {
    this.game = game;
    this.id = id;
    this.code = code;
    this.seats = seats;
  }

  /** A waiting room with these people in its first seats. */
  static async gather(
    game: Game,
    people: Caller[],
    request?: Partial<TableRequest>,
  ): Promise<Match> {
    const [host, ...guests] = people;
    if (!host) throw new Error('a table needs a host');
    const table = await host.createTable({
      game: game.id,
      options: game.options,
      seats: ['me', ...Array<string>(game.seats - 1).fill('open')],
      ...request,
    });
    for (const guest of guests) await guest.api('POST', 'tables/join', { code: table.code });
    return new Match(game, table, people);
  }

  async begin(host = this.seats[0]): Promise<void> {
    await host?.api('POST', `tables/${this.id}/start`, {});
  }

  /** The move that the game's plan has for somebody, if they have a decision. */
  async planned(player: Caller): Promise<{ decision: string; move: string } | null> {
    const { view, seat, decision } = await player.state(this.id);
    return (
      decision && { decision: decision.id, move: this.game.choose(view, decision.moves, seat ?? 0) }
    );
  }

  /** Makes their moves through the API until none of them has one, and gives those moves. */
  async play(...players: Caller[]): Promise<string[]> {
    const made: string[] = [];
    for (let before = -1; before < made.length;) {
      before = made.length;
      for (const player of players) {
        for (let next; (next = await this.planned(player)); made.push(next.move))
          await player.api('POST', `tables/${this.id}/moves`, next);
      }
    }
    return made;
  }

  /** The others move until the game waits for this player alone, or is over. */
  playUpTo(player: Caller): Promise<string[]> {
    return this.play(...this.seats.filter((other) => other !== player));
  }

  /** The game goes on until this player has had a turn, and waits for the others. */
  async playPast(player: Caller): Promise<void> {
    await this.playUpTo(player);
    await this.play(player);
  }

  async playOut(): Promise<void> {
    await this.play(...this.seats);
    expect((await this.seats[0]?.state(this.id))?.status).toBe('over');
  }

  /** Puts the planned move together on a page, and gives the control whose press sends it. */
  async draft(person: Person): Promise<Locator> {
    await person.expectCurrent();
    return this.game.draft(person, (await this.planned(person))?.move ?? '');
  }

  /** Makes the planned move through a page, and waits until the server has it. */
  async move(person: Person): Promise<void> {
    await this.send(person, await this.draft(person));
  }

  async send(person: Person, control: Locator): Promise<void> {
    const open = async () => (await person.state(this.id)).decision?.id;
    const decision = await open();
    await person.press(control);
    await expect.poll(open, { intervals: [30, 100] }).not.toBe(decision);
  }
}
