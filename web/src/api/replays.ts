/** Short names for the types of history, replays, reviews and insight. */
import type { components } from './schema.gen';

type Schemas = components['schemas'];

export type BotDiagnostics = Schemas['BotDiagnostics'];
export type Insight = Schemas['Insight'];
export type InsightCard = Schemas['InsightCard'];
export type MoveVerdict = Schemas['MoveVerdict'];
export type PastGame = Schemas['PastGame'];
export type PlayOn = Schemas['PlayOn'];
export type Reasoning = Schemas['Reasoning'];
export type Replay = Schemas['Replay'];
export type Review = Schemas['Review'];
export type Story = Schemas['Story'];
export type Track = Schemas['Track'];
