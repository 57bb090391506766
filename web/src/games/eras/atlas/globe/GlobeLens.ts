import {
  AmbientLight,
  DirectionalLight,
  Euler,
  MathUtils,
  OrthographicCamera,
  Quaternion,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Chart } from '../chart';
import { boxAround, clamp, distance, holds, mix } from '../geometry';
import type { Flight, Lens, PaintStyle, Point } from '../types';
import { Planets } from './Planets';
import { fromVector, toCanvas, toDegrees, toVector } from './sphere';

const { degToRad, radToDeg } = MathUtils;
/** In pixels to a unit of the canvas: closer than this, the skin blurs. */
const CLOSEST = 2.6;
/** How far a point must face the viewer to carry a marker, and to count as in sight. */
const LIMB = 0.16;
const FACING = 0.45;
const INSET = 40;
/** From further away than this, a small map is too small for its markers. */
const MARKERS_FROM = 0.12;
/** A Moon smaller than this, in pixels of radius, has no room for markers. */
const MOON_WITH_MARKERS = 70;
/** A map's altitude is that of a camera with this field of view. */
const FIELD_OF_VIEW = degToRad(50);

interface Camera {
  lng: number;
  lat: number;
  /** The Earth's, in pixels. */
  radius: number;
  /** 0 with the Moon in its corner, 1 with it drawn near. */
  moon: number;
}

/** The globe, seen from afar. The Moon waits in a corner and comes near when it is wanted. */
export class GlobeLens implements Lens {
  readonly hasEdges = false;
  readonly #chart: Chart;
  readonly #planets: Planets;
  readonly #renderer = new WebGLRenderer({ alpha: true, antialias: true, depth: false });
  readonly #scene = new Scene();
  readonly #eye = new OrthographicCamera();
  readonly #turn = new Quaternion();
  #camera: Camera = { lng: 0, lat: 0, radius: 0, moon: 0 };
  #width = 0;
  #height = 0;
  #style: PaintStyle | undefined;
  #painted: PaintStyle | undefined;
  #drawn = '';

  constructor(host: HTMLElement, chart: Chart) {
    this.#chart = chart;
    this.#planets = new Planets(chart);
    const sun = new DirectionalLight('#fff6e6', 1.9);
    sun.position.set(-0.35, 0.4, 1);
    this.#scene.add(this.#planets.earth, this.#planets.moon, sun, new AmbientLight('#dfe8ff', 1.4));
    this.#renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    host.append(this.#renderer.domElement);
  }

  /** The radians that one unit of the canvas spans, north to south. */
  get #unit(): number {
    const { bounds, height } = this.#chart;
    return degToRad(bounds.maxLat - bounds.minLat) / height;
  }

  get scale(): number {
    return this.#camera.radius * this.#unit;
  }

  get #farthest(): number {
    return Math.min(this.#width, this.#height) * 0.47;
  }

  /** The camera that shows as much of the chart as faces one way. */
  get #home(): Camera {
    const chart = this.#chart;
    const [middleLng, middleLat] = toDegrees(chart, [chart.width / 2, chart.height / 2]);
    const { center_lng: lng = middleLng, center_lat: lat = middleLat } =
      chart.file.globe_view ?? {};
    const unturn = this.#turnTo(lng, lat);
    const earthly = chart.shapes.filter(({ onMoon }) => !onMoon);
    const reaches = earthly.map(({ centre }) => {
      const { x, y, z } = toVector(toDegrees(chart, centre)).applyQuaternion(unturn);
      return z < 0 ? 0 : 0.41 * Math.min(this.#width / Math.abs(x), this.#height / Math.abs(y));
    });
    return { lng, lat, radius: Math.max(this.#farthest, Math.min(...reaches)), moon: 0 };
  }

  /** The first view: from the map's own altitude, if it names one. */
  get #start(): Camera {
    const altitude = this.#chart.file.globe_view?.altitude;
    if (!altitude || altitude < 0) return this.#home;
    const seen = 2 * altitude * Math.tan(FIELD_OF_VIEW / 2);
    return { ...this.#home, radius: Math.min(this.#width, this.#height) / seen };
  }

  #turnTo(lng: number, lat: number): Quaternion {
    return new Quaternion().setFromEuler(new Euler(degToRad(lat), degToRad(-lng), 0));
  }

  #aim({ lng, lat, radius, moon }: Camera): void {
    const closest = Math.max(this.#farthest, CLOSEST / this.#unit);
    this.#camera = {
      lng,
      lat: clamp(lat, -80, 80),
      radius: clamp(radius, this.#farthest, closest),
      moon: clamp(moon, 0, 1),
    };
    this.#turn.copy(this.#turnTo(lng, this.#camera.lat));
  }

  get #moon(): { at: Point; radius: number } {
    const side = Math.min(this.#width, this.#height);
    const radius = side * mix(0.13, 0.25, this.#camera.moon);
    const near = Math.max(radius, MOON_WITH_MARKERS * 1.2 * this.#camera.moon);
    return { at: [near + 10, this.#height - near - INSET], radius: near };
  }

  resize(width: number, height: number): void {
    [this.#width, this.#height] = [width, height];
    this.#renderer.setSize(width, height);
    this.#drawn = '';
    this.#aim(this.#camera.radius ? this.#camera : this.#start);
  }

  paint(style: PaintStyle): void {
    this.#style = style;
    this.#drawn = '';
  }

  draw(): void {
    const position = JSON.stringify(this.#camera);
    // A texture keeps the size it is first drawn with, so nothing is drawn before it is painted.
    if (!this.#style || position === this.#drawn) return;
    this.#drawn = position;
    if (this.#style !== this.#painted) this.#planets.paint(this.#style);
    this.#painted = this.#style;

    const { earth, moon } = this.#planets;
    const [{ radius }, { at, radius: moonRadius }] = [this.#camera, this.#moon];
    const [x, y] = [this.#width / 2, this.#height / 2];
    earth.quaternion.copy(this.#turn);
    earth.scale.setScalar(radius);
    moon.position.set(at[0] - x, y - at[1], 0);
    moon.scale.setScalar(moonRadius);
    Object.assign(this.#eye, {
      left: -x,
      right: x,
      top: y,
      bottom: -y,
      near: -2 * radius,
      far: radius,
    });
    this.#eye.updateProjectionMatrix();
    this.#renderer.render(this.#scene, this.#eye);
    // The air: a glow just outside the Earth's edge.
    this.#renderer.domElement.style.background = `radial-gradient(circle, #8fc3ffb0 ${radius - 2}px, #5d93e833 ${radius + 9}px, transparent ${radius + 34}px)`;
  }

  pan(dx: number, dy: number): void {
    const { lng, lat, radius, moon } = this.#camera;
    const parallel = radius * Math.max(0.4, Math.cos(degToRad(lat)));
    this.#aim({
      lng: lng - radToDeg(dx / parallel),
      lat: lat + radToDeg(dy / radius),
      radius,
      moon: moon - Math.hypot(dx, dy) / 400,
    });
  }

  zoom(factor: number, at: Point): void {
    const before = this.#camera;
    if (this.#onMoon(at)) return this.#aim({ ...before, moon: before.moon + Math.log(factor) * 2 });
    const overEarth = this.#onEarth(at) !== null;
    this.#aim({ ...before, radius: before.radius * factor });
    const drift = overEarth ? 1 - this.#camera.radius / before.radius : 0;
    this.pan((at[0] - this.#width / 2) * drift, (at[1] - this.#height / 2) * drift);
  }

  /** The Earth turns into place as it comes near, which shows where in the world a small map lies. */
  arrive(): Flight {
    return this.#flight(this.#camera, {
      ...this.#camera,
      lng: this.#camera.lng + 50,
      radius: this.#farthest,
    });
  }

  showAll(): Flight {
    return this.#flight(this.#home);
  }

  reveal(territories: readonly number[]): Flight | null {
    const shapes = territories.flatMap((at) => this.#chart.shapes[at] ?? []);
    if (shapes.length === 0) return null;
    const earthly = shapes.filter(({ onMoon }) => !onMoon);
    const moon = Number(earthly.length < shapes.length);
    const vectors = earthly.map(({ centre }) => toVector(toDegrees(this.#chart, centre)));
    const middle: Point = [this.#width / 2, this.#height / 2];
    const safe = boxAround(middle, this.#width - 2 * INSET, this.#height - 2 * INSET);
    const inSight = vectors.every((vector) => {
      const pixel = this.#pixelOf(vector, FACING);
      return pixel && holds(safe, pixel);
    });
    if (inSight) return moon === this.#camera.moon ? null : this.#flight({ ...this.#camera, moon });

    const centre = vectors.reduce((sum, vector) => sum.add(vector), new Vector3()).normalize();
    const [lng, lat] = fromVector(centre, this.#camera.lng);
    const spread = Math.max(...vectors.map((vector) => vector.distanceTo(centre)));
    const wanted = this.scale < MARKERS_FROM ? this.#home.radius : this.#camera.radius;
    const radius = Math.min(wanted, (this.#farthest - INSET) / spread);
    return this.#flight({ lng, lat, radius, moon });
  }

  #flight(to: Camera, from = this.#camera): Flight {
    const [lng] = fromVector(toVector([to.lng, 0]), from.lng);
    return (progress) =>
      this.#aim({
        lng: mix(from.lng, lng, progress),
        lat: mix(from.lat, to.lat, progress),
        radius: from.radius * (to.radius / from.radius) ** (progress ** 3),
        moon: mix(from.moon, to.moon, progress),
      });
  }

  #pixelOf(vector: Vector3, facing: number): Point | null {
    const { x, y, z } = vector.clone().applyQuaternion(this.#turn);
    const { radius } = this.#camera;
    const pixel: Point = [this.#width / 2 + x * radius, this.#height / 2 - y * radius];
    return z < facing || this.scale < MARKERS_FROM || this.#onMoon(pixel) ? null : pixel;
  }

  project(point: Point, onMoon: boolean): Point | null {
    const inset = this.#chart.file.moon_inset;
    if (!onMoon || !inset) return this.#pixelOf(toVector(toDegrees(this.#chart, point)), LIMB);
    const { at, radius } = this.#moon;
    const scale = radius / inset.r;
    if (radius < MOON_WITH_MARKERS) return null;
    return [at[0] + (point[0] - inset.cx) * scale, at[1] + (point[1] - inset.cy) * scale];
  }

  #onMoon(pixel: Point): Point | null {
    const inset = this.#chart.file.moon_inset;
    const { at, radius } = this.#moon;
    if (!inset || distance(pixel, at) > radius) return null;
    const scale = inset.r / radius;
    return [inset.cx + (pixel[0] - at[0]) * scale, inset.cy + (pixel[1] - at[1]) * scale];
  }

  #onEarth(pixel: Point): Point | null {
    const { radius } = this.#camera;
    const [x, y] = [(pixel[0] - this.#width / 2) / radius, (this.#height / 2 - pixel[1]) / radius];
    if (x * x + y * y > 1) return null;
    const vector = new Vector3(x, y, Math.sqrt(1 - x * x - y * y));
    vector.applyQuaternion(this.#turn.clone().invert());
    const { minLng, maxLng } = this.#chart.bounds;
    return toCanvas(this.#chart, fromVector(vector, (minLng + maxLng) / 2));
  }

  unproject(pixel: Point): Point | null {
    const inset = this.#chart.file.moon_inset;
    const point = this.#onEarth(pixel);
    // On the Earth, the inset's place is open sea.
    const underInset = point && inset && distance(point, [inset.cx, inset.cy]) <= inset.r;
    return this.#onMoon(pixel) ?? (underInset ? null : point);
  }

  dispose(): void {
    this.#planets.dispose();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
    this.#renderer.domElement.remove();
  }
}
