import { z } from 'zod';
import { InputError } from '../../../errors.ts';
import { parseJsonText, validate } from '../../../json.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { decodeImport, encodeText } from '../../../text.ts';
import type { Exporter, Importer } from '../../file-format.ts';
import { formatFen, OPENING_FEN, parseFen } from '../fen.ts';
import { isXiangqi, setupOf, xiangqiFormat, type XiangqiLevel } from '../level.ts';
import { MAX_WIN_MOVES } from '../search/win.ts';
import { importEntries, type Entry, type GameRecord } from './record.ts';

/** Room for a position with a whole game and its comments. */
const MAX_LINE_LENGTH = 20_000;
const JSON_LIST = /^\s*\[\s*\{/;
/** The board, the side to move, FEN's two unused fields and its two counters. */
const POSITION =
  /^(\S+(?:\s+[^\s;；]{1,5}(?<!moves|bm|dm|id|pv|c\d)(?![^\s;；]))?)(?:\s+-){0,2}(?:\s+(\d+))?(?:\s+(\d+))?/;
/** An operation of EPD. Any other text after the position is its title. */
const OPERATION = /^(moves|pv|bm|dm|id|c\d|am|ce|acd|acn|acs|hmvc|fmvn)\s+(.*)$/s;

const listedPosition = z.object({ fen: z.string(), name: z.string().nullish(), title: z.string().nullish() });

export const fenImporter: Importer = {
  label: msg('Xiangqi FEN'),
  rank: 40,
  extensions: ['fen', 'epd'],
  recognizes: (start) =>
    JSON_LIST.test(start) ? start.includes('"fen"') : /^ *(position +(startpos|fen) |(\w{1,9}\/){9}\w)/m.test(start),
  read(source) {
    const text = decodeImport(source.bytes, source.encoding);
    const notes = new Map<string, Localizable>();
    const imported = importEntries(source, JSON_LIST.test(text) ? listedEntries(text) : lineEntries(text, notes));
    return { ...imported, notes: [...notes.values(), ...imported.notes] };
  },
};

export const fenExporter: Exporter = {
  format: 'fen',
  label: msg('Xiangqi FEN'),
  rank: 80,
  description: msg('One position per xiangqi level, for engines and other xiangqi programs.'),
  refusal: (level) => (isXiangqi(level) ? null : msg('FEN holds only xiangqi positions')),
  omits: (level) => (isXiangqi(level) ? omittedSettings(level) : []),
  files: ({ pack }) =>
    pack.levels.filter(isXiangqi).map((level) => ({
      name: `${level.id}.fen`,
      bytes: () => encodeText(`${formatFen(setupOf(level))}\n`),
    })),
};

/** `notes` gets what is said once for the whole file. */
function* lineEntries(text: string, notes: Map<string, Localizable>): Generator<Entry> {
  const onCounters = (): unknown =>
    notes.set('counters', msg('Move counters were left out: each level starts a new game.'));
  let line = 1;
  let isFirst = true;
  for (const { 0: piece, index } of text.matchAll(/\r\n?|\n|[^\r\n]+/g)) {
    const content = piece.trim();
    if (/^[\r\n]/.test(piece)) line++;
    if (content === '') continue;
    const isTitle = isFirst && !/\/|startpos/.test(content) && text.slice(index + piece.length).trim() !== '';
    if (isTitle) notes.set('title', msg('Line {line} was taken for a title and left out.', { line }));
    else yield { place: msg('line {line}', { line }), read: () => readLine(content, onCounters) };
    isFirst = false;
  }
}

/** FEN, EPD, or UCCI's `position` command. */
function readLine(text: string, onCounters: () => void): GameRecord {
  if (text.length > MAX_LINE_LENGTH) throw new InputError(msg('this is too long to be one FEN position'));
  const line = text.replace(/^(position\s+)?(fen\s+)?/, '').replace(/^startpos/, OPENING_FEN);
  const [whole = '', fen = '', quietPlies = '0', number = '1'] = POSITION.exec(line.replace(/[;；].*/s, '')) ?? [];
  const setup = parseFen(fen);
  if (Number(quietPlies) > 0 || Number(number) > 1) onCounters();

  const operations = new Map<string, string>();
  const titles: string[] = [];
  for (const [part] of line.slice(whole.length).matchAll(/(?:"[^"]*"|[^;；])+/g)) {
    const found = OPERATION.exec(part.trim());
    if (found) operations.set(found[1], found[2].replace(/^"(.*)"$/s, '$1'));
    else if (part.trim() !== '') titles.push(part.trim());
  }
  return recordOf(setup, operations, titles.join('; '));
}

function recordOf(setup: GameRecord['setup'], operations: Map<string, string>, title: string): GameRecord {
  const take = (name: string): string | undefined => {
    const value = operations.get(name);
    operations.delete(name);
    return value;
  };
  const id = take('id');
  const remarks = [id ? title : '', ...Array.from({ length: 10 }, (_, digit) => take(`c${digit}`))].filter(Boolean);
  // A list of several best moves is not a line of play.
  const best = /^\S+$/.test(operations.get('bm') ?? '') ? take('bm') : undefined;
  const goalMoves = Number(operations.get('dm'));
  const hasGoal = Number.isInteger(goalMoves) && goalMoves >= 1 && goalMoves <= MAX_WIN_MOVES && take('dm');
  return {
    setup,
    title: id ?? title,
    moves: (take('moves') ?? take('pv') ?? best)?.split(/\s+/),
    comments: new Map([[0, remarks.join('\n')]]),
    settings: hasGoal ? { goal: 'mate', goalMoves } : {},
    facts: [...operations],
  };
}

/** A JSON list of objects that each have a `fen`. Their other plain fields become notes. */
function listedEntries(text: string): Entry[] {
  return validate(z.array(z.unknown()), parseJsonText(text)).map((item, index) => ({
    place: msg('entry {number}', { number: index + 1 }),
    read() {
      const { fen, name, title, ...others } = validate(listedPosition.loose(), item);
      const facts = Object.entries(others)
        .filter(([, value]) => value !== null)
        .map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)] as const);
      return { ...readLine(fen.trim(), () => undefined), title: name ?? title ?? undefined, facts };
    },
  }));
}

function omittedSettings({ settings }: XiangqiLevel): Localizable[] {
  const { goal, clockSeconds } = xiangqiFormat.defaultSettings;
  return [
    ...(settings.goal === goal ? [] : [msg('goal')]),
    ...(settings.clockSeconds === clockSeconds ? [] : [msg('clock')]),
    ...(settings.publishedLine === undefined ? [] : [msg('published line')]),
  ];
}
