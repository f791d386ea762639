import { LimitError } from './errors.ts';
import type { Size } from './grid/grid.ts';
import { msg } from './messages.ts';

/** Limits on a pack and on what it holds. Each kind states the size of its own boards. */
export const limits = {
  levels: 10_000,
  cells: 128_000_000,
  fileBytes: 256 * 1024 * 1024,
  imageSide: 16_384,
  /** The characters of a name, an id, a group or a tag. */
  nameLength: 500,
  /** The characters of notes, private notes, a text object or a property's text. */
  textLength: 100_000,
  /** Per level. */
  tags: 200,
  /** Per level, layer, object or tile. Also the most items in one list. */
  properties: 5000,
  /** Per level, markers included. */
  objects: 20_000,
  /** Every map from Tiled has one definition, so this is higher than the limit on levels. */
  definitions: 20_000,
  scriptBytes: 1024 * 1024,
  /** The memory that a window's undo history may take. */
  historyBytes: 512 * 1024 * 1024,
} as const;

export function requireLevelCount(levels: number): void {
  if (levels > limits.levels) {
    throw new LimitError(
      msg('{levels, number} levels is over the limit of {limit, number} levels in a pack', {
        levels,
        limit: limits.levels,
      }),
    );
  }
}

export function requireCellCount(cells: number): void {
  if (cells > limits.cells) {
    throw new LimitError(
      msg('{cells, number} cells over all layers is over the limit of 128 million cells in a pack', { cells }),
    );
  }
}

export function requireFileSize(bytes: number): void {
  if (bytes > limits.fileBytes) {
    throw new LimitError(
      msg('{size} MB is over the limit of 256 MB for a file', { size: Math.ceil(bytes / 1024 / 1024) }),
    );
  }
}

export function requireImageSize({ width, height }: Size): void {
  if (Math.max(width, height) > limits.imageSide) {
    throw new LimitError(
      msg('an image of {width}×{height} is over the limit of 16,384 pixels a side', { width, height }),
    );
  }
}
