import type { Suit } from '../card';

/** Each fills a square of 20 about the origin. */
const SHAPES: Record<Suit, string> = {
  C: 'M-1 3.6C-1.2 6.4-2 8.4-3.8 10H3.8C2 8.4 1.2 6.4 1 3.6A4.5 4.5 0 1 0 2.8-2A4.6 4.6 0 1 0-2.8-2A4.5 4.5 0 1 0-1 3.6Z',
  D: 'M0-10.4Q3.4-4.6 8.2 0Q3.4 4.6 0 10.4Q-3.4 4.6-8.2 0Q-3.4-4.6 0-10.4Z',
  H: 'M0 10C-2.5 5.4-9.6 1-9.6-4.4C-9.6-10.4-1.6-11.4 0-5C1.6-11.4 9.6-10.4 9.6-4.4C9.6 1 2.5 5.4 0 10Z',
  S: 'M0-10.4C2.5-6 9.2-2.6 9.2 2.4C9.2 7 3.2 8 1 4C1.2 6.6 2 8.6 3.8 10H-3.8C-2 8.6-1.2 6.6-1 4C-3.2 8-9.2 7-9.2 2.4C-9.2-2.6-2.5-6 0-10.4Z',
};

interface PipProps {
  suit: Suit;
  x: number;
  y: number;
  size: number;
  fill?: string;
  inverted?: boolean;
}

/** A suit's sign inside an SVG, centred on x and y. */
export function Pip({ suit, x, y, size, fill, inverted }: PipProps) {
  const scale = (inverted ? -size : size) / 20;
  return (
    <path
      d={SHAPES[suit]}
      fill={fill}
      stroke="none"
      transform={`translate(${x} ${y}) scale(${scale})`}
    />
  );
}
