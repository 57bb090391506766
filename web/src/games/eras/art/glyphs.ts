import {
  Anchor,
  BrickWall,
  Castle,
  Factory,
  Fence,
  FlaskConical,
  Landmark,
  type LucideIcon,
  Microscope,
  Rocket,
  ShipWheel,
  Tent,
  Warehouse,
} from 'lucide-react';
import type { Building } from '../types.gen';

export const BUILDING_GLYPHS: Record<Building, LucideIcon> = {
  camp: Tent,
  barracks: Warehouse,
  arsenal: Factory,
  palisade: Fence,
  fortress: BrickWall,
  citadel: Castle,
  laboratory: FlaskConical,
  research_center: Microscope,
  port: Anchor,
  naval_base: ShipWheel,
  launch_pad: Rocket,
  wonder: Landmark,
};
