/** Frames while the largest built-in Eras map is dragged in circles, with the processor slowed fourfold. */
import { expect, type Person, test } from '../../web/e2e/support';
import { EVERY_SWITCH } from '../../web/e2e/support/eras';

const THROTTLING = 4;
const RUNS = 5;
const FRAMES = 180;
/** A frame that takes longer than this has missed a refresh of a 60 Hz screen. */
const LATE_MS = 25;
const TABLE = {
  game: 'eras',
  seats: ['me', ...Array<string>(7).fill('bot:beginner')],
  options: { ...EVERY_SWITCH, fog: false, map: 'space_age' },
};

/** Drags the map with one pointer event a frame, and gives the milliseconds between frames. */
function drag({ page }: Person): Promise<number[]> {
  return page
    .locator('[data-atlas=map] canvas:visible')
    .last()
    .evaluate(async (canvas, frames) => {
      const point = (type: string, frame: number) => {
        const angle = (frame / 60) * 2 * Math.PI;
        const [clientX, clientY] = [180 + 120 * Math.cos(angle), 260 + 90 * Math.sin(angle)];
        canvas.dispatchEvent(
          new PointerEvent(type, { bubbles: true, isPrimary: true, clientX, clientY }),
        );
      };
      const gaps: number[] = [];
      let before = await new Promise(requestAnimationFrame);
      point('pointerdown', 0);
      for (let frame = 1; frame <= frames; frame++) {
        point('pointermove', frame);
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - before);
        before = now;
      }
      point('pointerup', frames);
      return gaps;
    }, FRAMES);
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

function spread(values: number[]) {
  const at = (share: number) => Number(percentile(values, share).toFixed(1));
  return { median: at(0.5), least: at(0), most: at(1) };
}

for (const device of ['phone', 'desktop'] as const) {
  test(`panning on a ${device}`, async ({ person }) => {
    const ann = await person('Ann', { device, motion: true, preferences: { pace: 'instant' } });
    const { page } = ann;
    await ann.startGame(TABLE);
    await ann.nextDecision();
    const marker = page.locator('[data-territory]').first();
    await page.getByRole('button', { name: 'Zoom in' }).click();

    const browser = await page.context().newCDPSession(page);
    await browser.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async () => {
      const { metrics } = await browser.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    };
    const measure = async (rate: number) => {
      await browser.send('Emulation.setCPUThrottlingRate', { rate });
      const runs: { gaps: number[]; busy: number }[] = [];
      for (let run = 0; run < RUNS; run++) {
        const before = await busyMs();
        const gaps = await drag(ann);
        runs.push({ gaps, busy: ((await busyMs()) - before) / FRAMES });
      }
      return runs;
    };

    // The first drag warms up, and shows that a drag moves the map.
    const places = new Set<number | undefined>();
    let warm = false;
    const warming = drag(ann).then(() => (warm = true));
    while (!warm && places.size < 5) places.add((await marker.boundingBox())?.x);
    await warming;
    expect(places.size).toBe(5);

    const [free, slowed] = [await measure(1), await measure(THROTTLING)];
    const late = (gaps: number[]) => (100 * gaps.filter((gap) => gap > LATE_MS).length) / FRAMES;
    console.log(`${device}: ${RUNS} drags of ${FRAMES} frames, slowed ${THROTTLING} times`);
    console.table({
      'median frame, ms': spread(slowed.map(({ gaps }) => percentile(gaps, 0.5))),
      '95th percentile, ms': spread(slowed.map(({ gaps }) => percentile(gaps, 0.95))),
      'late frames, %': spread(slowed.map(({ gaps }) => late(gaps))),
      'main thread CPU a frame, ms': spread(slowed.map(({ busy }) => busy)),
      'the same when not slowed, ms': spread(free.map(({ busy }) => busy)),
    });
  });
}
