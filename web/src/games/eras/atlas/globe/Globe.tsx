import { Stage } from '../Stage';
import type { AtlasProps } from '../types';
import { GlobeLens } from './GlobeLens';

/** The 3D globe. It brings three.js with it, so load it lazily, and only if `hasWebGl()`. */
export default function Globe(props: AtlasProps) {
  return <Stage kind="globe" lens={GlobeLens} {...props} />;
}
