/** The Earth and the Moon as meshes. Their skins are painted here, so no picture is downloaded. */
import { geoEquirectangular, geoGraticule10, geoPath } from 'd3-geo';
import {
  type BufferGeometry,
  CanvasTexture,
  Group,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
  SRGBColorSpace,
} from 'three';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import worldText from 'world-atlas/land-110m.json?raw';
import type { Chart } from '../chart';
import { type Box, boxAround } from '../geometry';
import {
  aim,
  paintGround,
  paintMoon,
  paintRoutes,
  paintTerritories,
  paletteOf,
  sheetOf,
} from '../paint';
import type { PaintStyle } from '../types';
import { toCanvas, toDegrees } from './sphere';

const { degToRad } = MathUtils;
const world = JSON.parse(worldText) as Topology;
const SKIN_SIZE = 2048;
const MOON_SIZE = 768;

type Skinned = Mesh<BufferGeometry, MeshLambertMaterial>;

/** A mesh that wears a canvas. */
class Skin {
  readonly canvas = document.createElement('canvas');
  readonly mesh: Skinned;
  readonly #texture = new CanvasTexture(this.canvas);

  /** Layers lie on the same sphere, and are drawn in order. */
  constructor(geometry: BufferGeometry, layer: number) {
    this.#texture.colorSpace = SRGBColorSpace;
    this.#texture.anisotropy = 4;
    const look = { map: this.#texture, transparent: true, depthTest: false };
    this.mesh = new Mesh(geometry, new MeshLambertMaterial(look));
    this.mesh.renderOrder = layer;
  }

  paint(area: Box, size: number, draw: (context: CanvasRenderingContext2D) => void): void {
    const density = size / Math.max(area.right - area.left, area.bottom - area.top);
    const context = aim(this.canvas, area, density);
    if (context) draw(context);
    this.#texture.needsUpdate = true;
  }

  dispose(): void {
    this.#texture.dispose();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}

/** The part of the unit sphere that an area of the canvas covers. */
function patch(chart: Chart, { left, top, right, bottom }: Box): SphereGeometry {
  const [west, north] = toDegrees(chart, [left, top]);
  const [east, south] = toDegrees(chart, [right, bottom]);
  const [across, down] = [degToRad(east - west), degToRad(north - south)];
  return new SphereGeometry(1, 96, 48, degToRad(west + 90), across, degToRad(90 - north), down);
}

/** The inset shows the near side as seen from afar, so it is laid on straight from the front. */
function moonGeometry(): SphereGeometry {
  const geometry = new SphereGeometry(1, 48, 32);
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  for (let vertex = 0; vertex < uv.count; vertex++)
    uv.setXY(vertex, (position.getX(vertex) + 1) / 2, (position.getY(vertex) + 1) / 2);
  return geometry;
}

export class Planets {
  readonly earth = new Group();
  readonly moon: Skinned;
  readonly #chart: Chart;
  /** Areas of the canvas: the whole Earth, the chart with its backdrop, and the part in play. */
  readonly #areas: Record<'world' | 'ground' | 'play', Box>;
  readonly #skins: Record<'world' | 'ground' | 'play' | 'moon', Skin>;
  #colours = '';

  constructor(chart: Chart) {
    this.#chart = chart;
    const middle = (chart.bounds.minLng + chart.bounds.maxLng) / 2;
    const [left, top] = toCanvas(chart, [middle - 180, 90]);
    const [right, bottom] = toCanvas(chart, [middle + 180, -90]);
    const sheet = sheetOf(chart);
    this.#areas = {
      world: { left, top, right, bottom },
      ground: {
        left: Math.max(left, sheet.left),
        top: Math.max(top, sheet.top),
        right: Math.min(right, sheet.right),
        bottom: Math.min(bottom, sheet.bottom),
      },
      play: { left: 0, top: 0, right: chart.width, bottom: chart.height },
    };
    this.#skins = {
      world: new Skin(patch(chart, this.#areas.world), 0),
      ground: new Skin(patch(chart, this.#areas.ground), 1),
      play: new Skin(patch(chart, this.#areas.play), 2),
      moon: new Skin(moonGeometry(), 3),
    };
    this.earth.add(this.#skins.world.mesh, this.#skins.ground.mesh, this.#skins.play.mesh);
    // A map of a real place with no backdrop of its own lies on the world's land.
    this.#skins.ground.mesh.visible =
      !chart.file.projection_bounds || chart.file.backdrop !== undefined;
    this.moon = this.#skins.moon.mesh;
    this.moon.visible = chart.file.moon_inset !== undefined;
  }

  paint(style: PaintStyle): void {
    const chart = this.#chart;
    const brush = (context: CanvasRenderingContext2D) => ({ context, chart, style, pixel: 1 });
    const colours = [style.dark, style.theme].join();
    if (this.#colours !== colours) {
      this.#colours = colours;
      this.#paintWorld(style);
      this.#skins.ground.paint(this.#areas.ground, SKIN_SIZE, (pen) => paintGround(brush(pen)));
    }
    this.#skins.play.paint(this.#areas.play, SKIN_SIZE * (chart.wrap ? 1.5 : 1), (pen) => {
      const fine = { ...brush(pen), pixel: chart.wrap ? 0.7 : 1.2 };
      paintTerritories(fine, false);
      paintRoutes(fine);
    });
    const inset = chart.file.moon_inset;
    if (!inset) return;
    const disc = boxAround([inset.cx, inset.cy], 2 * inset.r, 2 * inset.r);
    this.#skins.moon.paint(disc, MOON_SIZE, (pen) => paintMoon(brush(pen), 0));
  }

  /** The rest of the world, beyond the chart. */
  #paintWorld({ dark, theme }: PaintStyle): void {
    const { ocean, parchment, grid } = paletteOf(dark, theme);
    const { minLng, maxLng } = this.#chart.bounds;
    const area = boxAround([0, 0], 2 * Math.PI, Math.PI);
    const projection = geoEquirectangular()
      .rotate([-(minLng + maxLng) / 2, 0])
      .scale(1)
      .translate([0, 0])
      .precision(0.002);
    this.#skins.world.paint(area, SKIN_SIZE, (context) => {
      const trace = geoPath(projection, context);
      context.fillStyle = ocean;
      context.fillRect(area.left, area.top, 2 * Math.PI, Math.PI);
      context.strokeStyle = grid;
      context.lineWidth = 0.002;
      trace(geoGraticule10());
      context.stroke();
      context.beginPath();
      if (world.objects.land) trace(feature(world, world.objects.land));
      context.fillStyle = parchment;
      context.fill();
    });
  }

  dispose(): void {
    Object.values(this.#skins).forEach((skin) => skin.dispose());
  }
}
