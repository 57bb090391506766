/** The pictures on the cards: mountains for the first tier, ships for the second, cities for the third. */
import { memo } from 'react';
import type { Face } from '../types.gen';
import { mix, TONES } from './palette';

interface Shades {
  far: string;
  middle: string;
  near: string;
  glow: string;
}

function Mine({ far, middle, near, glow }: Shades) {
  return (
    <>
      <path d="M0 78 18 58 30 68 56 34 76 62 88 52 120 80V140H0Z" fill={far} />
      <path d="M56 34 66 48 59 46 55 53 51 46 45 49Z" fill={glow} opacity={0.8} />
      <path d="M0 96 26 76 44 88 78 64 100 80 120 74V140H0Z" fill={middle} />
      <path d="M68 100V88a9 9 0 0 1 18 0v12Z" fill={near} />
      <path d="M73 100V89a4 4 0 0 1 8 0v11Z" fill={glow} />
      <path
        d="M0 108Q40 94 70 100T120 98V140H0ZM97 99l6-20 6 20ZM107 99l5-14 5 14ZM14 105l6-19 6 19Z"
        fill={near}
      />
    </>
  );
}

function Voyage({ far, middle, near, glow }: Shades) {
  return (
    <>
      <path d="M0 86 14 72 28 80 40 76 54 88H0ZM92 88l14-12 14 6v6Z" fill={far} />
      <path d="M0 87H120V140H0Z" fill={middle} />
      <path d="M65 44Q84 60 80 84H65ZM62 50Q46 64 44 84H62ZM83 60Q96 70 97 82H84Z" fill={glow} />
      <path d="M62.5 36h2V88h-2ZM64 36l11 3-11 3ZM38 85l10 3H90l12-4-10 15H48Z" fill={near} />
      <path d="M0 102q10-6 20 0t20 0 20 0 20 0 20 0 20 0V140H0Z" fill={near} />
    </>
  );
}

function City({ far, middle, near, glow }: Shades) {
  return (
    <>
      <path d="M0 90V74h10V64l6-9 6 9v14h14V68h48v8h14V60l6-10 6 10v14h10v66H0Z" fill={far} />
      <path
        d="M46 72C42 56 58 52 61 42V34h2v8c3 10 19 14 15 30h6v34H40V72ZM27 106V58l5-13 5 13v48ZM87 106V58l5-13 5 13v48Z"
        fill={middle}
      />
      <path
        d="M57 100V86a5 5 0 0 1 10 0v14ZM46 92v-8a2.5 2.5 0 0 1 5 0v8ZM73 92v-8a2.5 2.5 0 0 1 5 0v8ZM30.5 62h3v7h-3ZM90.5 62h3v7h-3Z"
        fill={glow}
      />
      <path d="M0 96h8v4h8v-4h8v4h72v-4h8v4h8v-4h8v44H0Z" fill={near} />
    </>
  );
}

/** It covers a box of any shape. The serial number moves the sun and turns the picture round. */
export const Scene = memo(function Scene({ id, tier, bonus }: Pick<Face, 'id' | 'tier' | 'bonus'>) {
  const { light, base, dark } = TONES[bonus];
  const serial = Number(id.at(-1));
  const Land = [Mine, Voyage, City][tier - 1] ?? Mine;
  const shades = {
    far: mix(base, light, bonus === 'white' ? 0.8 : 0.2),
    middle: mix(base, dark, bonus === 'white' ? 0.8 : 0.55),
    near: mix(dark, '#0b0914', 0.5),
    glow: mix(light, '#fff2c4', 0.7),
  };
  return (
    <svg aria-hidden viewBox="0 0 120 140" preserveAspectRatio="xMidYMid slice">
      <path
        d="M0 0H120V140H0Z"
        fill={bonus === 'white' ? mix(base, dark, 0.3) : mix(base, light, 0.5)}
      />
      <g transform={serial % 2 ? undefined : 'matrix(-1 0 0 1 120 0)'}>
        {[54, 34, 13].map((radius, ring) => (
          <circle
            key={radius}
            cx={22 + serial * 9}
            cy={56}
            r={radius}
            fill={shades.glow}
            opacity={ring === 2 ? 0.75 : 0.16}
          />
        ))}
        <Land {...shades} />
      </g>
    </svg>
  );
});
