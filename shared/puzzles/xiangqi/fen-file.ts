import { parse } from 'pathe';
import { InputError, within } from '../../errors.ts';
import { requireLevelCount } from '../../limits.ts';
import { decodeText, encodeText } from '../../text.ts';
import type { Exporter, Importer } from '../file-format.ts';
import { formatFen } from './fen.ts';
import { isXiangqi, levelFromFen, setupOf, xiangqiFormat, type XiangqiLevel } from './level.ts';

export const fenImporter: Importer = {
  label: 'Xiangqi FEN',
  rank: 40,
  extensions: ['fen'],
  read({ path, bytes }) {
    const text = decodeText(bytes);
    const lines: { line: number; fen: string }[] = [];
    const notes: string[] = [];
    let line = 1;
    // Lines are taken one at a time, so that a huge file is refused before it takes the memory.
    for (const [piece] of text.matchAll(/\r\n?|\n|[^\r\n]+/g)) {
      if (/^[\r\n]/.test(piece)) line++;
      else if (piece.trim() !== '') requireLevelCount(lines.push({ line, fen: piece.trim() }));
    }
    if (lines.length > 1 && !lines[0].fen.includes('/')) {
      notes.push(`Line ${lines[0].line} was taken for a title and left out.`);
      lines.shift();
    }
    if (lines.length === 0) throw new InputError('there is no position in the file');
    if (lines.some(({ fen }) => hasMoveCounters(fen)))
      notes.push('Move counters were left out: each level starts a new game.');

    const { name } = parse(path);
    const levels = lines.map(({ line, fen }, index) => {
      const id = lines.length === 1 ? name : `${name}-${index + 1}`;
      return within(`line ${line}`, () => levelFromFen(fen, { id }));
    });
    return { levels, tilesets: [], images: [], notes };
  },
};

export const fenExporter: Exporter = {
  format: 'fen',
  label: 'Xiangqi FEN',
  rank: 80,
  description: 'One position per xiangqi level, for engines and other xiangqi programs.',
  refusal: (level) => (isXiangqi(level) ? null : 'FEN holds only xiangqi positions'),
  omits: (level) => (isXiangqi(level) ? omittedRules(level) : []),
  files: ({ pack }) =>
    pack.levels.filter(isXiangqi).map((level) => ({
      name: `${level.id}.fen`,
      bytes: () => encodeText(`${formatFen(setupOf(level))}\n`),
    })),
};

function hasMoveCounters(fen: string): boolean {
  const [quietPlies = '0', moveNumber = '1'] = fen.split(/\s+/, 6).slice(4);
  return Number(quietPlies) > 0 || Number(moveNumber) > 1;
}

function omittedRules({ settings }: XiangqiLevel): string[] {
  const { goal, clockSeconds } = xiangqiFormat.defaultSettings;
  return [...(settings.goal === goal ? [] : ['goal']), ...(settings.clockSeconds === clockSeconds ? [] : ['clock'])];
}
