// Its defaults: state in memory, and patches every 50 ms. A view keeps each hand to its own seat.

import { type Client, Room, Server } from '@colyseus/core';
import { schema, StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { HOST } from '../program.ts';
import { act, deal, EMPTY_SEAT, NEW_GAME, SEATS } from './hearts.ts';

const Seat = schema({
  hand: { type: 'string', view: true },
  passed: { type: 'string', view: true },
  cards: 'uint8',
  passing: 'boolean',
  points: 'uint8',
  total: 'uint16',
});

const State = schema({
  seats: [Seat],
  handNumber: 'uint8',
  turn: 'int8',
  trick: 'string',
  lastTrick: 'string',
  heartsBroken: 'boolean',
  moves: 'uint16',
});

class HeartsRoom extends Room<InstanceType<typeof State>> {
  override onCreate() {
    this.maxClients = SEATS.length;
    this.state = new State().assign(NEW_GAME);
    this.state.seats.push(...SEATS.map(() => new Seat().assign(EMPTY_SEAT)));
    deal(this.state);
    this.onMessage('act', (client, cards: string) => {
      if (!act(this.state, client.userData as number, cards)) client.error(400, 'illegal move');
    });
  }

  override onJoin(client: Client) {
    const seat = this.clients.length - 1;
    client.userData = seat;
    client.view = new StateView();
    for (const own of this.state.seats.slice(seat, seat + 1)) client.view.add(own);
  }
}

process.on('SIGUSR2', () => gc?.());
// By default it drops a client that has not answered for nine seconds, as a loaded one may not.
const transport = new WebSocketTransport({ pingInterval: 20_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('hearts', HeartsRoom);
await server.listen(Number(process.argv[2]), HOST);
