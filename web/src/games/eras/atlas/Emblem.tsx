import { armsOf } from './heraldry';
import { UNIT_SKINS } from './unitSkins';

interface EmblemProps {
  seat: number | null;
  size?: number | string;
  className?: string;
  /** An item from the shop. */
  skin?: string;
}

/** A seat's marker shape in its colour. */
export function Emblem({ seat, size = '1.1em', className, skin = '' }: EmblemProps) {
  const [arms, draw] = [armsOf(seat), UNIT_SKINS[skin]];
  return (
    <svg
      aria-hidden
      viewBox="-18 -18 36 36"
      width={size}
      height={size}
      fill="none"
      strokeLinejoin="round"
      strokeLinecap="round"
      className={className}
      style={{ flex: 'none', width: size, height: size, overflow: 'visible' }}
    >
      {/* A skin's rim is thicker, so it is drawn larger to leave the count its room. */}
      {draw ? (
        <g transform="scale(1.1)">{draw(arms)}</g>
      ) : (
        <path d={arms.shape} fill={arms.ink} stroke="#fff8e6" strokeWidth="2.2" />
      )}
    </svg>
  );
}
