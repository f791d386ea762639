import { app, screen, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { join } from '../shared/paths.ts';
import { readRecord, writeRecord } from './files/records.ts';

const placementSchema = z.object({ width: z.int(), height: z.int(), maximized: z.boolean() });
const file = join(app.getPath('userData'), 'window.json');

let placement: z.infer<typeof placementSchema> = { width: 1440, height: 900, maximized: false };

export async function loadPlacement(): Promise<void> {
  placement = (await readRecord(file, placementSchema)) ?? placement;
}

/** The size that a window last had, as far as the screen now allows. */
export function startingSize(): { width: number; height: number } {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return { width: Math.min(placement.width, width), height: Math.min(placement.height, height) };
}

export function rememberPlacementOf(window: BrowserWindow): void {
  if (placement.maximized) window.maximize();
  let settling: NodeJS.Timeout | undefined;
  window.on('resize', () => {
    const { width, height } = window.getNormalBounds();
    placement = { width, height, maximized: window.isMaximized() };
    clearTimeout(settling);
    settling = setTimeout(() => void writeRecord(file, placement).catch(console.error), 300);
  });
}
