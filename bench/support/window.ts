import type { MouseInputEvent, MouseWheelInputEvent, KeyboardInputEvent } from 'electron';
import { App } from '../../e2e/app.ts';
import { inMainProcess } from '../../e2e/support/main-process.ts';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import type { Point } from '../../shared/grid/grid.ts';
import type { Level } from '../../shared/pack/model.ts';
import { inTemporaryFolder, packFile } from './packs.ts';

export type Input = MouseInputEvent | MouseWheelInputEvent | KeyboardInputEvent;

/** The middle of the canvas in the default window. */
export const MIDDLE: Point = { x: 700, y: 330 };
export const FRAME_MS = 1000 / 60;

/** Runs the real app on a pack of these levels. */
export function inApp<Result>(
  levels: Level[],
  work: (app: App) => Promise<Result>,
  tilesets: Tileset[] = [],
): Promise<Result> {
  return inTemporaryFolder(async (folder) => {
    const app = await App.launch({ pack: packFile(folder, { levels, tilesets }) });
    try {
      await app.page.getByLabel('Pack name').waitFor();
      await app.page.waitForTimeout(3000);
      return await work(app);
    } finally {
      await app.dispose();
    }
  });
}

/** Sends each group of events from the main process on a timer, which costs far less than a round trip for each. */
export async function send(app: App, groups: Input[][], interval = FRAME_MS): Promise<void> {
  await inMainProcess(
    app.electron,
    async ({ BrowserWindow }, script) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      const start = performance.now();
      for (const [index, events] of script.groups.entries()) {
        for (const event of events) webContents.sendInputEvent(event);
        await new Promise((resolve) => setTimeout(resolve, start + (index + 1) * script.interval - performance.now()));
      }
    },
    { groups, interval },
  );
}

/** A drag through the points; with one point, a click. */
export function stroke(points: Point[], button: 'left' | 'right' | 'middle' = 'left'): Input[][] {
  const held = [`${button}buttondown`] as const;
  const groups = points.map((point): Input[] => [{ type: 'mouseMove', button, modifiers: [...held], ...point }]);
  groups[0] = [{ type: 'mouseDown', button, clickCount: 1, ...points[0] }];
  groups[groups.length - 1].push({ type: 'mouseUp', button, clickCount: 1, ...points[points.length - 1] });
  return groups;
}

export function key(keyCode: string, ...modifiers: ('control' | 'shift')[]): Input[] {
  return [
    { type: 'keyDown', keyCode, modifiers },
    { type: 'keyUp', keyCode, modifiers },
  ];
}

/** A looping path over most of the canvas. */
export function wander(from: number, steps: number): Point[] {
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(MIDDLE.x + 250 * Math.sin((from + step) / 19)),
    y: Math.round(MIDDLE.y + 200 * Math.sin((from + step) / 13)),
  }));
}

/** Milliseconds that the page's main thread is busy during `work`. */
export async function busyTime(app: App, work: () => Promise<unknown>): Promise<number> {
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  const before = await read();
  await work();
  const busy = (await read()) - before;
  await session.detach();
  return busy;
}
