/** The move that the player is putting together. What is allowed is read off the server's choices alone. */
import { useRef, useState } from 'react';
import { playSound } from '../../ui';
import type { BoardProps } from '../types';
import { count, covers, NO_TOKENS, same, total, withCount } from './gems';
import type { Choice, Event, Gem, Offer, Tokens, View } from './types.gen';

export type GemsBoardProps = BoardProps<View, Event, Choice>;

/** What the panel is open on. */
export type Subject = { offer: Offer; deck?: undefined } | { deck: number; offer?: undefined };

interface Draft {
  /** The decision that it was begun for. */
  moment: string;
  tokens: Tokens;
  noble?: string;
  /** Why the last tap did nothing, as a key of the texts. */
  objection?: string;
}

export type Turn = ReturnType<typeof useTurn>;

export function useTurn({ view, seat, choices, pending, confirmMoves, onMove }: GemsBoardProps) {
  const moment = `${view.turns} ${view.phase}`;
  const blank: Draft = { moment, tokens: NO_TOKENS };
  const [begun, setDraft] = useState(blank);
  const draft = begun.moment === moment ? begun : blank;
  const [opened, setOpened] = useState<{ card?: string; deck?: number }>({});
  const [sent, setSent] = useState<{ moment: string; choice: Choice }>();
  const dock = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement>(null);

  const gathering = choices.filter(({ kind }) => kind === 'take' || kind === 'return');
  const offer = offersTo(view, seat).find(({ face }) => face.id === opened.card);
  const deck = opened.deck && view.decks[opened.deck - 1] ? opened.deck : undefined;
  const subject: Subject | undefined = offer ? { offer } : deck ? { deck } : undefined;

  function send(choice: Choice) {
    setSent({ moment, choice });
    setDraft(blank);
    setOpened({});
    // The button that was pressed is about to go.
    dock.current?.focus();
    onMove(choice.move);
  }

  /** Whether some legal take or return has one more of this gem than is picked. */
  function canPick(gem: Gem): boolean {
    const more = withCount(draft.tokens, gem, count(draft.tokens, gem) + 1);
    return gathering.some(({ tokens }) => covers(tokens, more));
  }

  function objectionTo(gem: Gem): string | undefined {
    if (choices.length === 0)
      return seat === null || view.turn === seat ? undefined : 'prompt.notYourTurn';
    if (view.phase === 'returning') return undefined;
    if (view.phase === 'choosing') return 'refusals.must_choose_noble';
    if (gem === 'gold') return 'refusals.gold_not_taken';
    if (count(view.bank, gem) === 0) return 'refusals.pile_empty';
    if (count(draft.tokens, gem) === 0) return 'refusals.bad_take';
    return total(draft.tokens) === 1 ? 'refusals.pile_too_small' : undefined;
  }

  return {
    dock,
    subject,
    picked: draft.tokens,
    pickedNoble: draft.noble,
    objection: draft.objection,
    /** The choice that the picked tokens or noble amount to. */
    ready: draft.noble
      ? choices.find(({ noble }) => noble === draft.noble)
      : gathering.find(({ tokens }) => same(tokens, draft.tokens)),
    /** Sent, and not yet in the view. */
    underway: pending.length > 0 && sent?.moment === moment ? sent.choice : undefined,
    send,
    canPick,

    /** Picks one more of a gem if that can be; if not, puts back those of it that were picked. */
    pick(gem: Gem) {
      const allowed = canPick(gem);
      const tokens = withCount(draft.tokens, gem, allowed ? count(draft.tokens, gem) + 1 : 0);
      playSound(same(tokens, draft.tokens) ? 'refuse' : 'select');
      setDraft({ moment, tokens, objection: allowed ? undefined : objectionTo(gem) });
      setOpened({});
    },

    pickNoble(choice: Choice) {
      if (confirmMoves) setDraft({ ...blank, noble: choice.noble });
      else send(choice);
      setOpened({});
    },

    /** Opens the panel on a card or a deck, or closes it if it is open on that one. */
    open(what: typeof opened, by: HTMLElement) {
      opener.current = by;
      playSound('select');
      setOpened(what.card === opened.card && what.deck === opened.deck ? {} : what);
      if (view.phase === 'acting') setDraft(blank);
    },

    /** Closes the panel, or else drops what is picked. */
    cancel() {
      if (dock.current?.contains(document.activeElement))
        (subject ? opener : dock).current?.focus();
      if (!subject) setDraft(blank);
      setOpened({});
    },
  };
}

function offersTo(view: View, seat: number | null): Offer[] {
  const reserved = seat === null ? [] : (view.seats[seat]?.reserved ?? []);
  return [...view.market.flat(), ...reserved.map((held) => held?.card)].filter(
    (offer) => offer != null,
  );
}
