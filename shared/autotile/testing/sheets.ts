import type { CornerSet, Sheet } from '../sheet.ts';

export const sheetWith = (...sets: Sheet['sets']): Sheet => ({
  type: 'sheet',
  id: 'own',
  name: 'Own',
  image: 'own',
  tileWidth: 16,
  tileHeight: 16,
  margin: 1,
  spacing: 2,
  sets,
});

/** A row of 16 for each pair. A tile's column has a bit for each corner that is the pair's second terrain. */
export function cornerSet(names: string[], pairs: number[][], without: number[] = []): CornerSet {
  const tiles = pairs.flatMap(([inner, outer], row) =>
    Array.from({ length: 16 }, (_, column) => ({
      column,
      row,
      corners: [1, 2, 4, 8].map((bit) => (column & bit ? outer : inner)) as [number, number, number, number],
      weight: 1,
    })).filter(({ column }) => !without.includes(column)),
  );
  const terrains = names.map((name) => ({ name, color: '#336699' }));
  return { type: 'corner', id: 'land', name: 'Land', terrains, base: 0, tiles };
}

export const coast = cornerSet(
  ['Deep', 'Water', 'Sand', 'Grass'],
  [
    [0, 1],
    [1, 2],
    [2, 3],
  ],
);
