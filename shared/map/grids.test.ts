import { describe, expect, it } from 'vitest';
import { classicSheet } from '../autotile/classic-sheet.ts';
import { boundsOf, forEachCell } from '../grid/rect.ts';
import { addLayer, dropLayer, insertLayer, stepLayer } from './editing/layers.ts';
import { gridShapeOf, gridShapes, startingSettings } from './grids.ts';
import { placedLayers } from './layer-tree.ts';
import { shownLayer } from './layers.ts';
import { geometryOf, settingsSchema } from './settings.ts';
import { alikeCells, lineOn } from './spread.ts';
import { workbench } from './testing/workbench.ts';

it.each(gridShapes)('a new %s map is valid', (shape) => {
  expect(gridShapeOf(settingsSchema.parse(startingSettings(shape)))).toBe(shape);
});

it.each([
  ['orthogonal', 8, 1],
  ['isometric', 8, 1],
  ['staggered', 1, 2],
  ['hexagonal', 8, 2],
])('a fill on a %s map follows shared sides', (shape, inRow, aslant) => {
  const { level } = workbench({ settings: startingSettings(shape) }).edit;
  const filled = (read) => alikeCells(level, { x: 1, y: 1 }, read, {}).reduce((sum, { width }) => sum + width, 0);
  expect(filled((_, y) => Number(y === 1))).toBe(inRow);
  expect(filled((x, y) => Number(x === y && (x === 1 || x === 2)))).toBe(aslant);
});

it.each(['staggered', 'hexagonal'])('a line on a %s map has no gap, and reaches its end', (shape) => {
  const { level } = workbench({ settings: startingSettings(shape) }).edit;
  forEachCell(boundsOf(level), (x, y) => {
    const cells = lineOn(level, { x: 3, y: 4 }, { x, y });
    expect(cells.at(-1)).toEqual({ x, y });
    cells
      .slice(1)
      .forEach((cell, at) => expect(geometryOf(level.settings).neighboursOf(cells[at])).toContainEqual(cell));
  });
});

describe('the layer tree', () => {
  it('takes layers into a group and out again, but no group into itself', () => {
    const { edit } = workbench();
    const layer = (id) => edit.level.settings.layers.find((other) => other.id === id);
    const tree = () =>
      placedLayers(edit.level.settings)
        .map(({ layer, depth }) => '>'.repeat(depth) + layer.id)
        .join(' ');
    insertLayer(edit, 'roads', { type: 'group', name: 'Town', ...shownLayer });
    dropLayer(edit, 'decor', layer('town'));
    addLayer(edit, 'decor', classicSheet);
    dropLayer(edit, 'town', layer('decor'));
    expect(tree()).toBe('ground roads >decor >tiles town walls');
    stepLayer(edit, layer('town'), 1);
    stepLayer(edit, layer('decor'), 1);
    expect(tree()).toBe('ground roads walls >tiles >decor town');
    stepLayer(edit, layer('decor'), 1);
    stepLayer(edit, layer('tiles'), -1);
    expect(tree()).toBe('ground roads walls tiles town decor');
  });
});
