import clsx from 'clsx';
import { type CSSProperties, useId } from 'react';
import type { Medal } from './api';
import { EMBLEMS, KEYHOLE } from './emblems';
import styles from './MedalArt.module.css';

/** A closed outline about the origin, whose corners take these radii in turn. */
function outline(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radii[corner % radii.length] ?? 0];
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join('L')}z`;
}

const disc = (radius: number) =>
  `M0 ${-radius}a${radius} ${radius} 0 100 ${2 * radius} ${radius} ${radius} 0 000 ${-2 * radius}z`;

/** Each kind has a shape of its own, and each tier its number of studs. */
const SHAPES: Record<Medal['kind'], { rim: string; face: string; studs?: number }> = {
  single: { rim: disc(24), face: disc(19.5) },
  hidden: { rim: outline(6, 27), face: outline(6, 22) },
  dated: { rim: outline(16, 27, 22), face: disc(18.5) },
  bronze: { rim: disc(24), face: disc(19.5), studs: 1 },
  silver: { rim: outline(12, 25.5), face: disc(19.5), studs: 2 },
  gold: { rim: outline(48, 27, 24), face: disc(19.5), studs: 3 },
};

/** A medal on its game's ribbon; until it is earned, only its impression. The name belongs beside it. */
export function MedalArt({ medal, size = 56 }: { medal: Medal; size?: number }) {
  const metal = useId();
  const { rim, face, studs = 0 } = SHAPES[medal.kind];
  return (
    <svg
      aria-hidden
      viewBox="-29 -42 58 71"
      width={size}
      className={clsx(
        styles.medal,
        styles[medal.kind],
        medal.earned_at === null && styles.unearned,
      )}
      style={{ '--ribbon': medal.ribbon } as CSSProperties}
    >
      <linearGradient id={metal} x2={0.8} y2={1}>
        <stop className={styles.light} />
        <stop offset={0.5} className={styles.mid} />
        <stop offset={1} className={styles.dark} />
      </linearGradient>
      <path d="M-16-41h32v14L0-12l-16-15z" className={styles.ribbon} />
      <path d="M-12-41v17M12-41v17" className={styles.stripes} />
      {Array.from({ length: studs }, (_, stud) => (
        <circle
          key={stud}
          cx={(2 * stud + 1 - studs) * 3.2}
          cy={-34}
          r={2.2}
          className={styles.stud}
        />
      ))}
      <path d={rim} fill={`url(#${metal})`} className={styles.rim} />
      <path d={face} className={styles.face} />
      <path
        d={EMBLEMS[medal.emblem ?? ''] ?? KEYHOLE}
        transform="scale(1.1) translate(-12 -12)"
        className={styles.emblem}
      />
    </svg>
  );
}
