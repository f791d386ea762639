import type { RuleTile } from '../../autotile/rules/solver.ts';
import type { Sheet } from '../../autotile/sheet.ts';
import { frameAt } from '../../draw/animation.ts';
import type { Tile } from '../../draw/scene.ts';
import type { Size } from '../../grid/grid.ts';
import { animatedTile } from '../tile-look.ts';

/** A rule's tile, with the box that it covers. */
export interface SizedTile extends RuleTile, Size {}

/** Pieces, bottom first, as one picture. Where several are animated, the top one's timing is used. */
export function stackedTile(sheet: Sheet, size: Size, pieces: readonly SizedTile[]): Tile {
  const tiles = pieces.map(({ tile }) => animatedTile(sheet, tile));
  const shownAt = (time: number): Tile[] =>
    tiles.map((tile) => (tile.frames ? tile.frames[frameAt(tile.frames, time).index].tile : tile));
  let time = 0;
  const frames = tiles
    .findLast((tile) => tile.frames)
    ?.frames?.map(({ milliseconds }) => {
      const tile = stacked(sheet, size, pieces, shownAt(time));
      time += milliseconds;
      return { tile, milliseconds };
    });
  return { ...stacked(sheet, size, pieces, tiles), ...(frames && { frames }) };
}

function stacked(sheet: Sheet, size: Size, pieces: readonly SizedTile[], tiles: readonly Tile[]): Tile {
  const names = pieces.map(({ x, y, width, height, opacity }, index) => {
    const fills = x === 0 && y === 0 && width === size.width && height === size.height;
    const box = fills ? '' : `(${x},${y},${width},${height})`;
    return `${tiles[index].name.slice(sheet.id.length + 1)}${box}${opacity < 1 ? `~${opacity}` : ''}`;
  });
  const parts = pieces.flatMap(({ x, y, width, height, opacity }, index) =>
    tiles[index].parts.map((part) => ({ ...part, target: { x, y, width, height }, opacity })),
  );
  return { name: `${sheet.id}/${size.width}x${size.height}:${names.join('+')}`, ...size, parts };
}
