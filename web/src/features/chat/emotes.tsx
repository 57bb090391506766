import type { ReactNode } from 'react';
import { artOf, type Looks } from '../../ui/looks';

const INK = '#2a1d05';
const CREAM = '#fff6df';
const GOLD = '#f0c566';

const eyes = <path d="M18 19.5v2.5M30 19.5v2.5" strokeWidth={3.4} />;
const leaf = 'M24 23c-8-4-8-11-3.5-11 2 0 3.5 1.5 3.5 3 0-1.5 1.5-3 3.5-3C32 12 32 19 24 23z';

/** Each is a gaming counter with a picture on its face. */
const ART: Record<string, { ground: string; picture: ReactNode }> = {
  hello: {
    ground: '#2f6396',
    picture: (
      <g stroke={CREAM} transform="rotate(14 24 26)">
        <path d="M19 25V15.5M23.3 24V13M27.6 24V14.5M31.6 26v-7.5M20 32l-6-6" strokeWidth={3.5} />
        <path d="M18.2 25h14.2v4a7.1 7.1 0 0 1-14.2 0z" fill={CREAM} />
        <path d="M12.5 20q0-3.5 2-6" strokeWidth={1.4} />
      </g>
    ),
  },
  good_luck: {
    ground: '#23693f',
    picture: (
      <g fill="#c9ecb0" stroke="none">
        <path d="M24 24q1 9 5 13" fill="none" stroke="#c9ecb0" />
        {[45, 135, 225, 315].map((angle) => (
          <path key={angle} d={leaf} transform={`rotate(${angle} 24 23)`} />
        ))}
      </g>
    ),
  },
  well_played: {
    ground: '#5d509e',
    picture: (
      <g stroke={GOLD}>
        <path d="m15 29-2-12 6.5 5.5L24 14l4.5 8.5L35 17l-2 12z" fill={GOLD} />
        <path d="M15.5 33.5h17" strokeWidth={2.6} />
        <circle cx={24} cy={25} r={2} fill="#9c2b3a" stroke="none" />
      </g>
    ),
  },
  thanks: {
    ground: '#9c3a45',
    picture: (
      <g stroke={CREAM}>
        <path d="M24 26v11M24 36q-7-1-8-7 7 1 8 7 1-6 8-7-1 6-8 7" stroke="#c9ecb0" />
        <path d="m18 13.5 3.2 3L24 12l2.8 4.5 3.2-3V20a6 6 0 0 1-12 0z" fill={CREAM} />
      </g>
    ),
  },
  oops: {
    ground: '#f2b79a',
    picture: (
      <>
        <path d="m15 18 5 3-5 3M33 18l-5 3 5 3M17 32q1.8-3 3.5 0t3.5 0 3.5 0 3.5 0" />
        <path d="M37 7q6 8 0 9.5Q31 15 37 7z" fill="#8fc4ff" strokeWidth={1.2} />
      </>
    ),
  },
  laugh: {
    ground: GOLD,
    picture: (
      <>
        <path d="M15 21q3-5 6 0M27 21q3-5 6 0" />
        <path d="M16 26h16a8 8.5 0 0 1-16 0z" fill={INK} />
        <path d="M20 32.5q4-4 8 0-4 3-8 0" fill="#e9837f" stroke="none" />
      </>
    ),
  },
  thinking: {
    ground: '#a9d3c6',
    picture: (
      <>
        <path d="M18 21v2M14.5 17.5H21M20 32l7-1.5M26 14.5q3-2.5 6.5 0" />
        <circle cx={29.5} cy={22} r={4.6} fill={CREAM} strokeWidth={1.5} />
        <path d="M30 21v1.5" strokeWidth={3} />
        <path d="M34 23q2 6-1 11" strokeWidth={1} />
      </>
    ),
  },
  wow: {
    ground: '#d9c3ee',
    picture: (
      <>
        {eyes}
        <path d="M14.5 15.5q3-3 6-1.5M33.5 15.5q-3-3-6-1.5" />
        <ellipse cx={24} cy={31} rx={3} ry={4} fill={INK} />
      </>
    ),
  },
};

export const FREE_EMOTES = Object.keys(ART);

/** Those in someone's own slots. */
export function emotesAtHand(looks: Looks | undefined): string[] {
  return looks?.emotes?.split(',') ?? FREE_EMOTES;
}

/** Decoration: its words belong beside it. */
export function EmoteArt({ emote, size }: { emote: string; size: number }) {
  const { ground = INK, picture } = ART[emote] ?? {};
  return (
    <svg aria-hidden viewBox="0 0 48 48" width={size} height={size} style={{ flex: 'none' }}>
      <circle cx={24} cy={24} r={21.5} fill={ground} stroke="#a97f2f" strokeWidth={4} />
      {!picture && <image href={artOf(`emote-${emote}`)} width={48} height={48} />}
      <circle
        cx={24}
        cy={24}
        r={21.5}
        fill="none"
        stroke={CREAM}
        strokeWidth={2.4}
        pathLength={40}
        strokeDasharray="1.6 3.4"
      />
      <g fill="none" stroke={INK} strokeWidth={2} strokeLinecap="round" strokeLinejoin="round">
        {picture}
      </g>
    </svg>
  );
}
