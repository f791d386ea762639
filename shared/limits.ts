import { InputError } from './errors.ts';
import type { Size } from './grid/grid.ts';
import { count } from './words.ts';

/** Limits on a whole pack. Each kind states the size of its own boards. */
export const limits = {
  levels: 10_000,
  cells: 128_000_000,
  fileBytes: 256 * 1024 * 1024,
  imageSide: 16_384,
} as const;

export function requireLevelCount(levels: number): void {
  if (levels > limits.levels) {
    throw new InputError(`${count(levels, 'level')} is over the limit of ${count(limits.levels, 'level')} in a pack`);
  }
}

export function requireCellCount(cells: number): void {
  if (cells > limits.cells) {
    throw new InputError(`${count(cells, 'cell')} over all layers is over the limit of 128 million cells in a pack`);
  }
}

export function requireFileSize(bytes: number): void {
  if (bytes > limits.fileBytes) {
    throw new InputError(`${Math.ceil(bytes / 1024 / 1024)} MB is over the limit of 256 MB for a file`);
  }
}

export function requireImageSize({ width, height }: Size): void {
  if (Math.max(width, height) > limits.imageSide) {
    throw new InputError(`an image of ${width}×${height} is over the limit of 16,384 pixels a side`);
  }
}
