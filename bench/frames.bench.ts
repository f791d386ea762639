import type { App } from '../e2e/app.ts';
import { ms, percentile, type Benchmark, type Result } from './measure.ts';
import { busyMap } from './support/busy-map.ts';
import { island } from './support/packs.ts';
import { inApp, key, MIDDLE, send, stroke, wander, type Input } from './support/window.ts';

interface Recording {
  frames: number[];
  /** Those over 50 ms, which is all that the browser reports. */
  tasks: number[];
}

/** Steps of √2 up from the whole map, which ends at over 100 pixels a cell. */
const ZOOM_STEPS = [0, 4, 4, 4, 4];

export const run: Benchmark = async () => {
  const results = await inApp([island(1024)], (app) => measure(app, 'a 1024×1024 map'));
  for (const shape of ['orthogonal', 'isometric'] as const) {
    const { level, sheet } = busyMap(shape, 1024, 10_000);
    const name = `an ${shape} 1024×1024 map with 10,000 objects and animated water`;
    results.push(...(await inApp([level], (app) => measure(app, name), [sheet])));
  }
  return results;
};

async function measure(app: App, map: string): Promise<Result[]> {
  // A system that asks for reduced motion would keep the water still.
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  const idle = percentile((await record(app, () => app.page.waitForTimeout(2000))).frames, 0.5);
  const recordings: Record<string, Recording[]> = { Painting: [], Panning: [], Zooming: [] };
  await send(app, [key(']'), key(']'), key(']'), key(']')]);
  for (const steps of ZOOM_STEPS) {
    await send(
      app,
      Array.from({ length: steps }, () => key('=')),
    );
    await app.page.waitForTimeout(500);
    recordings.Painting.push(await record(app, () => paint(app)));
    recordings.Panning.push(await record(app, () => send(app, stroke(wander(0, 180), 'middle'))));
  }
  await send(app, [key('0')]);
  recordings.Zooming.push(await record(app, () => send(app, [...pinch(5), ...pinch(-5), ...pinch(5), ...pinch(-5)])));

  const longTasks = Object.values(recordings).flatMap((list) => list.flatMap(({ tasks }) => tasks));
  return [
    ...Object.entries(recordings).map(([activity, list]): Result => {
      const worst = Math.max(...list.map(({ frames }) => percentile(frames, 0.95)));
      const work = `${activity} ${map}, 95th-percentile frame at the worst zoom`;
      return {
        work,
        ours: ms(worst),
        baseline: `${ms(idle)}, idle`,
        ratio: worst / idle,
        target: 'at most 1.25',
        met: worst <= 1.25 * idle,
      };
    }),
    {
      work: 'Tasks over 50 ms in all of that',
      ours: longTasks.length > 0 ? `${longTasks.length}, the longest ${ms(Math.max(...longTasks))}` : 'none',
      baseline: '50 ms',
      ratio: Math.max(0, ...longTasks) / 50,
      target: 'none',
      met: longTasks.length === 0,
    },
  ];
}

/** Strokes, then a pause that lets the checks and the analysis start, then strokes while they run. */
async function paint(app: App): Promise<void> {
  const strokes = (from: number): Input[][] => [
    key('1'),
    ...stroke(wander(from, 60)),
    key('2'),
    ...stroke(wander(from + 60, 60)),
  ];
  const hover = wander(120, 85).map((point): Input[] => [{ type: 'mouseMove', ...point }]);
  await send(app, [...strokes(0), ...hover, ...strokes(205)]);
}

function pinch(deltaY: number): Input[][] {
  return Array.from({ length: 110 }, () => [
    { type: 'mouseWheel', modifiers: ['control'], deltaY, hasPreciseScrollingDeltas: true, ...MIDDLE },
  ]);
}

async function record(app: App, work: () => Promise<unknown>): Promise<Recording> {
  // As text, because the compiler wraps named functions in a helper that the page does not have.
  const recorder = await app.page.evaluateHandle<Recording & { stopped?: boolean }>(`(() => {
    const recording = { frames: [], tasks: [] };
    const observer = new PerformanceObserver((list) => recording.tasks.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: 'longtask' });
    let last;
    requestAnimationFrame(function onFrame(now) {
      if (last) recording.frames.push(now - last);
      last = now;
      if (recording.stopped) observer.disconnect();
      else requestAnimationFrame(onFrame);
    });
    return recording;
  })()`);
  await work();
  return recorder.evaluate((recording) => Object.assign(recording, { stopped: true }));
}
