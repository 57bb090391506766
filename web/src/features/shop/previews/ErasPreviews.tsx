import { LANDS } from '../../../games/eras/art/coverLands';
import { DICE_SKINS } from '../../../games/eras/art/diceSkins';
import { Die } from '../../../games/eras/art/Die';
import { Emblem } from '../../../games/eras/atlas/Emblem';
import { armsOf } from '../../../games/eras/atlas/heraldry';
import { paletteOf } from '../../../games/eras/atlas/paint';
import { useDark } from '../../../games/eras/atlas/useDark';
import { artOf, type Looks } from '../../../ui/looks';
import styles from './Preview.module.css';

/** The seat that owns each of the first lands. */
const OWNERS = [1, 0, 0, 0, 3, 3];
const ARMIES = [
  { seat: 0, x: 128, y: 128, units: 12 },
  { seat: 1, x: 190, y: 140, units: 7 },
  { seat: 2, x: 66, y: 140, units: 3 },
];

/** A corner of a map, which needs no map file. */
export function MapSketch({ looks, close }: { looks: Looks; close: boolean }) {
  const dark = useDark();
  const { ocean, shallows, grid, parchment, coast } = paletteOf(dark, looks.map);
  const wash = (seat?: number) =>
    seat === undefined ? parchment : armsOf(seat).wash[dark ? 1 : 0];
  return (
    <svg
      viewBox={close ? '33 55 190 127' : '10 50 360 240'}
      strokeLinejoin="round"
      style={{ background: ocean }}
    >
      <path
        d="M80 0V300M160 0V300M240 0V300M320 0V300M0 75H400M0 150H400M0 225H400"
        stroke={grid}
      />
      {[16, 7].map((width) => (
        <path key={width} d={LANDS.join('')} stroke={shallows} strokeWidth={width} />
      ))}
      {LANDS.map((land, index) => (
        <path key={index} d={land} fill={wash(OWNERS[index])} stroke={coast} />
      ))}
      {ARMIES.map(({ seat, x, y, units }) => (
        <g key={seat} transform={`translate(${x - 22} ${y - 22})`}>
          {seat === 0 && looks.marker && (
            <image href={artOf(looks.marker)} x={-1} y={-42} width={46} height={52} />
          )}
          <Emblem seat={seat} size={44} skin={looks.units} />
          <text x={22} y={29} textAnchor="middle" fontSize={20} fontWeight={700} fill="#fff">
            {units}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function DicePreview({ looks, large }: { looks: Looks; large: boolean }) {
  const skin = DICE_SKINS[looks.dice ?? ''];
  const rolls = large
    ? { attack: [1, 2, 3, 4, 5, 6], defence: [1, 2, 3, 4, 5, 6] }
    : { attack: [6, 4, 1], defence: [5, 3] };
  return (
    <div className={styles.dice}>
      {(['attack', 'defence'] as const).map((side) => (
        <div key={side}>
          {rolls[side].map((face) => (
            <Die key={face} {...{ face, side, skin }} size="1em" />
          ))}
        </div>
      ))}
    </div>
  );
}
