/** What was left on the felt after a good evening: cards, dice, gems and counters. */

const SUITS = {
  club: 'M0-10a4.8 4.8 0 0 1 3.9 7.6 4.8 4.8 0 1 1-2.9 6.600Q1.2 8 3.5 10h-7Q-1.2 8-1 4.200a4.8 4.8 0 1 1-2.9-6.600A4.8 4.8 0 0 1 0-10z',
  diamond: 'M0-11Q3.5-5 8 0 3.5 5 0 11-3.5 5-8 0-3.5-5 0-11z',
  spade:
    'M0-11C3-6 9-3 9 2a4.4 4.4 0 0 1-8 2.500Q1.2 8 3.5 10h-7Q-1.2 8-1 4.500A4.4 4.4 0 0 1-9 2c0-5 6-8 9-13z',
  heart: 'M0 10C-3 5-9.5 1-9.5-4.200A4.9 4.9 0 0 1 0-5.500a4.9 4.9 0 0 1 9.5 1.300C9.5 1 3 5 0 10z',
};

function Ace({ suit, ink, angle }: { suit: string; ink: string; angle: number }) {
  return (
    <g transform={`translate(250 350) rotate(${angle}) translate(-62 -316)`} fill={ink}>
      <rect x={-3} y={3} width={126} height={176} rx={11} fill="#000" opacity={0.22} />
      <rect width={124} height={174} rx={9} fill="#fffaee" stroke="#d9cdb2" />
      <rect x={28} y={30} width={68} height={114} rx={34} fill="none" stroke="#d2a54e" />
      <path d={suit} transform="translate(62 87) scale(2.4)" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 62 87)`}>
          <text
            x={15}
            y={25}
            textAnchor="middle"
            fontSize={20}
            fontWeight={600}
            fontFamily="var(--font-title)"
          >
            A
          </text>
          <path d={suit} transform="translate(15 37) scale(.62)" />
        </g>
      ))}
    </g>
  );
}

function Die({ at, face, ink, pips }: { at: string; face: string; ink: string; pips: number[] }) {
  return (
    <g transform={at}>
      <rect x={-24} y={-18} width={48} height={48} rx={11} fill="#000" opacity={0.3} />
      <rect x={-22} y={-22} width={44} height={48} rx={9} fill={face} />
      <path d="M-22 13q0 9 9 9h26q9 0 9-9v4q0 9-9 9h-26q-9 0-9-9z" fill="#000" opacity={0.2} />
      {pips.map((pip) => (
        <circle
          key={pip}
          cx={((pip % 3) - 1) * 11}
          cy={(Math.floor(pip / 3) - 1) * 11}
          r={3.8}
          fill={ink}
        />
      ))}
    </g>
  );
}

function Gem({ at, colour }: { at: string; colour: string }) {
  const outline = 'M-13-16h26L24-4 0 22-24-4z';
  return (
    <g transform={at}>
      <path d={outline} transform="translate(-2 5)" opacity={0.3} />
      <path d={outline} fill={colour} />
      <path d="M-13-16-9-4h-15zM0-16 9-4H-9z" fill="#fff" opacity={0.5} />
      <path d="M-13-16h26L9-4 0 22-9-4z" fill="#fff" opacity={0.18} />
      <path d="M9-4h15L0 22z" opacity={0.25} />
    </g>
  );
}

function Counter({ at }: { at: string }) {
  return (
    <g transform={at}>
      <circle cx={-1} cy={4} r={22} opacity={0.3} />
      <circle r={21} fill="#dfb45f" stroke="#a87c2b" strokeWidth={1.5} />
      <circle
        r={16}
        fill="none"
        stroke="#a87c2b"
        strokeDasharray="1 3"
        strokeLinecap="round"
        strokeWidth={1.5}
      />
      <path d={SUITS.diamond} transform="scale(.85)" fill="#a87c2b" />
    </g>
  );
}

export function StillLife({ className }: { className?: string }) {
  return (
    <svg aria-hidden viewBox="0 0 500 270" className={className}>
      <Ace suit={SUITS.club} ink="#23201c" angle={-21} />
      <Ace suit={SUITS.diamond} ink="#a52a3a" angle={-7} />
      <Ace suit={SUITS.spade} ink="#23201c" angle={7} />
      <Ace suit={SUITS.heart} ink="#a52a3a" angle={21} />
      <Counter at="translate(458 196)" />
      <Counter at="translate(440 222) rotate(30)" />
      <Die at="translate(52 196) rotate(-18)" face="#fffaee" ink="#23201c" pips={[0, 2, 4, 6, 8]} />
      <Die
        at="translate(106 228) rotate(14) scale(.9)"
        face="#b03445"
        ink="#fffaee"
        pips={[2, 4, 6]}
      />
      <Gem at="translate(234 238) rotate(-14) scale(.8)" colour="#3a86dd" />
      <Gem at="translate(280 236) rotate(20) scale(.62)" colour="#d8415a" />
    </svg>
  );
}
