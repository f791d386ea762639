import { expect, test } from 'vitest';
import { BOTTOM, LEFT, RIGHT, TOP } from '../autotile/layouts/neighbours.ts';
import { gridFromRows } from '../grid/grid.ts';
import { layerTiles, patternReader } from './layer-art.ts';
import { defaultSettings } from './settings.ts';

const [, roads, walls] = defaultSettings.layers;
const reader = (layer, rows) => patternReader(layer, gridFromRows(rows), layerTiles(layer, []));

test('a wall that continues past the edge has no outline there', () => {
  const rows = [
    [1, 1, 0],
    [1, 1, 0],
    [0, 0, 0],
  ];
  expect(reader(walls, rows)(0, 0)).not.toBe(255);
  expect(reader({ ...walls, continues: true }, rows)(0, 0)).toBe(255);
});

test('a road runs off the edge that it heads for, and not off one that it follows', () => {
  const patternAt = reader({ ...roads, continues: true }, [
    [1, 1, 1, 0],
    [0, 0, 1, 0],
  ]);
  expect([patternAt(0, 0), patternAt(1, 0), patternAt(2, 0), patternAt(2, 1)]).toEqual([
    LEFT | RIGHT,
    LEFT | RIGHT,
    LEFT | BOTTOM,
    TOP | BOTTOM,
  ]);
});
