/** Compares things by their outlines in greyscale, so that neither a hue nor a shade tells them apart. */
import type { Locator, Page } from '@playwright/test';

/** Where the grey changes sharply, row by row. */
export interface Outline {
  width: number;
  edges: boolean[];
}

/** Runs in the page, which can decode a picture. */
async function trace(png: number[]): Promise<Outline> {
  const SHARP = 24;
  const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  if (!canvas) throw new Error('there is no canvas');
  canvas.filter = 'grayscale(1)';
  canvas.drawImage(picture, 0, 0);
  const greys = canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 0);
  const edges = [...greys].map((grey, at) => {
    const neighbours = [at % width > 0 ? greys[at - 1] : grey, greys[at - width] ?? grey];
    return neighbours.some((other = grey) => Math.abs(other - grey) >= SHARP);
  });
  return { width, edges };
}

type Box = NonNullable<Awaited<ReturnType<Locator['boundingBox']>>>;

export async function outlineAt(page: Page, clip: Box): Promise<Outline> {
  const png = await page.screenshot({ clip, animations: 'disabled' });
  return page.evaluate(trace, [...png]);
}

/** A thing's place, with room for a ring or a mark around it. */
export async function surroundings(thing: Locator): Promise<Box> {
  const box = await thing.boundingBox();
  if (!box) throw new Error(`${String(thing)} is not shown`);
  return { x: box.x - 8, y: box.y - 8, width: box.width + 16, height: box.height + 16 };
}

/** The outline of a copy of an SVG, or of one part of it. All copies have one size, place and ground. */
export async function outlineOf(svg: Locator, viewBox?: string): Promise<Outline> {
  const copy = await svg.evaluateHandle((original, part) => {
    const copy = original.cloneNode(true) as SVGElement;
    if (part) copy.setAttribute('viewBox', part);
    copy.removeAttribute('class');
    copy.style.cssText = 'position:fixed;inset:0;z-index:999;width:48px;height:48px';
    copy.style.background = '#aaa';
    return document.body.appendChild(copy);
  }, viewBox);
  const outline = await outlineAt(svg.page(), { x: 0, y: 0, width: 48, height: 48 });
  await copy.evaluate((element) => element.remove());
  return outline;
}

/** How many points of either outline have no point of the other beside them. */
export function difference(one: Outline, other: Outline): number {
  const { width } = one;
  const beside = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const strays = (these: boolean[], those: boolean[]) =>
    these.filter((edge, at) => edge && !beside.some((by) => those[at + by])).length;
  return strays(one.edges, other.edges) + strays(other.edges, one.edges);
}
