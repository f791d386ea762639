/* eslint-disable lingui/no-unlocalized-strings -- the strings are names of PGN's tags */
import { InputError } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import { decodeImport } from '../../../text.ts';
import type { Importer } from '../../file-format.ts';
import { OPENING_FEN, parseFen } from '../fen.ts';
import { BOARD, type Setup } from '../pieces.ts';
import { moveBetween, PIECE_COUNT, placePieces } from './army.ts';
import { fenImporter } from './fen-file.ts';
import { importEntries, sideToMove, type Entry, type GameRecord } from './record.ts';

/** A field's text runs up to the next tag, as posts often lose a closing one. */
const FIELD = /\[DhtmlXQ(?:_(\w+))?\]([^]*?)(?=\[\/?DhtmlXQ|$)/gi;
const FACTS = {
  event: 'Event',
  date: 'Date',
  place: 'Site',
  red: 'Red',
  black: 'Black',
  result: 'Result',
  open: 'Opening',
  remark: 'Annotator',
  author: 'Author',
};

export const dhtmlXqImporter: Importer = {
  label: msg('Xiangqi DhtmlXQ'),
  rank: 43,
  extensions: ['ubb'],
  updatesAs: fenImporter,
  recognizes: (start) => /\[DhtmlXQ[\]_]/i.test(start),
  read: (source) => importEntries(source, entriesOf(decodeImport(source.bytes, source.encoding))),
};

/** A forum post may hold several games, with any text around them. */
function* entriesOf(text: string): Generator<Entry> {
  let number = 0;
  const entryOf = (game: ReadonlyMap<string, string>): Entry => ({
    place: msg('game {number}', { number: ++number }),
    read: () => recordOf(game),
  });
  let fields = new Map<string, string>();
  for (const match of text.matchAll(FIELD)) {
    const name = match.at(1)?.toLowerCase();
    if (fields.size > 0 && (name === undefined || (name === 'binit' && fields.has(name)))) {
      yield entryOf(fields);
      fields = new Map();
    }
    if (name !== undefined) fields.set(name, match[2].trim());
  }
  if (fields.size > 0) yield entryOf(fields);
}

function recordOf(fields: ReadonlyMap<string, string>): GameRecord {
  const field = (name: string): string => fields.get(name) ?? '';
  if (!['binit', 'fen', 'movelist'].some((name) => fields.has(name))) {
    throw new InputError(msg('it has neither a position nor moves'));
  }
  const digits = (field('movelist') || field('move_0_1_0')).replace(/\s/g, '');
  const moves = (digits.match(/.{1,4}/g) ?? []).map((move) =>
    moveBetween(pointOf(move.slice(0, 2)), pointOf(move.slice(2))),
  );
  const comments = [...fields].flatMap(([name, text]): [number, string][] => {
    const plies = /^comment(?:0_)?(\d+)$/.exec(name)?.[1];
    return plies === undefined ? [] : [[Number(plies), text.replaceAll('||', '\n')]];
  });
  return {
    setup: field('fen') ? parseFen(field('fen')) : setupOf(field('binit').replace(/\s/g, ''), moves.at(0)),
    title: field('title'),
    moves,
    comments: new Map(comments),
    facts: Object.entries(FACTS).map(([name, tag]) => [tag, field(name)]),
    variations: [...fields.keys()].filter((name) => /^move_\d+_\d+_[1-9]/.test(name)).length,
  };
}

function setupOf(digits: string, firstMove: string | undefined): Setup {
  if (digits !== '' && (digits.length !== 2 * PIECE_COUNT || /\D/.test(digits))) {
    throw new InputError(msg('DhtmlXQ_binit must be 64 digits, two for each piece'));
  }
  const pieces = digits ? placePieces((digits.match(/../g) ?? []).map(pointOf)) : parseFen(OPENING_FEN).pieces;
  return { pieces, side: sideToMove(pieces, firstMove) };
}

/** The file from the left, then the rank from the top. 99 is off the board. */
function pointOf(digits: string): number | null {
  return /^[0-8]\d$/.test(digits) ? Number(digits[1]) * BOARD.width + Number(digits[0]) : null;
}
