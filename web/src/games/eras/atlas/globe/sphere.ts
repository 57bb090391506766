/** Between a chart's canvas, the degrees of the Earth, and the unit sphere (y north, z at 0°E). */
import { MathUtils, Vector3 } from 'three';
import type { Chart } from '../chart';
import { mix } from '../geometry';
import type { Point } from '../types';

const { degToRad, radToDeg, euclideanModulo, inverseLerp } = MathUtils;

export type Degrees = readonly [lng: number, lat: number];

export function toDegrees({ bounds, width, height }: Chart, [x, y]: Point): Degrees {
  return [
    mix(bounds.minLng, bounds.maxLng, x / width),
    mix(bounds.maxLat, bounds.minLat, y / height),
  ];
}

export function toCanvas({ bounds, width, height }: Chart, [lng, lat]: Degrees): Point {
  return [
    inverseLerp(bounds.minLng, bounds.maxLng, lng) * width,
    inverseLerp(bounds.maxLat, bounds.minLat, lat) * height,
  ];
}

export function toVector([lng, lat]: Degrees): Vector3 {
  return new Vector3().setFromSphericalCoords(1, degToRad(90 - lat), degToRad(lng));
}

/** The longitude comes within half a turn of `near`. */
export function fromVector({ x, y, z }: Vector3, near: number): Degrees {
  const lng = radToDeg(Math.atan2(x, z));
  return [
    near + euclideanModulo(lng - near + 180, 360) - 180,
    radToDeg(Math.atan2(y, Math.hypot(x, z))),
  ];
}
