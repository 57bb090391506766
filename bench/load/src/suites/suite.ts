import type { Sheet } from '../sheet.ts';

export interface Plan {
  /** How long each measured load lasts. */
  seconds: number;
  /** How long the churn lasts. */
  minutes: number;
  /** The names of the contenders to run, or none for all. */
  only: string[];
}

/** One round of some measurements. */
export type Suite = (sheet: Sheet, plan: Plan) => Promise<void>;

export const BUSY_TABLES = 200;
export const MOVES_A_SECOND = 2000;
/** Long enough for Node to compile what is hot. */
export const WARM_SECONDS = 3;
