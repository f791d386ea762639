import { InputError, within } from '../../errors.ts';
import { rowsOf } from '../../grid/grid.ts';
import { requireLevelCount } from '../../limits.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { requireLevelSize } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import { encodeText } from '../../text.ts';
import type { Exporter } from '../file-format.ts';
import { buildLevel } from './build-level.ts';
import { findPiece, type GameDefinition, type Outline } from './game.ts';
import { gameOf, isBlank, isScripted, piecesAt, scriptedFormat, type ScriptedLevel } from './level.ts';

interface Run {
  /** The number of its first line. */
  line: number;
  rows: string[];
  /** The lines between the level before it and this one. */
  before: string[];
}

const TITLE = /^title\s*:\s*(.+)$/i;

/** A line such as "Author: …" in a `.sok` file. */
const FIELD = /^\p{L}[\p{L} -]{0,24}:/u;

/** Reads the levels of a text. `fileName` has no extension, and names their ids. */
export function readLevels(
  text: string,
  game: GameDefinition,
  fileName: string,
): { levels: ScriptedLevel[]; notes: Localizable[] } {
  const legend = new Map(Object.entries(game.data.outline.legend));
  if (legend.size === 0)
    throw new InputError(msg('{game} has no legend, so it cannot read levels from text', { game: game.name }));

  const { runs, rest, notes } = findRuns(text, legend);
  if (runs.length === 0) {
    const characters = [...legend.keys()].join('');
    throw new InputError(msg('there is no level: no line holds only the characters "{characters}"', { characters }));
  }

  const texts = [...runs.map(({ before }) => before), rest].map((lines, index) => splitText(lines, index > 0));
  const levels = runs.map(({ line, rows }, index) =>
    within(msg('line {line}', { line }), () => {
      const size = { width: rows.reduce((most, row) => Math.max(most, [...row].length), 0), height: rows.length };
      requireLevelSize({ ...scriptedFormat, name: game.data.outline.name }, size);
      const cells = rows.map((row) => [...row].map((character) => legend.get(character)));
      const pieces = cells.flatMap((row, y) =>
        row.flatMap((names, x) => (names ?? []).map((piece) => ({ piece, x, y }))),
      );
      // Editors cut the spaces off the end of a line, so where a space is a blank cell, a missing cell is too.
      const missing = legend.get(' ') === null ? null : [];
      const mask = rowsOf(size, (x, y) => ((x < cells[y].length ? cells[y][x] : missing) ? 1 : 0));
      const id = runs.length === 1 ? fileName : `${fileName}-${index + 1}`;
      const { name = id, notes: about } = describe(texts[index].heading, texts[index + 1].footer);
      return buildLevel(game, { pieces, mask }, { ...size, id, name, notes: about });
    }),
  );
  return { levels, notes };
}

function findRuns(
  text: string,
  legend: ReadonlyMap<string, unknown>,
): { runs: Run[]; rest: string[]; notes: Localizable[] } {
  const lines = text.split(/\r\n?|\n/).map((line) => (legend.has(' ') ? line.replace(/\t+$/, '') : line.trim()));
  const isRow = lines.map((line) => line.trim() !== '' && [...line].every((character) => legend.has(character)));
  const [runs, notes]: [Run[], Localizable[]] = [[], []];
  let before: string[] = [];
  lines.forEach((line, index) => {
    if (isRow[index]) {
      if (isRow[index - 1]) return void runs[runs.length - 1].rows.push(line);
      requireLevelCount(runs.push({ line: index + 1, rows: [line], before }));
      before = [];
      return;
    }
    before.push(line.trim());
    const characters = isRow[index - 1] || isRow[index + 1] ? [...line.replaceAll(' ', '')] : [];
    const strange = characters.filter((character) => !legend.has(character));
    if (strange.length === 0 || strange.length * 2 >= characters.length || /^\s*;/.test(line)) return;
    notes.push(
      msg('Line {line} looks like part of a level, but the legend has no {character}, so it was not read as one.', {
        line: index + 1,
        character: JSON.stringify(strange[0]),
      }),
    );
  });
  return { runs, rest: before, notes };
}

/** Fields right under a level are about that level. The last paragraph of what remains is about the next. */
function splitText(lines: readonly string[], followsLevel: boolean): { footer: string[]; heading: string[] } {
  const gap = lines.includes('') ? lines.indexOf('') : lines.length;
  // A single title between two levels, with no blank line, belongs to the second level.
  const hasFooter = followsLevel && FIELD.test(lines[0] ?? '') && gap < lines.length;
  const rest = lines.slice(hasFooter ? gap : 0);
  const end = rest.findLastIndex(Boolean) + 1;
  return {
    footer: hasFooter ? lines.slice(0, gap) : [],
    heading: rest.slice(rest.slice(0, end).lastIndexOf('') + 1, end),
  };
}

function describe(heading: readonly string[], footer: readonly string[]): { name?: string; notes: string } {
  const lines = [...heading, ...footer].map((line) =>
    line.replace(/^(;|\/\/|#)+\s*/, '').replace(/^(['"])(.*)\1$/, '$2'),
  );
  const titled = lines.findLast((line) => TITLE.test(line));
  const first = titled ?? lines.slice(0, heading.length).find((line) => /[\p{L}\p{N}]/u.test(line));
  // A number and then a title, as many collections have them.
  const second =
    !titled && heading.length === 2 && /^\d+$/.test(lines[0]) && !FIELD.test(lines[1]) ? lines[1] : undefined;
  const name = first && [first.replace(TITLE, '$1'), second].filter(Boolean).join(' ');
  return { name, notes: lines.filter((line) => line !== first && line !== second).join('\n') };
}

/** Undefined where the legend has no character for what a cell holds. */
function charactersOf(level: ScriptedLevel, outline: Outline): (string | undefined)[][] {
  const keyOf = (names: readonly string[] | null): string => JSON.stringify(names && names.toSorted());
  // Of two characters for one thing, the first is written.
  const characters = new Map(
    Object.entries(outline.legend)
      .reverse()
      .map(([character, names]) => [keyOf(names), character]),
  );
  const known = (x: number, y: number): string[] => piecesAt(level, x, y).filter((name) => findPiece(outline, name));
  const rows = rowsOf(level, (x, y) =>
    characters.get(keyOf(outline.board && isBlank(level, x, y) ? null : known(x, y))),
  );
  // A line of spaces would split the level in two.
  const visible = Object.keys(outline.legend).find(
    (each) => each !== ' ' && keyOf(outline.legend[each]) === keyOf(outline.legend[' '] ?? null),
  );
  return rows.map((row) => (row.every((character) => character === ' ') ? row.map(() => visible) : row));
}

function textOf(level: Level, context: PackContext): string | undefined {
  const outline = isScripted(level) && gameOf(level, context)?.data.outline;
  const rows = outline ? charactersOf(level, outline) : undefined;
  if (!rows || rows.some((row) => row.includes(undefined))) return undefined;
  return [`; ${level.name.replace(/\s+/g, ' ')}`, '', ...rows.map((row) => row.join('')), ''].join('\n');
}

export const legendTextExporter: Exporter = {
  format: 'txt',
  label: msg('Text levels'),
  rank: 75,
  description: msg('One text file per level of a scripted game, in the characters of its legend.'),
  refusal(level, context) {
    if (!isScripted(level)) return msg('only the levels of a scripted game have a legend');
    return textOf(level, context) ? null : msg('the legend has no character for one of its cells');
  },
  omits: (level) => (isScripted(level) && Object.keys(level.settings.values).length > 0 ? [msg('settings')] : []),
  files: ({ pack }) =>
    pack.levels.map((level) => ({ name: `${level.id}.txt`, bytes: () => encodeText(textOf(level, pack) ?? '') })),
};
