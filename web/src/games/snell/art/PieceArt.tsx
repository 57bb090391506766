/** The pieces, each in a square of 100 units about the origin. */
import { createContext, type ReactNode, use } from 'react';
import type { Figure } from '../geometry';
import { ALARM, GLASS, inkOf, MIRROR, SHIELD } from './inks';

type Look = Pick<Figure, 'seat' | 'kind' | 'quarters'>;

type Inks = Omit<ReturnType<typeof inkOf>, 'beam'>;

export interface PieceSet {
  /** By seat. */
  inks: [Inks, Inks];
  crown: string;
  /** Around a stud. */
  ornament(inks: Inks): ReactNode;
  /** On a base whose top has this radius. */
  trim(inks: Inks, radius: number): ReactNode;
}

/** By seat, the set that its player has brought. */
export const PieceSets = createContext<readonly (PieceSet | undefined)[]>([]);

function useSet(seat: number) {
  const set = use(PieceSets)[seat];
  return { set, inks: { ...inkOf(seat), ...set?.inks[seat] } };
}

const CROWN = 'M-21 11L-26-16L-11-5L0-24L11-5L26-16L21 11ZM-21 16H21V22H-21Z';

/** White's pieces stand on discs, and Black's on cut squares. */
function Base({ seat, size }: { seat: number; size: number }) {
  const { set, inks } = useSet(seat);
  const { body, shade, edge } = inks;
  const cut = size * 0.62;
  const shape = (reach: number) => {
    const [far, near] = [reach * 0.94, (reach * cut) / size];
    return seat === 0
      ? `M${-reach} 0a${reach} ${reach} 0 1 0 ${2 * reach} 0a${reach} ${reach} 0 1 0 ${-2 * reach} 0Z`
      : `M${-near} ${-far}H${near}L${far} ${-near}V${near}L${near} ${far}H${-near}L${-far} ${near}V${-near}Z`;
  };
  return (
    <>
      <path d={shape(size + 4)} fill="#000" opacity={0.45} />
      <path d={shape(size)} fill={shade} stroke={edge} strokeWidth={3} />
      <path d={shape(size - 6)} fill={body} />
      {set?.trim(inks, size - 6)}
    </>
  );
}

/** A dot for White, a diamond for Black. */
function Stud({ seat, x = 0, y = 0 }: { seat: number; x?: number; y?: number }) {
  const { set, inks } = useSet(seat);
  return (
    <g transform={`translate(${x} ${y})`} fill={inks.mark}>
      {set?.ornament(inks)}
      {seat === 0 ? <circle r={7} /> : <path d="M0-9l9 9l-9 9l-9-9Z" />}
    </g>
  );
}

/** A bright pane along the diagonal from the north-west to the south-east. */
function Pane() {
  const d = 'M-37-37L37 37';
  return (
    <g fill="none" strokeLinecap="round">
      <path d={d} stroke={MIRROR} strokeWidth={24} opacity={0.2} />
      <path d={d} stroke={GLASS} strokeWidth={16} />
      <path d={d} stroke={MIRROR} strokeWidth={11} />
      <path d="M-34-34L8 8M16 16L22 22" stroke="#fff" strokeWidth={4} />
    </g>
  );
}

function Body({ seat, kind }: Omit<Look, 'quarters'>) {
  const { set, inks } = useSet(seat);
  const { body, shade, edge, mark, beam } = inks;
  switch (kind) {
    case 'king':
      return (
        <>
          <circle r={48} fill={beam} opacity={0.22} />
          <Base seat={seat} size={41} />
          <path d={set?.crown ?? CROWN} fill={mark} />
          <path d="M0-5l5 6l-5 6l-5-6Z" fill={beam} />
        </>
      );
    case 'shooter':
      return (
        <>
          <Base seat={seat} size={34} />
          <path d="M-13 0L-9-44H9L13 0Z" fill={GLASS} stroke={edge} strokeWidth={3} />
          <path d="M0-10V-44" stroke={beam} strokeWidth={6} />
          <circle r={18} fill={GLASS} stroke={edge} strokeWidth={3} />
          <circle r={11} fill={beam} />
          <circle r={4.5} fill="#fff" />
        </>
      );
    case 'protector':
      return (
        <>
          <g transform="translate(0 7)">
            <Base seat={seat} size={31} />
            <Stud seat={seat} y={3} />
          </g>
          <path
            d="M-43-12V-29L-30-43H30L43-29V-12L27-22H-27Z"
            fill={SHIELD}
            stroke={GLASS}
            strokeWidth={4}
            strokeLinejoin="round"
          />
          <path d="M-22-38V-27M-7-38V-27M7-38V-27M22-38V-27" stroke="#0c5c3d" strokeWidth={4} />
        </>
      );
    case 'mirror':
      return (
        <>
          <Base seat={seat} size={33} />
          <g transform="scale(.7)">
            <Stud seat={seat} x={-19} y={19} />
            <Stud seat={seat} x={19} y={-19} />
          </g>
          <Pane />
        </>
      );
    case 'triangle': {
      const corner = seat === 0 ? 'V20Q-39 39-20 39' : 'V39';
      return (
        <>
          <path d={`M-39-39${corner}H39Z`} fill={shade} stroke={edge} strokeWidth={3} />
          <path d="M-32-32V20Q-32 32-20 32H32Z" fill={body} />
          <Stud seat={seat} x={-17} y={17} />
          <Pane />
        </>
      );
    }
  }
}

export function PieceArt({ figure, flipped }: { figure: Look; flipped?: boolean }) {
  const degrees = figure.kind === 'king' ? 0 : figure.quarters * 90 + (flipped ? 180 : 0);
  return (
    <g transform={`rotate(${degrees})`}>
      <Body seat={figure.seat} kind={figure.kind} />
    </g>
  );
}

/** Marks a piece as destroyed. */
export function Strike() {
  const d = 'M-24-24L24 24M24-24L-24 24';
  return (
    <g strokeLinecap="round">
      <path d={d} stroke={GLASS} strokeWidth={17} />
      <path d={d} stroke={ALARM} strokeWidth={9} />
    </g>
  );
}

interface PieceIconProps {
  figure: Look;
  flipped?: boolean;
  size?: number | string;
  /** On a square of dark glass, for use on paper. */
  tile?: boolean;
  struck?: boolean;
}

export function PieceIcon({ figure, flipped, size = 26, tile, struck }: PieceIconProps) {
  const viewBox = tile ? '-58 -58 116 116' : '-50 -50 100 100';
  return (
    <svg aria-hidden viewBox={viewBox} width={size} height={size} style={{ flex: 'none' }}>
      {tile && <rect x={-58} y={-58} width={116} height={116} rx={20} fill={GLASS} />}
      <PieceArt figure={figure} flipped={flipped} />
      {struck && <Strike />}
    </svg>
  );
}
