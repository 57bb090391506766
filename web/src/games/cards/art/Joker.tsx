import { Face, PEN } from './Court';
import { INK } from './inks';

const BELLS = [
  [-21, 24],
  [21, 24],
  [5, 3],
  [-17, 56],
  [-6.5, 61],
  [6.5, 61],
  [17, 56],
] as const;

export function Star({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <path
      d="M0-10L2.7-3.3L10-2.8L4.4 1.9L6.2 9L0 5.1L-6.2 9L-4.4 1.9L-10-2.8L-2.7-3.3Z"
      transform={`translate(${x} ${y}) scale(${size / 20})`}
    />
  );
}

/** A jester in cap and bells, centred on x and y. */
export function Jester({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <g {...PEN} transform={`translate(${x} ${y}) scale(${scale}) translate(0 -33)`}>
      <path d="M0 46L-7 44Q-11 52-17 54Q-11 56-7.5 53L-6.5 59L0 54Z" fill={INK.blue} />
      <path d="M0 46L7 44Q11 52 17 54Q11 56 7.5 53L6.5 59L0 54Z" fill={INK.red} />
      <Face lips={false} />
      <path d="M-4.2 39.2Q0 40.6 4.2 39.2Q0 45-4.2 39.2Z" fill={INK.paper} stroke={INK.red} />
      <path d="M-6 25C-8 14-4 6 4 3.5C2 10 8 16 6 25Z" fill={INK.green} />
      <path d="M0 25C-3 12-19 9-21 22C-16 17-11 21-9.5 27Z" fill={INK.red} />
      <path d="M0 25C3 12 19 9 21 22C16 17 11 21 9.5 27Z" fill={INK.blue} />
      <path d="M-10 24.5Q0 21.5 10 24.5L9.5 28Q0 25.3-9.5 28Z" fill={INK.gold} />
      {BELLS.map(([cx, cy]) => (
        <circle key={`${cx} ${cy}`} cx={cx} cy={cy} r="2.2" fill={INK.gold} />
      ))}
    </g>
  );
}
