import type { Layout } from './layout';

/** A hazard is drawn only where there is this much open grass for it. */
const LEAST_ROOM = 110;
const LARGEST = 230;

function Tree({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <circle cx="3" cy="4" r="15" fill="rgb(0 0 0 / 0.2)" />
      <path
        d="M-5-12a7 7 0 0 1 12 1a7 7 0 0 1 6 11a7 7 0 0 1-6 11a7 7 0 0 1-13 0a7 7 0 0 1-7-11a7 7 0 0 1 8-12Z"
        fill="var(--tree)"
      />
      <path
        d="M-4-8a5 5 0 0 1 8 1a5 5 0 0 1 1 8a5 5 0 0 1-8 2a6 6 0 0 1 0-11Z"
        fill="var(--tree-lit)"
      />
    </g>
  );
}

/** A bunker and a pond, seen from above, on either side of the viewer's end of a wide table. */
export function Scenery({ layout: { green } }: { layout: Layout }) {
  if (green.left < LEAST_ROOM) return null;
  const width = Math.min(green.left - 16, LARGEST);
  const place = { position: 'absolute', top: green.top, width, height: green.height } as const;
  const inset = (green.left - width) / 2;
  return (
    <>
      <svg viewBox="0 0 100 220" style={{ ...place, left: inset }} aria-hidden>
        <path
          d="M52 84c16-8 36 2 34 22s-14 20-10 38s-6 38-28 34s-30-22-20-38s10-18 8-30s4-20 16-26Z"
          fill="var(--sand)"
          stroke="var(--fringe)"
          strokeWidth="4"
        />
        <path
          d="M50 104q12-8 24-2M48 112q12-7 24-3M38 156q14-6 26 2M40 164q11-4 21 2"
          fill="none"
          stroke="rgb(90 60 0 / 0.2)"
        />
        <Tree x={24} y={30} size={1.4} />
        <Tree x={54} y={48} size={0.9} />
        <Tree x={18} y={198} size={0.95} />
      </svg>
      <svg viewBox="0 0 100 220" style={{ ...place, right: inset }} aria-hidden>
        <path
          d="M44 30c22-8 44 6 44 30s-12 28-10 46s-14 32-34 28s-30-22-22-40s-6-54 22-64Z"
          fill="var(--water)"
          stroke="var(--fringe)"
          strokeWidth="4"
        />
        <path
          d="M44 62q5-3 10 0t10 0M54 78q5-3 10 0t10 0M36 108q5-3 10 0t10 0"
          fill="none"
          stroke="rgb(255 255 255 / 0.4)"
        />
        <Tree x={72} y={172} size={1.4} />
        <Tree x={40} y={194} size={1} />
      </svg>
    </>
  );
}
