import { createContext, use } from 'react';
import type { BoardProps } from '../../types';
import type { Choice, Event, Preview, View } from '../types.gen';
import type { Words } from '../words/Words';
import type { Offer, Selection } from './orders';
import type { Underway } from './underway';

export type ErasBoardProps = BoardProps<View, Event, Choice, Preview>;

export type Panel =
  | { type: 'cards' | 'tech' | 'build' | 'powers' | 'territories' | 'luck' }
  | { type: 'empire'; seat: number }
  | { type: 'territory'; territory: number };

/** What every part of the board draws from and acts through. */
export interface Table extends ErasBoardProps {
  words: Words;
  /** Whether it is this seat's turn. */
  myTurn: boolean;
  selection: Selection;
  offer: Offer;
  underway: Underway;
  select(selection: Selection): void;
  /** As a tap on the map. */
  pick(territory: number | null): void;
  open(panel: Panel | null): void;
  /** A territory as moves spell it. */
  idOf(territory: number): string;
  /** Sends a move that `finishes` its phase, and ends the phase too if nothing else is left in it. */
  send(move: string, finishes?: boolean): void;
  /** Whether the phase offers nothing but its usual order. */
  onlyUsualOrder: boolean;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('A part of the board is drawn outside it.');
  return table;
}
