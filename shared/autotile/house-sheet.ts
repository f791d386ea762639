import type { Sheet } from './sheet.ts';

const at = (column: number, row: number, width = 1, height = 1) => ({ column, row, width, height });

// Packs refer to these slots by column and row, so tiles may be added but never moved. Sizes are in tiles.
export const houseTiles = {
  cottage: at(0, 0, 3, 3),
  hall: at(3, 0, 3, 3),
  bed: at(6, 0, 1, 2),
  bookcase: at(7, 0, 1, 2),
  table: at(6, 2, 2, 1),
  planks: at(0, 3),
  wornPlanks: at(1, 3),
  flagstones: at(2, 3),
  wornFlagstones: at(3, 3),
  plaster: at(4, 3),
  window: at(5, 3),
  masonry: at(6, 3),
  banner: at(7, 3),
  topLeft: at(0, 4),
  top: at(1, 4),
  topRight: at(2, 4),
  left: at(3, 4),
  right: at(4, 4),
  bottomLeft: at(5, 4),
  bottom: at(6, 4),
  bottomRight: at(7, 4),
  doorway: at(0, 5),
  hearth: at(1, 5),
  torch: at(2, 5),
  barrel: at(3, 5),
  crate: at(4, 5),
  stool: at(5, 5),
  potPlant: at(6, 5),
  pillar: at(7, 5),
  rug: at(0, 6, 3, 2),
  runner: at(3, 6),
  runnerEnd: at(3, 7),
  brazier: at(4, 6),
  fence: at(5, 6),
  sacks: at(6, 6),
} as const;

/** Houses that a unit can enter, and their rooms, to go with the classic sheet. */
export const houseSheet: Sheet = {
  type: 'sheet',
  id: 'classic-houses',
  name: 'Houses',
  image: 'terrain/houses',
  tileWidth: 128,
  tileHeight: 128,
  margin: 0,
  spacing: 0,
  sets: [],
};
