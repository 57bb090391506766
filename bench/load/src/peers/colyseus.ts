import { Client, type Room } from 'colyseus.js';
import { type Table, Waiter } from '../contender.ts';
import { HOST } from '../program.ts';
import { type Hearts, randomMove, SEATS } from './hearts.ts';
import { peer } from './site.ts';

async function open(port: number): Promise<Table> {
  const client = new Client(`ws://${HOST}:${port}`);
  const waiter = new Waiter();
  const rooms: Room<Hearts>[] = [];
  let id = '';
  for (const seat of SEATS) {
    const room = await (seat === 0 ? client.create<Hearts>('hearts') : client.joinById<Hearts>(id));
    room.onStateChange(waiter.news);
    room.onLeave(waiter.fail);
    room.onError((_, message) => waiter.fail(message));
    await waiter.until(() => Boolean(room.state?.seats?.[seat]?.hand));
    rooms.push(room);
    id = room.roomId;
  }
  let done = 0;
  return {
    async move() {
      const { seat, cards } = randomMove(rooms.map((room) => room.state));
      rooms[seat]?.send('act', cards);
      await waiter.until(() => rooms.every((room) => room.state.moves > done));
      done++;
    },
    kept: () =>
      client.joinById(id).then(
        () => done,
        () => 0,
      ),
    close: () => rooms.forEach((room) => room.connection.close()),
  };
}

export const colyseus = peer('Colyseus', new URL('colyseus-server.ts', import.meta.url), open);
