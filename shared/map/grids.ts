import { diamondSheet, hexagonSheet, isometricSheet, propSheet } from '../autotile/built-in-sheets.ts';
import { classicSheet } from '../autotile/classic-sheet.ts';
import type { Sheet } from '../autotile/sheet.ts';
import type { Tileset } from '../autotile/tileset.ts';
import { msg, type Message } from '../messages.ts';
import { cellLayers } from './layer-tree.ts';
import { createLayer, defaultSettings, groundLayer, type MapGrid, type MapSettings } from './settings.ts';

export const gridShapes = ['orthogonal', 'isometric', 'staggered', 'hexagonal'] as const;

/** Tiled calls it a map's orientation. */
export type GridShape = (typeof gridShapes)[number];

export const gridLabels: Readonly<Record<GridShape, Message>> = {
  orthogonal: msg('Square'),
  isometric: msg('Isometric'),
  staggered: msg('Staggered isometric'),
  hexagonal: msg('Hexagonal'),
};

export function gridShapeOf({ grid }: MapSettings): GridShape {
  return grid?.orientation ?? 'orthogonal';
}

/** The map's grid in another shape, keeping its stagger settings. */
export function reshapedGrid(
  { grid, cell }: Pick<MapSettings, 'grid' | 'cell'>,
  shape: GridShape,
): MapGrid | undefined {
  if (shape === 'orthogonal') return undefined;
  if (shape === 'isometric') return { orientation: shape };
  const { staggerAxis, staggerIndex } =
    grid && 'staggerAxis' in grid ? grid : ({ staggerAxis: 'y', staggerIndex: 'odd' } as const);
  if (shape === 'staggered') return { orientation: shape, staggerAxis, staggerIndex };
  const sideLength = Math.round((staggerAxis === 'y' ? cell.height : cell.width) / 2);
  return { orientation: shape, staggerAxis, staggerIndex, sideLength };
}

/** The built-in sheets for each shape: that of the ground, and that of what stands on it. */
const sheetsByShape: Readonly<Record<GridShape, readonly [ground: Sheet, decor: Sheet]>> = {
  orthogonal: [classicSheet, classicSheet],
  isometric: [isometricSheet, propSheet],
  staggered: [diamondSheet, propSheet],
  hexagonal: [hexagonSheet, classicSheet],
};

/** The pack's own sheets, then the built-in ones that suit the map or that its layers use. */
export function sheetsFor(settings: MapSettings, tilesets: readonly Tileset[]): Sheet[] {
  const used = new Set(cellLayers(settings).map(({ tileset }) => tileset));
  const inUse = Object.values(sheetsByShape).flatMap((sheets) => sheets.filter(({ id }) => used.has(id)));
  const own = tilesets.filter((tileset) => tileset.type === 'sheet');
  return [...new Set([...own, ...sheetsByShape[gridShapeOf(settings)], ...inUse])];
}

/** What a new map of this shape starts with. */
export function startingSettings(shape: GridShape): MapSettings {
  if (shape === 'orthogonal') return defaultSettings;
  const [ground, decor] = sheetsByShape[shape];
  const cell = { width: ground.tileWidth, height: ground.tileHeight };
  const lower =
    shape === 'isometric'
      ? [
          { ...groundLayer, tileset: ground.id },
          createLayer('roads', 'Roads', ground, ground.sets[1]),
          { ...createLayer('walls', 'Walls', decor, decor.sets[0]), blocking: true },
        ]
      : [createLayer('ground', 'Ground', ground)];
  return { cell, grid: reshapedGrid({ cell }, shape), layers: [...lower, createLayer('decor', 'Decor', decor)] };
}
