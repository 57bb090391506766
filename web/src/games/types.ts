/** What a game's folder gives the shell, and what the shell gives its board. */
import type { TFunction } from 'i18next';
import type { ComponentType, ReactNode } from 'react';
import type { Level } from '../api/types';
import type { Looks } from '../ui/looks';
import type { Language } from '../ui/preferences';
import type { SoundName } from '../ui/sound';

export type { Level, SoundName };
export type Localized = Record<Language, string>;

/** Whoever holds a seat. Bots have names too. */
export interface Player {
  name: string;
  bot: Level | null;
  online: boolean;
  /** Not online, but was a moment ago. */
  reconnecting?: boolean;
  seat?: number;
  /** The account in the seat, if a person holds it. With `bot` as well, the bot stands in for them. */
  id?: string | null;
  /** The person's chosen picture, which `<Avatar>` draws. */
  avatar?: string;
  /** The cosmetics that the person has put on. */
  looks?: Looks;
  /** In ranked play, for `<Rating>`. */
  rated?: { rating: number; provisional: boolean } | null;
  /** Tells apart seats that have no face of their own: bots, and people who share a device. */
  tint?: number;
}

/** The default export of a game's `index.ts`. Keep it small: the front page loads it. */
export interface GameEntry {
  id: string;
  name: Localized;
  tagline: Localized;
  /** SVG art, 4:3. It may be on a page several times. */
  Cover: ComponentType;
  load(): Promise<AnyGameModule>;
}

export interface GameModule<View, Event, Choice, Preview = never> {
  Board: ComponentType<BoardProps<View, Event, Choice, Preview>>;
  /** The rules page, below a title that the shell gives. Also shown in a dialog at the table. */
  Rules: ComponentType;
  /** An event as a sentence for the log and the live region; null leaves it out. */
  describe(event: Event, context: DescribeContext<View>): Description | null;
  study: Study<View>;
  /** Milliseconds that a frame stays up before the next may replace it. */
  pace(events: readonly Event[], view: View): number;
  sound?(event: Event, seat: number | null): SoundName | null;
  /** Where on the board a move begins: `square:e5` is whatever has `data-square="e5"`. */
  pointAt?(move: string): string[];
  /** Score sheet or standings, on paper about 270px wide: beside the log, and in the result. */
  Sheet?: ComponentType<SheetProps<View>>;
  /** A seat's pick in the waiting room, such as a faction. */
  Picker?: ComponentType<PickerProps>;
  /** The name of a pick, on its seat. */
  PickName?: ComponentType<PickNameProps>;
  /** Options with more values than the server lists, such as players' maps, by key. */
  ownOptions?: Record<string, OwnOption>;
  /** The assets that a view refers to. They are in the query cache before any of it is drawn. */
  assets?(view: View): string[];
}

/** What replays, reviews, hints and insight need of a game. */
export interface Study<View> {
  /** A move's text as an instruction, such as "Play the queen of spades". The view is the one before it. */
  describeMove(move: string, context: DescribeContext<View>): Description;
  /** The spectator's view, with the secrets that the board can draw filled in. */
  reveal?(all: Disclosure<View>): View;
  /** One seat's secrets that the board cannot draw, for a strip below it. */
  Secrets?: ComponentType<SecretsProps<View>>;
}

/** All that there is to know at one step of a replay. */
export interface Disclosure<View> {
  /** A spectator's. */
  view: View;
  /** Each seat's own view. */
  seats: readonly View[];
  /** The record's. */
  deal: unknown;
}

export interface SecretsProps<View> {
  all: Disclosure<View>;
  seat: number;
  players: readonly Player[];
}

/**
 * A module with its types forgotten. The shell only carries a game's values from the server
 * to that game's own code, and never looks inside them.
 */
export interface AnyGameModule {
  Board: unknown;
  Rules: ComponentType;
  describe(event: never, context: never): Description | null;
  pace(events: never, view: never): number;
}

export interface DescribeContext<View> {
  /** Bound to the game's namespace. */
  t: TFunction;
  players: readonly Player[];
  seat: number | null;
  /** The latest view, which may be later than the event. */
  view: View;
  teamNames?: readonly string[];
}

export interface Description {
  text: string;
  art?: ReactNode;
}

export interface BoardProps<View, Event, Choice, Preview = never> {
  view: View;
  /** Of the frame being shown, to animate; the view alone is enough to draw. */
  events: readonly Event[];
  /** Changes with every frame. */
  seq: number;
  /** Empty while waiting, watching, catching up, or with a move pending. */
  choices: readonly Choice[];
  seat: number | null;
  /** By seat. */
  players: readonly Player[];
  teamNames: readonly string[];
  /** Moves sent and not yet answered: show their effect at once. */
  pending: readonly string[];
  /** The position is only being looked at, as in a replay: ask nothing of the seat that it is seen from. */
  still?: boolean;
  /** The player wants a second tap before a move is sent. */
  confirmMoves: boolean;
  /** An illegal move may be sent: the shell shows the server's reason, from `refusals.<code>`. */
  onMove(move: string, ...then: string[]): void;
  /** Worked out by the server. */
  preview(move: string): Promise<Preview | null>;
}

export interface SheetProps<View> {
  view: View;
  players: readonly Player[];
  seat: number | null;
  teamNames: readonly string[];
}

export interface OwnOptionProps {
  /** The values that the server lists. */
  values: readonly string[];
  value: string;
  options: Readonly<Record<string, unknown>>;
  /** Leave out what players have made. */
  builtIn?: boolean;
}

export interface OwnOption {
  /** The `<option>`s of the form's list. */
  Values: ComponentType<OwnOptionProps>;
  /** The name of the value that a table has. */
  Name: ComponentType<OwnOptionProps>;
}

export interface PickerProps {
  options: Readonly<Record<string, unknown>>;
  picks: string[];
  value: string | null;
  onPick(pick: string | null): void;
}

export interface PickNameProps extends Pick<PickerProps, 'options'> {
  pick: string;
}
