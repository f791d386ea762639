import type { App } from '../e2e/app.ts';
import { inMainProcess } from '../e2e/support/main-process.ts';
import { ms, type Benchmark, type Result } from './measure.ts';
import { boards, island } from './support/packs.ts';
import { busyTime, FRAME_MS, inApp, key, send, stroke, wander, type Input } from './support/window.ts';

const DABS = 300;
const STROKES = 1000;
const LIST_STEPS = 19;

export const run: Benchmark = async () => {
  const empty = await inApp([], megabytes);
  const [smallDab, click, least] = await inApp([island(64)], async (app) => [
    await dabTime(app),
    await clickTime(app),
    await leastDabTime(app),
  ]);
  const [hugeDab, painted] = await inApp([island(4096)], async (app) => [
    await dabTime(app),
    await memoryAfterStrokes(app),
  ]);
  const [shortList, longList] = [await inApp(boards(20), listTime), await inApp(boards(2000), listTime)];
  const row = (
    work: string,
    ours: number,
    baseline: number,
    unit: (value: number) => string,
    of: string,
    most: number,
  ): Result => ({
    work,
    ours: unit(ours),
    baseline: `${unit(baseline)}, ${of}`,
    ratio: ours / baseline,
    target: `at most ${most}`,
    met: ours <= most * baseline,
  });
  return [
    row('A whole dab on 64×64, with every panel’s update', smallDab, FRAME_MS, ms, 'an idle frame', 0.5),
    row('Only its click, with no change of brush', click, FRAME_MS, ms, 'an idle frame', 0.5),
    row('The same input, where the page only fills a square', least, FRAME_MS, ms, 'an idle frame', 0.5),
    row('A whole dab on 4096×4096', hugeDab, FRAME_MS, ms, 'an idle frame', 0.5),
    row('One dab on 4096×4096, with undo record and redraw', hugeDab, smallDab, ms, '64×64', 1.5),
    row(
      'Memory with 4096×4096 open, after 1,000 strokes',
      painted,
      empty,
      (value) => `${Math.round(value)} MB`,
      'an empty pack',
      3,
    ),
    row('Scrolling and switching levels among 2,000, a step', longList, shortList, ms, '20 levels', 1.5),
  ];
};

/** Each dab is a change of brush and then a click that changes cells, at the art's own size. */
async function dabTime(app: App): Promise<number> {
  await send(app, [key('1', 'control')]);
  const dabs = (from: number): Input[][] =>
    wander(from, DABS / 2).flatMap((point) => [key('1'), ...stroke([point]), key('3'), ...stroke([point])]);
  await send(app, dabs(0).slice(0, 100));
  return (await busyTime(app, () => send(app, dabs(50)))) / DABS;
}

/** As many clicks, as far apart. The left button paints a cell, and the right one erases it. */
async function clickTime(app: App): Promise<number> {
  const clicks = wander(200, DABS / 2).flatMap((point) => [...stroke([point]), ...stroke([point], 'right')]);
  return (await busyTime(app, () => send(app, clicks, 2 * FRAME_MS))) / DABS;
}

/** What the browser itself needs for a dab's events and frames on this machine. The editor gets no more input after it. */
async function leastDabTime(app: App): Promise<number> {
  await app.page.evaluate((frame) => {
    const context = document.querySelector<HTMLCanvasElement>('[role=application] canvas')?.getContext('2d');
    for (const type of 'keydown keyup pointermove pointerdown pointerup mousedown mouseup click'.split(' ')) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
    }
    setInterval(() => context?.fillRect(50, 50, 90, 90), frame);
  }, FRAME_MS);
  return dabTime(app);
}

async function memoryAfterStrokes(app: App): Promise<number> {
  await send(app, [key('0'), ...Array.from({ length: 6 }, () => key('=')), key(']'), key(']')]);
  const strokes = Array.from({ length: STROKES }, (_, index) => [
    key(String(1 + (index % 3))),
    ...stroke(wander(index * 7, 4)),
  ]);
  await send(app, strokes.flat(), FRAME_MS / 2);
  await app.page.waitForTimeout(3000);
  return megabytes(app);
}

/** The working sets of all the app's processes. */
function megabytes(app: App): Promise<number> {
  return inMainProcess(app.electron, ({ app: electron }) =>
    electron.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
  );
}

/** The same steps in any pack: down the list by key, and the wheel back and forth over it. */
async function listTime(app: App): Promise<number> {
  const wheel = (deltaY: number): Input[] => [
    { type: 'mouseWheel', x: 100, y: 400, deltaY, hasPreciseScrollingDeltas: true },
  ];
  const pass = (way: string, deltaY: number): Input[][] =>
    Array.from({ length: LIST_STEPS }, () => [key(way), wheel(deltaY)]).flat();
  const steps = [...pass('PageDown', -54), ...pass('PageUp', 54)];
  await send(app, steps, 60);
  return (await busyTime(app, () => send(app, [...steps, ...steps], 60))) / (2 * steps.length);
}
