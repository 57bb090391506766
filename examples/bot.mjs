// A bot that plays at a Parlor site through its API. It needs Node.js 20 and nothing else.
//
//   PARLOR_TOKEN=… node bot.mjs SITE [JOINCODE]
//
// With a join code it takes a seat at that table. Without one it plays a hand of Hearts against three of the site's bots.
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * @typedef {{ trick: { card: string }[] }} HeartsView
 * @typedef {{ game: string, outcome: { ranks: number[], scores: number[] } | null }} Room
 * @typedef {{ id: string, moves: string[] }} Decision
 * @typedef {{ status: string, seat: number | null, room: Room, view: unknown, decision: Decision | null }} Table
 */

const [site, code] = process.argv.slice(2);
const token = process.env.PARLOR_TOKEN;
const POLL_MS = 200;

/** Picks one of the legal moves. @param {Table} table @param {string[]} moves */
function choose({ room, view }, moves) {
  if (room.game !== 'hearts') return moves[Math.floor(Math.random() * moves.length)];

  // Cards and moves both end in a rank and a suit: `QS`, `pass QS`, `play QS`.
  const rank = (/** @type {string} */ text) => '23456789TJQKA'.indexOf(text.slice(-2, -1));
  const suit = (/** @type {string} */ text) => text.slice(-1);
  const highestFirst = moves.toSorted((a, b) => rank(b) - rank(a));
  const [highest, lowest] = [highestFirst[0], highestFirst[moves.length - 1]];
  const trick = /** @type {HeartsView} */ (view).trick.map(({ card }) => card);
  if (highest.startsWith('pass')) return highest;
  if (trick.length === 0) return lowest;

  const led = suit(trick[0]);
  if (suit(highest) !== led) return moves.includes('play QS') ? 'play QS' : highest;
  const winning = Math.max(...trick.filter((card) => suit(card) === led).map(rank));
  return highestFirst.find((move) => rank(move) < winning) ?? lowest;
}

/** Calls a route; with a body, by POST. @param {string} path @param {object} [body] */
async function call(path, body) {
  const response = await fetch(`${site.replace(/\/$/, '')}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  // A move gets 409 if the game has gone on without it, as after a timeout. The next look at the table sets that right.
  if (response.ok || (response.status === 409 && path.endsWith('/moves'))) return answer;
  throw new Error(`${answer.error.code}: ${answer.error.message}`);
}

async function play() {
  if (!site || !token) throw new Error('usage: PARLOR_TOKEN=… node bot.mjs SITE [JOINCODE]');
  const seats = ['me', 'bot:beginner', 'bot:easy', 'bot:normal'];
  const { id } = code
    ? await call('tables/join', { code })
    : await call('tables', { game: 'hearts', options: { hands: 1 }, seats, start: true });

  for (;;) {
    /** @type {Table} */
    const table = await call(`tables/${id}?moves=all`);
    const { status, seat, room, decision } = table;
    if (seat === null) throw new Error('that table has no open seat');
    if (status === 'over') return { table: id, seat, outcome: room.outcome };
    if (decision) await call(`tables/${id}/moves`, { decision: decision.id, move: choose(table, decision.moves) });
    // Asking again is simplest. The socket would tell of each change at once.
    await sleep(decision ? 0 : POLL_MS);
  }
}

try {
  console.log(JSON.stringify(await play()));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
