// It speaks boardgame.io's socket.io messages directly. The real client would run the game in each
// of thousands of stores, and so be too slow to keep the server busy.

import { once } from 'node:events';
import WebSocket from 'ws';
import { type Table, Waiter } from '../contender.ts';
import { call } from '../http.ts';
import { HOST } from '../program.ts';
import { type Hearts, randomMove, SEATS } from './hearts.ts';
import { peer } from './site.ts';

interface State {
  G: Hearts;
  _stateID: number;
}

const EVENT = '42/hearts,';

async function open(port: number): Promise<Table> {
  const { matchID } = (
    await call<{ matchID: string }>(port, '/games/hearts/create', { numPlayers: 4 })
  ).body;
  const path = `/games/hearts/${matchID}`;
  const waiter = new Waiter();
  const states: State[] = [];

  async function sit(seat: number) {
    const playerID = String(seat);
    const joined = await call<{ playerCredentials: string }>(port, `${path}/join`, {
      playerID,
      playerName: 'Player',
    });
    const credentials = joined.body.playerCredentials;
    const socket = new WebSocket(`ws://${HOST}:${port}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event: unknown[]) => socket.send(EVENT + JSON.stringify(event));
    socket.on('close', waiter.fail).on('error', waiter.fail);
    socket.on('message', (data) => {
      const text = String(data);
      if (text.startsWith(EVENT)) {
        const [event, , body] = JSON.parse(text.slice(EVENT.length)) as [
          string,
          string,
          State & { state: State },
        ];
        if (event === 'sync' || event === 'update')
          states[seat] = event === 'sync' ? body.state : body;
        waiter.news();
      } else if (text === '2') socket.send('3');
      else if (text.startsWith('0')) socket.send('40/hearts,');
      else if (text.startsWith('40')) emit('sync', matchID, playerID, credentials, 4);
    });
    await once(socket, 'open');
    await waiter.until(() => seat in states);
    const play = (cards: string) => {
      const payload = { type: 'act', args: [cards], playerID, credentials };
      emit('update', { type: 'MAKE_MOVE', payload }, states[seat]?._stateID, matchID, playerID);
    };
    return { socket, play };
  }

  const seats: Awaited<ReturnType<typeof sit>>[] = [];
  for (const seat of SEATS) seats.push(await sit(seat));
  let done = 0;
  return {
    async move() {
      const { seat, cards } = randomMove(states.map((state) => state.G));
      seats[seat]?.play(cards);
      await waiter.until(() => states.every((state) => state.G.moves > done));
      done++;
    },
    kept: () =>
      call(port, path).then(
        () => done,
        () => 0,
      ),
    close: () => seats.forEach(({ socket }) => socket.terminate()),
  };
}

export const boardgameIo = peer(
  'boardgame.io',
  new URL('boardgameio-server.ts', import.meta.url),
  open,
);
