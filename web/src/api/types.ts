/** Short names for the server's generated types. */
import type { components } from './schema.gen';

type Schemas = components['schemas'];

export type Announcement = Schemas['Announcement'];
export type ClientMessage = Schemas['ClientMessage'];
export type Clocks = Schemas['Clocks'];
export type Decision = Schemas['Decision'];
export type GameInfo = Schemas['GameInfo'];
export type Level = Schemas['Level'];
export type Me = Schemas['Me'];
export type NewTable = Schemas['NewTable'];
export type Occasion = Schemas['Occasion'];
export type OptionSpec = Schemas['OptionSpec'];
export type Options = Room['options'];
export type Problem = Schemas['Problem'];
export type Proposal = Schemas['Proposal'];
export type Room = Schemas['Room'];
export type SeatInfo = Schemas['SeatInfo'];
export type ServerMessage = Schemas['ServerMessage'];
export type Session = Schemas['Session'];
export type Summary = Schemas['Summary'];
export type TimeControl = Schemas['TimeControl'];

/** What is done at a table over HTTP. Moves and previews go by the socket. */
export type RoomAction = Exclude<Schemas['Action'], { type: 'move' | 'preview' }>;
