import potpack from 'potpack';
import { createBitmap } from '../../draw/bitmap.ts';
import type { Art, Bitmap, Tile } from '../../draw/scene.ts';
import { drawTile } from '../../draw/tile.ts';
import { within } from '../../errors.ts';
import type { Point, Size } from '../../grid/grid.ts';
import { requireImageSize } from '../../limits.ts';
import { msg } from '../../messages.ts';
import { drawExtruded } from '../extrude.ts';

/** Each frame's edge pixels are repeated this far around it, so that filtering never samples a neighbour. */
const EXTRUSION = 2;

interface Frame extends Size {
  name: string;
  tile: Tile;
}

export interface PackedAtlas {
  /** In TexturePacker's hash form. */
  description(imageName: string): object;
  draw(art: Art): Bitmap;
}

/** Collects tiles as named frames. */
export class Atlas {
  private readonly frames = new Map<string, Frame>();

  /** Returns the frame's name: the tile's own, with the size if that is not the tile's. */
  add(tile: Tile, { width, height }: Size = tile): string {
    const name = width === tile.width && height === tile.height ? tile.name : `${tile.name}@${width}x${height}`;
    if (!this.frames.has(name)) this.frames.set(name, { name, tile, width, height });
    return name;
  }

  pack(): PackedAtlas {
    const boxes = [...this.frames.values()]
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((frame) => ({ frame, x: 0, y: 0, w: frame.width + 2 * EXTRUSION, h: frame.height + 2 * EXTRUSION }));
    const { w, h } = potpack([...boxes]);
    const size = { width: Math.max(1, w), height: Math.max(1, h) };
    within(msg('the atlas'), () => requireImageSize(size));
    const placed = boxes.map(({ frame, x, y }) => ({ ...frame, x: x + EXTRUSION, y: y + EXTRUSION }));
    return {
      description: (image) => ({
        frames: Object.fromEntries(placed.map((frame) => [frame.name, describeFrame(frame)])),
        meta: { app: 'Tilewright', image, format: 'RGBA8888', size: { w: size.width, h: size.height }, scale: '1' },
      }),
      draw(art) {
        const bitmap = createBitmap(size);
        for (const frame of placed) drawExtruded(bitmap, drawTile(frame.tile, art, frame), frame, EXTRUSION);
        return bitmap;
      },
    };
  }
}

function describeFrame({ x, y, width: w, height: h }: Size & Point): object {
  return {
    frame: { x, y, w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
  };
}
