import { readFileSync } from 'node:fs';
import { expect, type Locator } from '@playwright/test';
import { feature, neighbors } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import type { MapFile } from '../../src/games/eras/types.gen';
import type { Person } from './person';

type Point = [number, number];

/** Works the map editor. Points are on the map's canvas, wherever the view has it. */
export class Cartographer {
  readonly person: Person;
  readonly canvas: Locator;

  constructor(person: Person) {
    this.person = person;
    this.canvas = person.page.getByRole('application');
  }

  get id(): string {
    return /maps\/(\w+)/.exec(this.person.page.url())?.[1] ?? '';
  }

  pixelOf(point: Point): Promise<Point> {
    return this.canvas
      .locator('svg > g')
      .first()
      .evaluate((sheet: SVGGElement, [x, y]): Point => {
        const pixel = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM() ?? undefined);
        return [pixel.x, pixel.y];
      }, point);
  }

  async tap(...points: Point[]): Promise<void> {
    const { page } = this.person;
    const touch = (page.viewportSize()?.width ?? 0) < 500;
    for (const point of points) {
      const [x, y] = await this.pixelOf(point);
      await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    }
  }

  box(left: number, top: number, right: number, bottom: number): Promise<void> {
    return this.tap([left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
  }

  async drag(from: Point, ...through: Point[]): Promise<void> {
    const { mouse } = this.person.page;
    await mouse.move(...(await this.pixelOf(from)));
    await mouse.down();
    for (const point of through) await mouse.move(...(await this.pixelOf(point)), { steps: 3 });
    await mouse.up();
  }

  /** The draft as the server has it, once the page says that it is saved. */
  async saved(): Promise<MapFile> {
    await expect(this.person.page.locator('[data-saving=saved]')).toBeVisible();
    return (await this.person.api<{ file: MapFile }>('GET', `maps/${this.id}/draft`)).file;
  }
}

/** The countries of `world-atlas` at 110m as GeoJSON, and the pairs of them that its topology joins. */
export function worldCountries(): { geojson: string; borders: string[] } {
  const path = new URL('../../node_modules/world-atlas/countries-110m.json', import.meta.url);
  type Countries = GeometryCollection<{ name: string }>;
  const world = JSON.parse(readFileSync(path, 'utf8')) as Topology<{ countries: Countries }>;
  const countries = feature(world, world.objects.countries);
  const names = countries.features.map(({ properties }) => properties.name);
  const borders = neighbors(world.objects.countries.geometries).flatMap((others, at) =>
    others.filter((other) => other > at).map((other) => `${names[at]} | ${names[other]}`),
  );
  return { geojson: JSON.stringify(countries), borders: [...new Set(borders)].sort() };
}
