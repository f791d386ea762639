import { z } from 'zod';
import { solveBorders } from '../../autotile/borders.ts';
import { defaultSkin } from '../../autotile/skins.ts';
import { cellAt, gridToRows, type ReadonlyGrid, type Rect } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import type { ReferenceMap } from '../../pack/kind.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import type { Level } from '../../pack/model.ts';
import { bytePlane, type PlaneSpec } from '../../pack/plane.ts';

export const MASK = 'mask';

export const maskPlane: PlaneSpec = { name: MASK, values: { symbols: '.#' } };

/** Settings that every kind on a mask has; spread them into its schema. */
export const boardSettings = { skin: z.string() };

export interface BoardSettings {
  skin: string;
}

export const defaultBoardSettings: BoardSettings = { skin: defaultSkin.id };

export function boardReferences<Settings extends BoardSettings>(settings: Settings, map: ReferenceMap): Settings {
  return { ...settings, skin: map('tileset', settings.skin) };
}

export function boardSkin({ settings }: Level<BoardSettings>): string {
  return settings.skin;
}

export function maskOf(level: Level): ReadonlyGrid {
  return bytePlane(level, MASK);
}

/** Nothing stands on a blank cell. */
export function clearBlankCells(edit: LevelEdit, area: Rect): void {
  const mask = maskOf(edit.level);
  for (const { name, empty = 0 } of edit.kind.planes(edit.level.settings)) {
    forEachCell(area, (x, y) => {
      if (!cellAt(mask, x, y) && edit.get(name, x, y) !== empty) edit.set(name, x, y, empty);
    });
  }
}

export function boardExportFields(level: Level): Record<string, unknown> {
  return { mask: gridToRows(maskOf(level)), borders: solveBorders(maskOf(level)) };
}
