import { english, msg } from '../../../messages.ts';
import { encodeText } from '../../../text.ts';
import type { Exporter } from '../../file-format.ts';
import { exportedSolution } from '../analysis.ts';
import { formatFen } from '../fen.ts';
import { isXiangqi, setupOf, xiangqiFormat, type XiangqiLevel } from '../level.ts';
import { moveNumber } from '../notation.ts';
import { RED, type Setup } from '../pieces.ts';
import { playablePublishedLine } from '../published.ts';
import type { SolutionStep } from '../solution.ts';

const LINE_LENGTH = 79;

export const pgnExporter: Exporter = {
  format: 'pgn',
  label: msg('Xiangqi PGN'),
  rank: 81,
  description: msg('One game per xiangqi level, with its solution and the answer to every defence.'),
  refusal: (level) => (isXiangqi(level) ? null : msg('PGN holds only xiangqi positions')),
  omits: (level) =>
    isXiangqi(level) && level.settings.clockSeconds !== xiangqiFormat.defaultSettings.clockSeconds
      ? [msg('clock')]
      : [],
  files: ({ pack }) =>
    pack.levels
      .filter(isXiangqi)
      .map((level) => ({ name: `${level.id}.pgn`, bytes: () => encodeText(writePgn(level)) })),
};

function writePgn(level: XiangqiLevel): string {
  const setup = setupOf(level);
  const { goal, goalMoves, notation, characters } = level.settings;
  const solution = exportedSolution(level);
  const published = playablePublishedLine(level);
  const result = solution ? (setup.side === RED ? '1-0' : '0-1') : '*';
  const isSame = !solution || published.every((move, ply) => move === solution.line[ply]);
  const writing = [notation, characters].filter((choice) => choice === 'chinese' || choice === 'simplified').join(' ');
  const tags = {
    // eslint-disable-next-line lingui/no-unlocalized-strings -- the format fixes this value
    Game: 'Chinese Chess',
    Event: level.name,
    Result: result,
    FEN: formatFen(setup),
    Format: 'ICCS',
    ...(goal === 'mate' && { MateIn: String(goalMoves) }),
    ...(!isSame && { PublishedLine: published.join(' ') }),
    ...(writing && { Notation: writing }),
  };
  const publishedWords = published.map((move, ply) => numbered(setup, move, ply, ply === 0));
  let words = publishedWords;
  if (solution) {
    const [key, ...rest] = treeWords(setup, solution.tree);
    words = [key, ...(isSame ? [] : ['(', comment(english(msg('Published line'))), ...publishedWords, ')']), ...rest];
  }
  return [
    ...Object.entries(tags).map(
      ([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&').replace(/\s+/g, ' ')}"]`,
    ),
    '',
    ...(level.notes ? [comment(level.notes)] : []),
    ...wrap([...words, result]),
    '',
  ].join('\n');
}

/** Where several defences lead to one position, its variations are written only the first time. */
function treeWords(setup: Setup, tree: readonly SolutionStep[]): string[] {
  const words: string[] = [];
  const written = new Set<number>();
  const add = (index: number, ply: number, needsNumber: boolean): void => {
    const { move, defences } = tree[index];
    words.push(numbered(setup, move, ply, needsNumber));
    if (defences.length === 0) return;
    const [longest, ...others] = written.has(index) ? defences.slice(0, 1) : defences;
    written.add(index);
    words.push(numbered(setup, longest.move, ply + 1, false));
    for (const other of others) {
      words.push('(', numbered(setup, other.move, ply + 1, true));
      add(other.answer, ply + 2, false);
      words.push(')');
    }
    add(longest.answer, ply + 2, others.length > 0);
  };
  add(0, 0, true);
  return words;
}

/** Black's move has a number only where it does not follow Red's directly. */
function numbered(start: Setup, move: string, ply: number, needsNumber: boolean): string {
  const text = `${move.slice(0, 2)}-${move.slice(2)}`.toUpperCase();
  if ((ply + start.side) % 2 === RED) return `${moveNumber(start, ply)}. ${text}`;
  return needsNumber ? `${moveNumber(start, ply)}... ${text}` : text;
}

/** PGN has no way to write a brace in a comment, and many readers take a line that starts with [ for a tag. */
function comment(text: string): string {
  return `{${text.replaceAll('{', '(').replaceAll('}', ')').replaceAll('\n[', '\n [')}}`;
}

function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
