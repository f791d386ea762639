import { describeError, InputError, LimitError, within } from '../../../errors.ts';
import { requireLevelCount } from '../../../limits.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { parse } from '../../../paths.ts';
import type { Imported, ImportSource } from '../../file-format.ts';
import { checkSetup } from '../check.ts';
import { formatFen } from '../fen.ts';
import { levelFromFen, MAX_LINE_PLIES, xiangqiFormat, type XiangqiLevel, type XiangqiSettings } from '../level.ts';
import { afterMove, endsOf, movesOf } from '../move.ts';
import { formatLine, localWriting, moveNumber, notationOf } from '../notation.ts';
import { BLACK, RED, sideOf, type Setup, type Side } from '../pieces.ts';
import { readMove } from '../read-move.ts';

/** With more bad entries than this, the whole file is refused. */
const MOST_FAULTS = 1000;

/** One position or game, as any of the formats has it. */
export interface GameRecord {
  setup: Setup;
  title?: string;
  /** The main line as it is written, in any notation. */
  moves?: readonly string[];
  /** By the number of moves before them. */
  comments?: ReadonlyMap<number, string>;
  /** Such as the players and the date, by the names of PGN's tags. */
  facts?: readonly (readonly [name: string, value: string])[];
  /** How many lines branch off. */
  variations?: number;
  settings?: Partial<XiangqiSettings>;
  /** What else was left out. */
  notes?: readonly Localizable[];
}

export interface Entry {
  /** Where it is in the file, unless the format holds only one. */
  place?: Localizable;
  /** Throws an InputError for an entry that cannot be read. */
  read(): GameRecord;
}

/** A level for each entry that can be read, and a note for each that cannot. If none can, the first fault is thrown. */
export function importEntries({ path, ignoresLanguage }: ImportSource, entries: Iterable<Entry>): Imported {
  const all: Entry[] = [];
  // Entries are taken one at a time, so that a huge file is refused before it uses much memory.
  for (const entry of entries) requireLevelCount(all.push(entry));
  const { name } = parse(path);
  const imported = { levels: [] as XiangqiLevel[], tilesets: [], images: [], notes: [] as Localizable[] };
  const faults: InputError[] = [];
  for (const [index, entry] of all.entries()) {
    const { place } = entry;
    try {
      const record = place ? within(place, () => entry.read()) : entry.read();
      const settings = { ...record.settings, ...(!ignoresLanguage && localWriting()) };
      const { level, notes } = levelOf({ ...record, settings }, all.length === 1 ? name : `${name}-${index + 1}`);
      imported.levels.push(level);
      imported.notes.push(...notes.map((rest) => (place ? msg('{place}: {rest}', { place, rest }) : rest)));
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof LimitError) throw error;
      if (faults.push(error) > MOST_FAULTS) throw faults[0];
      imported.notes.push(msg('{fault}. It was left out.', { fault: describeError(error) }));
    }
  }
  if (imported.levels.length > 0) return imported;
  throw faults.at(0) ?? new InputError(msg('there is no position in the file'));
}

/** For formats that do not say whose move it is. `firstMove` is in ICCS. */
export function sideToMove(pieces: Uint8Array, firstMove: string | undefined, usual: Side = RED): Side {
  const mover = firstMove ? pieces[endsOf(firstMove)[0]] : 0;
  if (mover) return sideOf(mover);
  const sides: Side[] = [usual, RED, BLACK];
  return sides.find((side) => checkSetup({ pieces, side }).length === 0) ?? usual;
}

function levelOf(record: GameRecord, id: string): { level: XiangqiLevel; notes: Localizable[] } {
  const { setup, title = '', variations = 0 } = record;
  const { line, fault } = readLine(record);
  const settings = { ...record.settings, ...(line.length > 0 && { publishedLine: line.join(' ') }) };
  const notes = [...(record.notes ?? []), ...(fault ? [fault] : [])];
  if (variations > 0) {
    notes.push(
      msg(
        'Only the main line was kept: {variations, plural, one {# variation was} other {# variations were}} left out.',
        {
          variations,
        },
      ),
    );
  }
  const name = title.replace(/\s+/g, ' ').trim() || id;
  const text = levelNotes(record, line, { ...xiangqiFormat.defaultSettings, ...settings });
  return { level: levelFromFen(formatFen(setup), { id, name, settings, notes: text }), notes };
}

/** The moves up to the first that cannot be played. */
function readLine({ setup, moves = [] }: GameRecord): { line: string[]; fault?: Localizable } {
  const line: string[] = [];
  if (moves.length > 0 && checkSetup(setup).length > 0) {
    return { line, fault: msg('The moves were left out, as the position breaks the rules.') };
  }
  let current = setup;
  for (const text of moves) {
    try {
      if (line.length === MAX_LINE_PLIES)
        throw new InputError(msg('a line holds at most {most, number} moves of both sides', { most: MAX_LINE_PLIES }));
      const move = readMove(current, text);
      line.push(move);
      current = afterMove(current, move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const values = { number: moveNumber(setup, line.length), fault: error.problem };
      return { line, fault: msg('move {number}: {fault}. The line was kept up to there.', values) };
    }
  }
  return { line };
}

function levelNotes(
  { setup, comments, facts = [] }: GameRecord,
  line: readonly string[],
  settings: XiangqiSettings,
): string {
  const written = formatLine(setup, line, notationOf(settings));
  const label = (ply: number): string =>
    `${moveNumber(setup, ply)}${(ply + setup.side) % 2 === RED ? '.' : '...'} ${written.at(ply) ?? '?'}: `;
  const remarks = [...(comments ?? [])]
    .map(([plies, text]) => [plies, text.replace(/\r\n?/g, '\n').trim()] as const)
    .filter(([, text]) => text !== '')
    .sort(([a], [b]) => a - b)
    .map(([plies, text]) => (plies === 0 ? text : label(plies - 1) + text));
  const showsResult = line.length > 0 && movesOf(line.reduce(afterMove, setup)).length === 0;
  const known = facts.filter(([name, value]) => !/^[\s?.*0-]*$/.test(value) && !(name === 'Result' && showsResult));
  return [known.map(([name, value]) => `${name}: ${value.trim()}`).join('\n'), ...remarks].filter(Boolean).join('\n\n');
}
