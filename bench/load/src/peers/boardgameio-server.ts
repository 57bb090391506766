// Its default store, in memory. Undo is off, and the game keeps its own turn, which both save it work.

import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { HOST } from '../program.ts';
import { act, deal, EMPTY_SEAT, type Hearts, NEW_GAME, SEATS } from './hearts.ts';

// Its parts are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } =
  require('boardgame.io/core') as typeof import('boardgame.io/dist/types/packages/core.js');
const { Server } =
  require('boardgame.io/server') as typeof import('boardgame.io/dist/types/packages/server.js');

const hearts: Game<Hearts> = {
  name: 'hearts',
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup() {
    const game = { ...NEW_GAME, seats: SEATS.map(() => ({ ...EMPTY_SEAT })) };
    deal(game);
    return game;
  },
  moves: {
    act: {
      client: false,
      redact: true,
      move: ({ G, playerID }, cards: string) =>
        act(G, Number(playerID), cards) ? undefined : INVALID_MOVE,
    },
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    seats: Array.from(G.seats, (seat, at) =>
      String(at) === playerID ? seat : { ...seat, hand: '', passed: '' },
    ),
  }),
};

process.on('SIGUSR2', () => gc?.());
// It hands `port` to Node's `listen`, which is the only way to keep it on loopback.
const port = { port: Number(process.argv[2]), host: HOST } as unknown as number;
await Server({ games: [hearts], origins: [] }).run({ port });
