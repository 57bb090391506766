/** The board's colours, as CSS that follows the theme. */
import { regionWash } from '../../games/eras/atlas/heraldry';
import { paletteOf } from '../../games/eras/atlas/paint';

export const regionColour = (region: number): string =>
  `light-dark(${regionWash(region, false)}, ${regionWash(region, true)})`;

export const paletteColour = (name: 'ocean' | 'grid' | 'parchment' | 'coast' | 'border'): string =>
  `light-dark(${paletteOf(false)[name]}, ${paletteOf(true)[name]})`;
