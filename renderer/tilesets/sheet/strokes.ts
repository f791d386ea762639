import type { Findings } from '../../../shared/autotile/detect/findings.ts';
import { clearCorners } from '../../../shared/autotile/detect/tile-sample.ts';
import { isAt, isJoined, markCorner, markJoin, withoutTile } from '../../../shared/autotile/layouts/marking.ts';
import { NOTHING_AT_ALL, withVariants } from '../../../shared/autotile/layouts/slots.ts';
import type { Slicing } from '../../../shared/autotile/sheet-tiles.ts';
import { NO_TERRAIN, type AutoSet, type CornerSet, type CornerTile } from '../../../shared/autotile/sheet.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import type { SheetStroke } from '../editor/SheetView.tsx';

/** A number paints that terrain. `join` is for edge and blob sets, and `accept` for unsure tiles. */
export type SheetBrush = number | 'join' | 'accept' | 'remove';

export interface Painting {
  set: AutoSet;
  findings: Findings;
}

export function applyStroke(
  { set, findings }: Painting,
  { dabs, wholeTiles, erases }: SheetStroke,
  brush: SheetBrush,
  bitmap: Bitmap,
  cut: Slicing,
): Painting {
  const tiles = dabs.map(({ tile }) => tile);
  if (erases || brush === 'remove') {
    return { set: tiles.reduce(withoutTile, set), findings: { ...findings, refused: [...findings.refused, ...tiles] } };
  }
  if (set.type === 'a2') return { set, findings };
  if (set.type !== 'corner') {
    // A stroke that starts on a connection disconnects everything that it passes.
    const joins = !isJoined(set, dabs[0].tile, dabs[0].part);
    return { set: dabs.reduce((marked, { tile, part }) => markJoin(marked, tile, part, joins), set), findings };
  }
  const proposed = (tile: Point): CornerTile | undefined => findings.unsure.find((other) => isAt(other, tile));
  const dab = (marked: CornerSet, { tile, part }: SheetStroke['dabs'][number]): CornerSet => {
    const own = marked.tiles.find((other) => isAt(other, tile));
    const known = own ?? proposed(tile);
    if (typeof brush !== 'number') return own || !known ? marked : { ...marked, tiles: [...marked.tiles, known] };
    return markCorner(marked, known ?? freshTile(set, tile, bitmap, cut), wholeTiles ? 'all' : part, brush);
  };
  return { set: withVariants(dabs.reduce(dab, set), NOTHING_AT_ALL, []), findings };
}

/** Corners that are not painted yet are the base, so that one drag can mark a whole patch. */
function freshTile({ base }: CornerSet, tile: Point, bitmap: Bitmap, cut: Slicing): CornerTile {
  const corners = clearCorners(bitmap, cut, tile).map((isClear) => (isClear ? NO_TERRAIN : base));
  return { column: tile.x, row: tile.y, corners: corners as CornerTile['corners'], weight: 1 };
}
