import { FlatLens } from './FlatLens';
import { Stage } from './Stage';
import type { AtlasProps } from './types';

/** The 2D map. It fills its nearest positioned ancestor. */
export function FlatMap(props: AtlasProps) {
  return <Stage kind="map" lens={FlatLens} {...props} />;
}
