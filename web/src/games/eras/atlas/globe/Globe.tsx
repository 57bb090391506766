import { use } from 'react';
import { type Earth, loadEarth } from '../earth';
import { Stage } from '../Stage';
import type { AtlasProps } from '../types';
import { namesCountries, onGlobe } from './geography';
import { GlobeLens } from './GlobeLens';

/** If the countries cannot be fetched, the territories keep their other shapes. */
let countries: Promise<Earth | null> | undefined;

/** The 3D globe. It brings three.js with it, so load it lazily, and only if `hasWebGl()`. */
export default function Globe({ map, ...props }: AtlasProps) {
  const earth = namesCountries(map) ? use((countries ??= loadEarth().catch(() => null))) : null;
  return <Stage kind="globe" lens={GlobeLens} map={onGlobe(map, earth)} {...props} />;
}
