import { armsOf } from './heraldry';

interface EmblemProps {
  seat: number | null;
  size?: number | string;
  className?: string;
}

/** A seat's marker shape in its colour. */
export function Emblem({ seat, size = '1.1em', className }: EmblemProps) {
  const { shape, ink } = armsOf(seat);
  return (
    <svg
      aria-hidden
      viewBox="-18 -18 36 36"
      className={className}
      style={{ flex: 'none', width: size, height: size, overflow: 'visible' }}
    >
      <path d={shape} fill={ink} stroke="#fff8e6" strokeWidth="2.2" strokeLinejoin="round" />
    </svg>
  );
}
