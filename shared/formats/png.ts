import { Compositor } from '../draw/compositor.ts';
import type { Bitmap, Scene } from '../draw/scene.ts';
import { InputError } from '../errors.ts';
import type { Size } from '../grid/grid.ts';
import { limits } from '../limits.ts';
import type { Exporter } from './contract.ts';
import { exportScene, scaleSize } from './picture.ts';

const STRIP_PIXELS = 1 << 20;

export const pngExporter: Exporter = {
  format: 'png',
  label: 'PNG pictures',
  description: 'A picture of each level, for documents, previews and level-select screens.',
  scalable: true,
  files({ pack, art, scale, encodePngStrips }) {
    const compositor = new Compositor(art);
    return pack.levels.map((level) => {
      const scene = exportScene(level, art);
      // Cells stay whole pixels at any scale, so that tiles meet without seams.
      const cell = scaleSize(scene.cell, scale);
      const size = { width: scene.bounds.width * cell.width, height: scene.bounds.height * cell.height };
      if (Math.max(size.width, size.height) > limits.imageSide) throw tooLarge(level.id, scene, size);
      return { name: `${level.id}.png`, bytes: () => encodePngStrips(size, strips(compositor, scene, cell)) };
    });
  },
};

function* strips(compositor: Compositor, scene: Scene, cell: Size): Iterable<Bitmap> {
  const { bounds } = scene;
  const rows = Math.ceil(STRIP_PIXELS / (bounds.width * cell.width * cell.height));
  for (let row = 0; row < bounds.height; row += rows) {
    const area = { ...bounds, y: bounds.y + row, height: Math.min(rows, bounds.height - row) };
    yield compositor.draw(scene, { cell, area });
  }
}

function tooLarge(id: string, { bounds, cell }: Scene, { width, height }: Size): InputError {
  const fitting = (cells: number, pixels: number): number => Math.floor(limits.imageSide / cells) / pixels;
  const scale =
    Math.floor(Math.min(fitting(bounds.width, cell.width), fitting(bounds.height, cell.height)) * 1000) / 1000;
  return new InputError(
    `a picture of ${width}×${height} is over the limit of 16,384 pixels a side; use a scale of ${scale} or less`,
    [`level "${id}"`],
  );
}
