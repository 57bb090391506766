/** The court cards. Each figure is drawn down to the waist, about x = 0, and again upside down. */
import type { Suit } from '../card';
import { INK, inkOf } from './inks';
import { Pip } from './Pip';

interface Livery {
  suit: Suit;
  robe: string;
  trim: string;
  hair: string;
}

const LIVERIES: Record<Suit, Livery> = {
  C: { suit: 'C', robe: INK.green, trim: INK.red, hair: '#8a5326' },
  D: { suit: 'D', robe: '#d9662b', trim: INK.blue, hair: '#b5682a' },
  H: { suit: 'H', robe: INK.red, trim: INK.green, hair: '#e9bd5a' },
  S: { suit: 'S', robe: INK.blue, trim: INK.red, hair: '#3b3340' },
};

/** The panel behind the figures, cut away where the indices stand. */
const PANEL = 'M31 6H91Q94 6 94 9V86H72V131Q72 134 69 134H9Q6 134 6 131V54H28V9Q28 6 31 6Z';

export function Face({ lips = true }: { lips?: boolean }) {
  return (
    <>
      <path d="M-4 41V50H4V41Z" fill={INK.skin} />
      <path d="M-8.5 25V34C-8.5 41-4 45 0 45S8.5 41 8.5 34V25Z" fill={INK.skin} />
      <g stroke="none">
        <circle cx="-5" cy="37" r="2" fill="#f4b3a0" />
        <circle cx="5" cy="37" r="2" fill="#f4b3a0" />
        <circle cx="-3.5" cy="32.6" r="1.05" fill={INK.black} />
        <circle cx="4.3" cy="32.6" r="1.05" fill={INK.black} />
        {lips && <path d="M-2.6 40.2Q0 39.2 2.6 40.2Q0 43-2.6 40.2Z" fill={INK.red} />}
      </g>
      <path
        d="M-6.3 32.5Q-4 30.7-2 32.3M2 32.3Q4 30.7 6.3 32.5M-6.3 29.8Q-4 28.4-1.8 29.4M1.8 29.4Q4 28.4 6.3 29.8M.3 32.5L1.4 37.2H-.6"
        fill="none"
        strokeWidth="0.55"
      />
    </>
  );
}

function Robe({ suit, robe, trim }: Livery) {
  return (
    <>
      <path d="M-37 70C-37 57-24 52-9 47H9C24 52 37 57 37 70Z" fill={robe} />
      <path d="M-15 49L-11 70H11L15 49L9 47H-9Z" fill={INK.paper} />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="M14 48.6L9 70H15L20 50.7Z" fill={INK.gold} />
          <path d="M20 50.7L15 70H19L24 52.5Z" fill={trim} />
          <path d="M16 53h.1M14.8 58h.1M13.6 63h.1M12.6 67.5h.1" strokeWidth="1.5" />
          <path
            d="M27.5 58l2 2.5-2 2.5-2-2.5ZM24 64l1.6 2-1.6 2-1.6-2ZM31.5 64l1.6 2-1.6 2-1.6-2Z"
            fill={INK.gold}
            stroke="none"
          />
        </g>
      ))}
      <Pip suit={suit} x={0} y={62} size={10} fill={inkOf(suit)} />
    </>
  );
}

function Hand({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x="-3.6" y="-3.4" width="7.2" height="6.8" rx="2.6" fill={INK.skin} />
      <path d="M-3.4-1.1H.8M-3.4 1.1H.8" strokeWidth="0.45" />
    </g>
  );
}

function King(livery: Livery) {
  const beard = livery.suit === 'S' || livery.suit === 'D' ? '#e9e6e0' : livery.hair;
  return (
    <>
      <Robe {...livery} />
      <path
        d="M-9 24C-15 29-12 37-15 42C-16 48-8 49-6 45H6C8 49 16 48 15 42C12 37 15 29 9 24Z"
        fill={beard}
      />
      <Face lips={false} />
      <path
        d="M-8.5 35C-10 45-5 52 0 55.5C5 52 10 45 8.5 35C7 40 4 39.5 0 39.5S-7 40-8.5 35Z"
        fill={beard}
      />
      <path d="M-2 42Q0 43.8 2 42Z" fill={INK.red} stroke={INK.red} />
      <path
        d="M0 38.4C-3 37.4-4 41-7.5 40.4C-5 43-1.5 42 0 40.2C1.5 42 5 43 7.5 40.4C4 41 3 37.4 0 38.4Z"
        fill={beard}
        strokeWidth="0.5"
      />
      <path
        d="M0 46V52M-3.4 45Q-3.4 48-2.2 50M3.4 45Q3.4 48 2.2 50"
        fill="none"
        strokeWidth="0.45"
      />
      <path d="M-11 22C-12 10 12 10 11 22Z" fill={livery.trim} />
      <path d="M-10.5 23L-14 12L-6.5 18.5L0 10.5L6.5 18.5L14 12L10.5 23Z" fill={INK.gold} />
      <rect x="-11" y="22" width="22" height="4.4" rx="1.2" fill={INK.gold} />
      <path d="M-6.5 24.2h.1M0 24.2h.1M6.5 24.2h.1" stroke={INK.red} strokeWidth="2.2" />
      {[-14, 0, 14].map((x) => (
        <circle key={x} cx={x} cy={x === 0 ? 10 : 11.5} r="1.7" fill={INK.paper} />
      ))}
      <path d="M27.4 48V16L30 10L32.6 16V48Z" fill="#dde3ea" />
      <path d="M30 17V47" strokeWidth="0.45" />
      <rect x="22.5" y="47.5" width="15" height="3.2" rx="1.6" fill={INK.gold} />
      <circle cx="30" cy="59" r="2.2" fill={INK.gold} />
      <Hand x={30} y={54.2} />
    </>
  );
}

function Queen(livery: Livery) {
  return (
    <>
      <path d="M-9 21C-19 28-16 42-22 53H22C16 42 19 28 9 21Z" fill={livery.trim} />
      <Robe {...livery} />
      <path
        d="M-8 22C-16 28-11 36-14.5 43C-17 50-10 54-7 49H7C10 54 17 50 14.5 43C11 36 16 28 8 22Z"
        fill={livery.hair}
      />
      <path d="M-9 48L-4 46H4L9 48C7 56.5-7 56.5-9 48Z" fill={INK.skin} />
      <Face />
      <path d="M-3.6 46H3.6L5 51H-5Z" fill={INK.skin} stroke="none" />
      <path
        d="M-5.5 47.5Q0 54 5.5 47.5"
        fill="none"
        stroke={INK.red}
        strokeWidth="1.6"
        strokeDasharray="0 2.1"
      />
      <path d="M0 24.5C-2 28-6 28-9 32L-9.5 23H9.5L9 32C6 28 2 28 0 24.5Z" fill={livery.hair} />
      <path
        d="M-9.5 24L-12.5 15Q-8 20-6 13.5Q-2.5 19 0 11Q2.5 19 6 13.5Q8 20 12.5 15L9.5 24Q0 21.5-9.5 24Z"
        fill={INK.gold}
      />
      <path
        d="M-12.5 14.5h.1M-6 13h.1M0 10.3h.1M6 13h.1M12.5 14.5h.1M0 19.8h.1"
        stroke={INK.red}
        strokeWidth="2.4"
      />
      <path d="M29 58Q32 44 30.5 30" fill="none" stroke={INK.green} strokeWidth="1.4" />
      <path
        d="M31 45Q37 43 38 37Q32 38 31 45ZM30.8 41Q25 40 24 35Q30 35 30.8 41Z"
        fill={INK.green}
        strokeWidth="0.45"
      />
      {[0, 72, 144, 216, 288].map((angle) => (
        <circle
          key={angle}
          cy="-4"
          r="3.3"
          fill={INK.red}
          strokeWidth="0.5"
          transform={`translate(30.5 24) rotate(${angle})`}
        />
      ))}
      <circle cx="30.5" cy="24" r="2.5" fill={INK.gold} strokeWidth="0.5" />
      <Hand x={29.8} y={54.2} />
    </>
  );
}

function Jack(livery: Livery) {
  return (
    <>
      <Robe {...livery} />
      <path
        d="M-9 24C-13 28-11.5 34-13.5 38C-15.5 44-8 45-6 41H6C8 45 15.5 44 13.5 38C11.5 34 13 28 9 24Z"
        fill={livery.hair}
      />
      <Face />
      <path d="M-6 45.5L0 49L6 45.5L11 48L6 55L0 49L-6 55L-11 48Z" fill={livery.trim} />
      <path d="M4 18C6 9 15 7 22 10C17 11 17 18 6 21Z" fill={INK.paper} />
      <path d="M6 19Q11 11 19 10.3" fill="none" strokeWidth="0.45" />
      <path d="M-10 25C-21 21-12 12 0 13C10 13 16 20 10 25Z" fill={livery.robe} />
      <path d="M-10.5 23.5Q0 20.5 10.5 23.5L10 27.3Q0 24.5-10 27.3Z" fill={INK.gold} />
      <circle cx="6" cy="21" r="2.1" fill={livery.trim} />
      <rect x="29" y="18" width="2" height="46" fill="#a8743a" strokeWidth="0.5" />
      <path
        d="M30 8.5L32.4 16L30 20L27.6 16ZM31 24Q35 24 37.5 20Q42 27.5 37.5 35Q35 30 31 30ZM29 25L24 27L29 29Z"
        fill="#dde3ea"
      />
      <Hand x={30} y={54.2} />
    </>
  );
}

const FIGURES = { J: Jack, Q: Queen, K: King };
export type CourtRank = keyof typeof FIGURES;

export function isCourt(rank: string): rank is CourtRank {
  return rank in FIGURES;
}

export const PEN = {
  stroke: INK.black,
  strokeWidth: 0.7,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;

export function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const Figure = FIGURES[rank];
  const livery = LIVERIES[suit];
  return (
    <g {...PEN}>
      <path d={PANEL} fill={INK.parchment} stroke="#c9a45c" />
      {['translate(50 0)', 'translate(50 140) scale(-1)'].map((transform) => (
        <g key={transform} transform={transform}>
          <Figure {...livery} />
        </g>
      ))}
      <rect x="12" y="68.2" width="76" height="3.6" rx="1.8" fill={INK.gold} />
      <path d="M17.5 70H83" stroke={livery.trim} strokeWidth="1.6" strokeDasharray="0 5" />
    </g>
  );
}
