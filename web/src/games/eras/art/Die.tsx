import type { ReactNode } from 'react';

const PIPS: Record<number, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

type Inks = [body: string, edge: string, pip: string];

export interface DieSkin {
  attack: Inks;
  defence: Inks;
  corner: number;
  /** Faint lines across the face. */
  grain?: string;
  pip?(ink: string): ReactNode;
  /** A figure in place of the pips. */
  figures?: boolean;
}

const PLAIN: DieSkin = {
  attack: ['#c02a28', '#7c1413', '#fff'],
  defence: ['#fffaf0', '#9b8f78', '#20242c'],
  corner: 7,
  pip: (ink) => <circle r="2.8" fill={ink} />,
};

interface DieProps {
  /** Without a face it is a die yet to be rolled. */
  face?: number;
  /** The attacker's are dark with light pips, the defender's light with dark ones. */
  side: 'attack' | 'defence';
  size?: number | string;
  skin?: DieSkin;
}

export function Die({ face, side, size = '1.2em', skin = PLAIN }: DieProps) {
  const [body, edge, ink] = skin[side];
  return (
    <svg aria-hidden viewBox="0 0 32 32" width={size} height={size} style={{ flex: 'none' }}>
      <rect x="1" y="1" width="30" height="30" rx={skin.corner} fill={edge} />
      <rect x="2" y="2" width="28" height="26.5" rx={skin.corner - 1} fill={body} />
      {skin.grain && <path d={skin.grain} fill="none" stroke={ink} opacity="0.2" />}
      {skin.figures ? (
        <text x="16" y="23" textAnchor="middle" fontSize="22" fontWeight="800" fill={ink}>
          {face}
        </text>
      ) : (
        PIPS[face ?? 0]?.map((at) => (
          <g
            key={at}
            transform={`translate(${8.7 + (at % 3) * 7.3} ${8 + Math.floor(at / 3) * 7.3})`}
          >
            {skin.pip?.(ink)}
          </g>
        ))
      )}
    </svg>
  );
}
