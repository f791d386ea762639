import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';

export type Color = [red: number, green: number, blue: number, alpha: number];

export const CLEAR: Color = [0, 0, 0, 0];

export function pngOf(width: number, height: number, colorAt: (x: number, y: number) => Color): Buffer {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) png.data.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return PNG.sync.write(png);
}

export function writeImage(path: string, ...picture: Parameters<typeof pngOf>): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, pngOf(...picture));
  return path;
}
