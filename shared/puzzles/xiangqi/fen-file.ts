import { InputError, within } from '../../errors.ts';
import { requireLevelCount } from '../../limits.ts';
import { msg, type Localizable } from '../../messages.ts';
import { parse } from '../../paths.ts';
import { decodeImport, encodeText } from '../../text.ts';
import type { Exporter, Importer } from '../file-format.ts';
import { formatFen } from './fen.ts';
import { isXiangqi, levelFromFen, setupOf, xiangqiFormat, type XiangqiLevel } from './level.ts';

interface Entry {
  line: number;
  fen: string;
  title: string;
}

export const fenImporter: Importer = {
  label: msg('Xiangqi FEN'),
  rank: 40,
  extensions: ['fen'],
  read({ path, bytes, encoding }) {
    const text = decodeImport(bytes, encoding);
    const lines: Entry[] = [];
    const notes: Localizable[] = [];
    let line = 1;
    // Lines are taken one at a time, so that a huge file is refused before it takes the memory.
    for (const [piece] of text.matchAll(/\r\n?|\n|[^\r\n]+/g)) {
      if (/^[\r\n]/.test(piece)) line++;
      else if (piece.trim() !== '') requireLevelCount(lines.push(readEntry(piece, line)));
    }
    if (lines.length > 1 && !lines[0].fen.includes('/')) {
      notes.push(msg('Line {line} was taken for a title and left out.', { line: lines[0].line }));
      lines.shift();
    }
    if (lines.length === 0) throw new InputError(msg('there is no position in the file'));
    if (lines.some(({ fen }) => hasMoveCounters(fen)))
      notes.push(msg('Move counters were left out: each level starts a new game.'));

    if (lines.some(({ fen }) => /\smoves\s/.test(fen))) {
      notes.push(msg('The moves after a position were left out: each level starts from the position before them.'));
    }

    const { name } = parse(path);
    const levels = lines.map(({ line, fen, title }, index) => {
      const id = lines.length === 1 ? name : `${name}-${index + 1}`;
      return within(msg('line {line}', { line }), () => levelFromFen(fen, { id, name: title || id }));
    });
    return { levels, tilesets: [], images: [], notes };
  },
};

export const fenExporter: Exporter = {
  format: 'fen',
  label: msg('Xiangqi FEN'),
  rank: 80,
  description: msg('One position per xiangqi level, for engines and other xiangqi programs.'),
  refusal: (level) => (isXiangqi(level) ? null : msg('FEN holds only xiangqi positions')),
  omits: (level) => (isXiangqi(level) ? omittedRules(level) : []),
  files: ({ pack }) =>
    pack.levels.filter(isXiangqi).map((level) => ({
      name: `${level.id}.fen`,
      bytes: () => encodeText(`${formatFen(setupOf(level))}\n`),
    })),
};

/** What follows a semicolon is the position's title. */
function readEntry(text: string, line: number): Entry {
  const at = text.search(/[;；]|$/);
  return { line, fen: text.slice(0, at).trim(), title: text.slice(at + 1).trim() };
}

function hasMoveCounters(fen: string): boolean {
  const [quietPlies = '0', moveNumber = '1'] = fen.split(/\s+/, 6).slice(4);
  return Number(quietPlies) > 0 || Number(moveNumber) > 1;
}

function omittedRules({ settings }: XiangqiLevel): Localizable[] {
  const { goal, clockSeconds } = xiangqiFormat.defaultSettings;
  return [
    ...(settings.goal === goal ? [] : [msg('goal')]),
    ...(settings.clockSeconds === clockSeconds ? [] : [msg('clock')]),
  ];
}
