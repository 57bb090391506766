/** The games that this client can draw: every folder here with an `index.ts`. */
import i18next from 'i18next';
import { use } from 'react';
import { usePreferences } from '../ui/preferences';
import type { GameEntry, GameModule } from './types';

/** A game as the shell sees it: values pass from the server to the game's code unread. */
export type OpaqueGame = GameModule<unknown, unknown, unknown, unknown>;

export const gameEntries = Object.values(
  import.meta.glob<GameEntry>('./*/index.ts', { eager: true, import: 'default' }),
);
const requests = new Map<string, Promise<OpaqueGame>>();
const arrived = new Map<string, OpaqueGame>();

export function findGame(id: string | undefined): GameEntry | undefined {
  return gameEntries.find((entry) => entry.id === id);
}

async function fetchGame(entry: GameEntry): Promise<OpaqueGame> {
  const [module] = await Promise.all([entry.load(), i18next.loadNamespaces(entry.id)]);
  arrived.set(entry.id, module as OpaqueGame);
  return module as OpaqueGame;
}

/** Fetches a game's code and texts, once. */
export function loadGame(entry: GameEntry): Promise<OpaqueGame> {
  const request = requests.get(entry.id) ?? fetchGame(entry);
  requests.set(entry.id, request);
  return request;
}

export function loadedGame(entry: GameEntry): OpaqueGame | undefined {
  return arrived.get(entry.id);
}

/** Suspends until the game's code has arrived. */
export function useGameModule(entry: GameEntry): OpaqueGame {
  return use(loadGame(entry));
}

export function useGameText(entry: GameEntry): { name: string; tagline: string } {
  const { language } = usePreferences();
  return { name: entry.name[language], tagline: entry.tagline[language] };
}
