import { spriteTile } from '../../draw/scene.ts';
import { cellAt, type Rect } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { msg } from '../../messages.ts';
import type { Brush } from '../../pack/brush.ts';
import type { Editing } from '../../pack/kind.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import { maskBrushes, pieceBrush, type PieceBrushOptions } from '../board/brushes.ts';
import { boardEditing } from '../board/editing.ts';
import { maskOf } from '../board/mask.ts';
import { dealtCells } from './cells.ts';
import { paintedAt, PICTURES, WALLS, type LinkLevel, type LinkSettings } from './level.ts';
import { availablePictures, linkArt, pictureName, pictureTile } from './pictures.ts';

export const linkEditing: Editing<LinkSettings> = {
  ...boardEditing,
  brushes(level, { art }) {
    const pictures = new Set([...availablePictures(art), ...paintedPictures(level)]);
    return [
      ...maskBrushes(level, art),
      soleBrush({
        id: 'wall',
        label: msg('Wall'),
        group: msg('Board'),
        icon: spriteTile(linkArt.wall),
        plane: WALLS,
        value: 1,
      }),
      ...[...pictures].map((value) =>
        soleBrush({
          id: `picture-${value}`,
          label: pictureName(value),
          group: msg('Pictures // on link tiles'),
          icon: pictureTile(value, art),
          plane: PICTURES,
          value,
        }),
      ),
    ];
  },
};

/** Turns the shuffled deal for the level's seed into a fixed one. */
export function paintDeal(edit: LevelEdit<LinkSettings>): void {
  const rows = dealtCells(edit.level);
  forEachCell(boundsOf(edit.level), (x, y) => edit.set(PICTURES, x, y, Math.max(0, rows[y][x])));
  edit.update({ settings: { ...edit.level.settings, deal: 'fixed' } });
}

/** In rising order. */
function paintedPictures(level: LinkLevel): number[] {
  const pictures = new Set<number>();
  forEachCell(boundsOf(level), (x, y) => pictures.add(paintedAt(level, x, y)));
  return [...pictures].filter((picture) => picture > 0).sort((a, b) => a - b);
}

/** A cell holds one thing, so a wall and a picture replace each other, and either brush erases both. */
function soleBrush(options: PieceBrushOptions): Brush {
  const brush = pieceBrush(options);
  return {
    ...brush,
    paint(edit, area, stroke) {
      clearPieces(edit, area);
      brush.paint(edit, area, stroke);
    },
    erase: clearPieces,
    reader: (level) => (x, y) => (cellAt(maskOf(level), x, y) ? paintedAt(level, x, y) + 2 : 0),
  };
}

function clearPieces(edit: LevelEdit, area: Rect): void {
  edit.fill(PICTURES, area, 0);
  edit.fill(WALLS, area, 0);
}
