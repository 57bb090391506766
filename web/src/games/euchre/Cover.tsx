import { SUITS } from '../cards/card';
import { CoverFan } from '../cards/art/CoverFan';
import { INK } from '../cards/art/inks';
import { Pip } from '../cards/art/Pip';

/** The best hand there is, under a row of brass trump markers. */
export function Cover() {
  return (
    <CoverFan cards={['QS', 'KS', 'AS', 'JC', 'JS']} cloth="#23684a" clothEdge="#0c2c20">
      <path d="M36 46H364" stroke={INK.gold} opacity="0.45" />
      {SUITS.map((suit, index) => (
        <g key={suit} transform={`translate(${119 + index * 54} 46)`}>
          <circle r="19" fill={INK.gold} stroke="#7c5812" />
          <circle r="15" fill="#f3d48e" stroke="#a87d26" />
          <Pip suit={suit} x={0} y={0} size={17} fill="#4b3408" />
        </g>
      ))}
    </CoverFan>
  );
}
