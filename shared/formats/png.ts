import { Compositor } from '../draw/compositor.ts';
import { pictureBox } from '../draw/extent.ts';
import { scaleSize, type Bitmap, type Scene } from '../draw/scene.ts';
import { InputError } from '../errors.ts';
import { UNIT_CELL } from '../grid/geometry.ts';
import type { Size } from '../grid/grid.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import type { Exporter } from '../puzzles/file-format.ts';
import { exportScene } from './picture.ts';

const STRIP_PIXELS = 1 << 20;

export const pngExporter: Exporter = {
  format: 'png',
  label: msg('PNG pictures'),
  rank: 30,
  description: msg('A picture of each level, for documents, previews and level-select screens.'),
  scalable: true,
  files({ pack, art, scale, encodePngStrips }) {
    const compositor = new Compositor(art);
    return pack.levels.map((level) => {
      const scene = exportScene(level, art);
      // Cells stay whole pixels at any scale, so that tiles meet without seams.
      const cell = scaleSize(scene.cell, scale);
      const size = pictureBox(scene, cell);
      if (Math.max(size.width, size.height) > limits.imageSide) throw tooLarge(level.id, scene, size);
      return { name: `${level.id}.png`, bytes: () => encodePngStrips(size, strips(compositor, scene, cell)) };
    });
  },
};

function* strips(compositor: Compositor, scene: Scene, cell: Size): Iterable<Bitmap> {
  const picture = pictureBox(scene, cell);
  const rows = Math.ceil(STRIP_PIXELS / (picture.width * cell.height)) * cell.height;
  for (let row = 0; row < picture.height; row += rows) {
    const box = { ...picture, y: picture.y + row, height: Math.min(rows, picture.height - row) };
    yield compositor.draw(scene, { cell, box });
  }
}

function tooLarge(id: string, { bounds, geometry, cell }: Scene, { width, height }: Size): InputError {
  const extent = geometry.boxOf(bounds, UNIT_CELL);
  const fitting = (cells: number, pixels: number): number => Math.floor(limits.imageSide / cells) / pixels;
  const scale =
    Math.floor(Math.min(fitting(extent.width, cell.width), fitting(extent.height, cell.height)) * 1000) / 1000;
  return new InputError(
    msg('a picture of {width}×{height} is over the limit of 16,384 pixels a side; use a scale of {scale} or less', {
      width,
      height,
      scale,
    }),
    [msg('level "{id}"', { id })],
  );
}
