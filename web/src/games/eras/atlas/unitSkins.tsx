/** The shop's unit skins. Each keeps the seat's shape and colour, and leaves the middle clear for the count. */
import type { ReactNode } from 'react';
import type { Arms } from './heraldry';

export const UNIT_SKINS: Record<string, (arms: Arms) => ReactNode> = {
  'units-iron': ({ shape, ink }) => (
    <>
      <path d={shape} stroke="#14171b" strokeWidth="5" />
      <path d={shape} fill={ink} stroke="#aab3bd" strokeWidth="3.4" />
      <path d={shape} stroke="#14171b" strokeWidth="1.8" pathLength={12} strokeDasharray="0 1" />
    </>
  ),
  'units-gilt': ({ shape, ink }) => (
    <>
      <path d={shape} stroke="#4d3306" strokeWidth="5" />
      <path d={shape} fill={ink} stroke="#f0bf45" strokeWidth="3.4" />
      <path d={shape} stroke="#fff6cf" strokeWidth="1.4" pathLength={20} strokeDasharray="3 2" />
    </>
  ),
  'units-neon': ({ shape, ink, wash: [glow] }) => (
    <>
      <path d={shape} stroke={ink} strokeWidth="8" opacity="0.4" />
      <path d={shape} stroke="#0c0a14" strokeWidth="5" />
      <path d={shape} fill={ink} stroke={glow} strokeWidth="2.8" />
      <path d={shape} stroke="#fff" strokeWidth="1" />
    </>
  ),
};
