import fc from 'fast-check';
import { gridFromRows } from '../../../grid/grid.ts';
import { Random } from '../../../random.ts';
import { levelFromCells } from '../cells.ts';
import { gravities } from '../level.ts';

/** A fixed level from rows in which letters are pictures, `#` a wall, `.` empty land and `_` blank. */
export function levelOf(rows, settings = {}) {
  const symbols = rows.map((row) => [...row]);
  const cells = symbols.map((row) => row.map((symbol) => (symbol === '#' ? -1 : 'ABCDEFGHIJ'.indexOf(symbol) + 1)));
  const mask = gridFromRows(symbols.map((row) => row.map((symbol) => Number(symbol !== '_'))));
  return levelFromCells(cells, settings, { planes: { mask } });
}

/** Levels with holes and walls, whose tiles pair off but lie anywhere. */
export function anyLevel({ side = 6, pictures = 4, gravity = fc.constantFrom(...gravities) } = {}) {
  const size = fc.integer({ min: 2, max: side });
  return fc
    .record({ width: size, height: size, seed: fc.nat(), margin: fc.boolean(), gravity })
    .map(({ width, height, seed, ...settings }) => {
      const random = Random.seeded(seed);
      const symbols = [];
      while (symbols.length < width * height) {
        const picture = 'ABCDEFGHIJ'[(symbols.length >> 1) % pictures];
        const isPair = symbols.length === 0 || (width * height - symbols.length > 1 && random.below(5) > 0);
        symbols.push(...(isPair ? [picture, picture] : [random.pick('#._')]));
      }
      random.shuffle(symbols);
      const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(''));
      return levelOf(rows, settings);
    });
}
