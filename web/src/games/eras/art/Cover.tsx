import { useId } from 'react';
import { armsOf } from '../atlas/heraldry';
import { LANDS } from './coverLands';
import { Die } from './Die';

/** The seat that owns each of `LANDS`. */
const OWNERS = [1, 0, 0, 0, 0, 3, 3, 3, 1, 1, 1, 2, 2, 2, 3, 3];
const ARMIES = [
  { seat: 0, x: 116, y: 116, units: 5 },
  { seat: 0, x: 62, y: 178, units: 3 },
  { seat: 0, x: 178, y: 136, units: 12 },
  { seat: 1, x: 216, y: 72, units: 7 },
  { seat: 1, x: 356, y: 82, units: 4 },
  { seat: 3, x: 352, y: 190, units: 6 },
  { seat: 2, x: 172, y: 250, units: 4 },
];
const ARROW = 'M196 146Q236 190 192 230';

export function Cover() {
  const shade = useId();
  return (
    <svg viewBox="0 0 400 300" strokeLinejoin="round" strokeLinecap="round">
      <radialGradient id={shade} r="0.75">
        <stop offset="0.55" stopColor="#2a1a05" stopOpacity="0" />
        <stop offset="1" stopColor="#2a1a05" stopOpacity="0.5" />
      </radialGradient>
      <rect width="400" height="300" fill="#3f7f8c" />
      <path
        d="M80 0V300M160 0V300M240 0V300M320 0V300M0 75H400M0 150H400M0 225H400"
        stroke="#fff"
        opacity="0.12"
      />
      {[16, 7].map((width) => (
        <path key={width} d={LANDS.join('')} stroke="#d5efe4" strokeWidth={width} opacity="0.17" />
      ))}
      {LANDS.map((land, index) => (
        <path key={index} d={land} fill={armsOf(OWNERS[index] ?? null).wash[0]} stroke="#4a3619" />
      ))}
      <rect width="400" height="300" fill={`url(#${shade})`} />
      <path d={ARROW} fill="none" stroke="#fff8e6" strokeWidth="9" />
      <path d="M183 238L193 215L207 231Z" fill="#c02a28" stroke="#fff8e6" strokeWidth="2" />
      <path d={ARROW} fill="none" stroke="#c02a28" strokeWidth="5" />
      {ARMIES.map(({ seat, x, y, units }) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path d={armsOf(seat).shape} fill={armsOf(seat).ink} stroke="#fff8e6" strokeWidth="2" />
          <text y="5" textAnchor="middle" fontSize="15" fontWeight="700" fill="#fff">
            {units}
          </text>
        </g>
      ))}
      <g transform="translate(252 222) rotate(-14)">
        <Die side="attack" face={6} size={50} />
      </g>
      <g transform="translate(318 222) rotate(12)">
        <Die side="defence" face={4} size={50} />
      </g>
      <rect
        x="7"
        y="7"
        width="386"
        height="286"
        rx="4"
        fill="none"
        stroke="#f3d48e"
        strokeWidth="1.5"
      />
    </svg>
  );
}
