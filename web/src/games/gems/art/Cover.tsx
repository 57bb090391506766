import { useId } from 'react';
import { StoneArt } from './Stone';

const RAYS = Array.from({ length: 18 }, (_, ray) => ray * 20);
// prettier-ignore
const SPARKS = [[168, 84, 1.3], [262, 122, 0.8], [64, 120, 0.7], [338, 96, 0.9], [110, 56, 0.5], [300, 48, 0.6]];

/** The five stones on a velvet cushion, under a golden star. */
export function Cover() {
  const glow = useId();
  return (
    <svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice">
      <radialGradient id={glow} cy="0.46" r="0.7">
        <stop stopColor="#6a3fa0" />
        <stop offset="0.55" stopColor="#2e1d55" />
        <stop offset="1" stopColor="#150e2b" />
      </radialGradient>
      <path d="M0 0H400V300H0Z" fill={`url(#${glow})`} />
      {RAYS.map((angle) => (
        <path
          key={angle}
          d="M0 0-22-300H22Z"
          transform={`translate(200 140) rotate(${angle})`}
          fill="#ffe9b0"
          opacity={0.05}
        />
      ))}
      <g fill="none" stroke="#dfb45f">
        <circle cx={200} cy={140} r={96} strokeWidth={1.5} opacity={0.7} />
        <circle
          cx={200}
          cy={140}
          r={104}
          strokeWidth={3}
          strokeDasharray="0 9"
          strokeLinecap="round"
          opacity={0.7}
        />
      </g>
      <ellipse cx={200} cy={268} rx={230} ry={66} fill="#1a0f33" stroke="#dfb45f" strokeWidth={2} />
      <ellipse cx={200} cy={250} rx={150} ry={16} fill="#000" opacity={0.3} />
      <StoneArt gem="gold" transform="translate(200 42) scale(0.42)" />
      <StoneArt gem="white" transform="translate(200 146) scale(1.36)" />
      <StoneArt gem="black" transform="translate(56 192) rotate(-8) scale(0.66)" />
      <StoneArt gem="green" transform="translate(344 192) rotate(14) scale(0.68)" />
      <StoneArt gem="blue" transform="translate(128 214) scale(0.86)" />
      <StoneArt gem="red" transform="translate(272 212) rotate(8) scale(0.88)" />
      {SPARKS.map(([x, y, size]) => (
        <path
          key={x}
          d="M0-14Q1-1 14 0 1 1 0 14-1 1-14 0-1-1 0-14Z"
          transform={`translate(${x} ${y}) scale(${size})`}
          fill="#fffbe8"
        />
      ))}
    </svg>
  );
}
