import { InputError } from '../../errors.ts';
import { createGrid, isInside } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import { parse } from '../../paths.ts';
import { MASK, maskOf } from '../board/mask.ts';
import type { Exporter, Importer } from '../file-format.ts';
import { cellOf, isPainted, markedCells, MINES, minesFormat, START, type MinesLevel } from './level.ts';

/** A width, a height and a big-endian count of mines. An x and a y byte per mine follow. */
const HEADER_BYTES = 4;

export const mbfImporter: Importer = {
  label: msg('Minesweeper board (MBF)'),
  rank: 60,
  extensions: ['mbf'],
  read({ path, bytes }) {
    if (bytes.length < HEADER_BYTES) {
      throw new InputError(
        msg(
          'the file is cut short: it has {count, plural, one {# byte} other {# bytes}}, and the header takes {limit}',
          { count: bytes.length, limit: HEADER_BYTES },
        ),
      );
    }
    const [width, height] = bytes;
    const mineCount = (bytes[2] << 8) | bytes[3];
    const expected = HEADER_BYTES + 2 * mineCount;
    if (bytes.length !== expected) {
      const values = { mineCount, expected, found: bytes.length };
      throw new InputError(
        bytes.length < expected
          ? msg(
              'the file is cut short: a board with {mineCount, plural, one {# mine} other {# mines}} takes {expected} bytes, not {found}',
              values,
            )
          : msg(
              'the file is too long: a board with {mineCount, plural, one {# mine} other {# mines}} takes {expected} bytes, not {found}',
              values,
            ),
      );
    }

    const mines = createGrid(width, height);
    const planes = { [MASK]: createGrid(width, height, 1), [MINES]: mines };
    const level = createLevel(minesFormat, { id: parse(path).name, width, height, planes });
    let repeats = 0;
    for (let mine = 0; mine < mineCount; mine++) {
      const [x, y] = bytes.subarray(HEADER_BYTES + 2 * mine);
      if (!isInside(mines, x, y))
        throw new InputError(msg('{x}, {y} is outside the {width}×{height} board', { x, y, width, height }), [
          msg('mine {number}', { number: mine + 1 }),
        ]);
      repeats += mines.cells[y * width + x];
      mines.cells[y * width + x] = 1;
    }
    const notes =
      repeats > 0
        ? [msg('Left out {repeats, plural, one {# mine} other {# mines}} on cells that already had one.', { repeats })]
        : [];
    return { levels: [level], tilesets: [], images: [], notes };
  },
};

export const mbfExporter: Exporter = {
  format: 'mbf',
  label: msg('Minesweeper boards (MBF)'),
  rank: 90,
  description: msg('One file per level with painted mines, for minesweeper clones and solvers.'),
  refusal(level) {
    if (!isMinesLevel(level)) return msg('MBF holds only minesweeper levels');
    if (!isPainted(level)) return msg('MBF holds only painted mines, and these are laid at random');
    return maskOf(level).cells.includes(0) ? msg('MBF has no blank cells') : null;
  },
  omits: (level) => (markedCells(level, START).length > 0 ? [msg('start cell')] : []),
  files: ({ pack }) => pack.levels.map((level) => ({ name: `${level.id}.mbf`, bytes: () => writeMbf(level) })),
};

function isMinesLevel(level: Level): level is MinesLevel {
  return level.kind === minesFormat.name;
}

function writeMbf(level: Level): Uint8Array {
  const mines = markedCells(level, MINES);
  const header = [level.width, level.height, mines.length >> 8, mines.length & 0xff];
  return Uint8Array.from(header.concat(mines.flatMap((cell) => cellOf(level, cell))));
}
