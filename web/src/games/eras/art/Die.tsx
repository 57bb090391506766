const PIPS: Record<number, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

interface DieProps {
  /** Without a face it is a die yet to be rolled. */
  face?: number;
  /** The attacker's are red with white pips, the defender's white with dark ones. */
  side: 'attack' | 'defence';
  size?: number | string;
}

export function Die({ face, side, size = '1.2em' }: DieProps) {
  const [body, edge, pip] =
    side === 'attack' ? ['#c02a28', '#7c1413', '#fff'] : ['#fffaf0', '#9b8f78', '#20242c'];
  return (
    <svg aria-hidden viewBox="0 0 32 32" width={size} height={size} style={{ flex: 'none' }}>
      <rect x="1" y="1" width="30" height="30" rx="7" fill={edge} />
      <rect x="2" y="2" width="28" height="26.5" rx="6" fill={body} />
      {PIPS[face ?? 0]?.map((at) => (
        <circle
          key={at}
          cx={8.7 + (at % 3) * 7.3}
          cy={8 + Math.floor(at / 3) * 7.3}
          r="2.8"
          fill={pip}
        />
      ))}
    </svg>
  );
}
