// Generated from the game's Rust types by `cargo xtask codegen`.

/**
 * A move with the pieces that it concerns, as they stand once it is made.
 */
export type Action = { "type": "place", piece: PieceView, } | { "type": "step", piece: PieceView, from: Square, } | { "type": "rotate", piece: PieceView, sense: Sense, } | { "type": "swap", piece: PieceView, other: PieceView, };

/**
 * How a beam ends.
 */
export type BeamEnd = "edge" | "stopped" | "spent" | "loop";

/**
 * A family of moves.
 */
export type Choice = { "type": "place", squares: Array<Square>, facings: Array<string>, } | { "type": "piece", square: Square, steps: Array<Square>, swaps: Array<Square>, rotations: Array<Sense>, };

export type Event = { "type": "started", first: Seat, } | { "type": "moved", seat: Seat, action: Action, } | { "type": "fired", seat: Seat, destroyed: Array<PieceView>, } | { "type": "ended", result: GameResult, };

export type GameResult = { winner: Seat | null, reason: Reason, };

export type Heading = "n" | "e" | "s" | "w";

/**
 * A piece destroyed.
 */
export type Hit = { piece: PieceView,
/**
 * Its place in the path.
 */
step: number, };

export type Kind = "king" | "shooter" | "protector" | "mirror" | "triangle";

export type Options = { variant: Variant,
/**
 * The start of a classic game.
 */
setup: Setup,
/**
 * A start position in place of the variant's own.
 */
position?: string, };

export type PieceView = { square: Square, seat: Seat, kind: Kind,
/**
 * As in the notation: `n`, `ne` and so on, and empty for a King.
 */
facing: string, };

/**
 * A move and the shot that follows it.
 */
export type Ply = { action: Action,
/**
 * There is none after a swap with the Shooter.
 */
shot: Shot | null, };

/**
 * What a move would do.
 */
export type Preview = { ply: Ply,
/**
 * If it would end the game.
 */
result: GameResult | null, };

/**
 * Why a game ended.
 */
export type Reason = "king" | "both-kings" | "repetition" | "move-limit" | "resignation" | "timeout" | "agreement";

/**
 * A place at the table, counted from 0, clockwise.
 */
export type Seat = number;

export type Sense = "cw" | "ccw";

export type Setup = "classic" | "imhotep" | "dynasty";

export type Shot = {
/**
 * The Shooter's square, then every square that the beam enters.
 */
path: Array<Square>, hits: Array<Hit>, end: BeamEnd,
/**
 * Which way the beam was going when it ended.
 */
heading: Heading, };

export type SideView = { supply: Supply,
/**
 * The squares on which only its pieces may stand.
 */
home: Array<Square>,
/**
 * What its Shooter would do if it fired now.
 */
aim: Shot | null, };

/**
 * A square such as `e5`, or a place just off the board.
 */
export type Square = string;

/**
 * What a side has off the board.
 */
export type Supply = {
/**
 * Triangles that it can place.
 */
ready: number,
/**
 * Triangles won, which become ready with its next move.
 */
waiting: number,
/**
 * For how many more turns its Full Mirror cannot swap with its King, and with its Shooter.
 */
king_lock: number, shooter_lock: number, };

export type Variant = "snell" | "classic";

export type View = { variant: Variant, files: number, ranks: number, pieces: Array<PieceView>, sides: [SideView, SideView],
/**
 * The seat that is to move.
 */
turn: Seat | null, plies: number, ply_limit: number,
/**
 * How often this position has occurred, in the variant where the third time is a draw; else 1.
 */
occurrences: number, last: Ply | null, result: GameResult | null,
/**
 * The position in the notation of records.
 */
position: string, };
