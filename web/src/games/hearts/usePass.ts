import { useState } from 'react';
import { playSound } from '../../ui';
import type { Props } from './Board';
import { PASS_SIZE } from './hand';

export interface Pass {
  /** The three places on the table, each with its card or empty. */
  places: (string | null)[];
  /** The cards picked here and not yet sent. */
  picked: string[];
  /** How many are still to pick. */
  missing: number;
  toggle(card: string): void;
  clear(): void;
  send(): void;
}

/**
 * Picks a pass and sends it as one move. The server takes a pass card by card, so another device
 * may have made part of it: those cards are in `view.passed`, and cannot be taken back.
 */
export function usePass({ view, choices, onMove }: Props): Pass {
  const [draft, setDraft] = useState<{ hand: number; places: (string | null)[] } | null>(null);
  const drafted = draft?.hand === view.hand ? draft.places : [];
  const places = Array.from({ length: PASS_SIZE }, (_, place) => drafted[place] ?? null);
  for (const card of view.passed.filter((card) => !places.includes(card))) {
    const yielding = places.findLastIndex(
      (other) => other === null || !view.passed.includes(other),
    );
    places[places.includes(null) ? places.indexOf(null) : yielding] = card;
  }
  const picked = places.filter(
    (card): card is string => card !== null && !view.passed.includes(card),
  );

  return {
    places,
    picked,
    missing: places.filter((card) => card === null).length,
    toggle(card) {
      if (!choices.includes(`pass ${card}`)) return;
      const place = places.indexOf(picked.includes(card) ? card : null);
      playSound(place < 0 ? 'refuse' : 'select');
      if (place >= 0)
        setDraft({
          hand: view.hand,
          places: places.with(place, picked.includes(card) ? null : card),
        });
    },
    clear() {
      if (choices.length > 0) setDraft(null);
    },
    send() {
      const [first, ...rest] = picked.map((card) => `pass ${card}`);
      if (first) onMove(first, ...rest);
    },
  };
}
