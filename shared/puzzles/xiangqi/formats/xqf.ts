import { InputError } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import type { Importer } from '../../file-format.ts';
import { BLACK, BOARD, POINTS, RED } from '../pieces.ts';
import { moveBetween, PIECE_COUNT, placePieces } from './army.ts';
import { fenImporter } from './fen-file.ts';
import { importEntries, sideToMove, type GameRecord } from './record.ts';

// XQStudio's file: a header, then the tree of moves, each followed by its continuation and then by its alternative.

const HEADER_BYTES = 1024;
const AT = { version: 2, keyMask: 3, keyBits: 8, keys: 12, pieces: 16, side: 50, result: 51, title: 80 };
/** Each is a length byte and text. */
const FACTS_AT = { Event: 208, Date: 272, Site: 288, Red: 304, Black: 320, Annotator: 464, Author: 480 };
const RESULTS = ['*', '1-0', '0-1', '1/2-1/2', '1/2-1/2'];
const LAST_PLAIN_VERSION = 10;
const FIRST_ROTATED_VERSION = 12;
const LAST_VERSION = 18;
/** The format scrambles its moves with the bytes of this text. */
const STREAM_SEED = '[(C) Copyright Mr. Dong Shiwei.]';

/** What was added to each kind of byte. All are 0 in a plain file. */
interface Keys {
  piece: number;
  from: number;
  to: number;
  commentLength: number;
  stream: readonly number[];
}

interface Node {
  move: string;
  comment: Uint8Array;
  continues: boolean;
  hasAlternative: boolean;
}

export const xqfImporter: Importer = {
  label: msg('Xiangqi XQF'),
  rank: 42,
  extensions: ['xqf'],
  updatesAs: fenImporter,
  read: (source) => importEntries(source, [{ read: () => readXqf(source.bytes, source.encoding ?? 'gb18030') }]),
};

function readXqf(bytes: Uint8Array, encoding: string): GameRecord {
  if (bytes[0] !== 0x58 || bytes[1] !== 0x51)
    throw new InputError(msg('this is not an XQF file, which starts with "XQ"'));
  if (bytes.length < HEADER_BYTES) throw new InputError(msg('the file ends inside its header'));
  const version = bytes[AT.version];
  if (version > LAST_VERSION) {
    throw new InputError(msg('XQF version {version} is not read; the newest that is read is 18', { version }));
  }
  const keys = keysOf(bytes);
  // A field of fixed size may end in half a character.
  const decoder = new TextDecoder(encoding);
  const decode = (text: Uint8Array): string => decoder.decode(text).replace(/\0|\ufffd$/g, '');
  const textAt = (at: number): string => decode(bytes.subarray(at + 1, at + 1 + bytes[at]));

  const { line, variations, isWhole } = readTree(nodesOf(bytes, keys));
  const moves = line.slice(1).map(({ move }) => move);
  const pieces = piecesOf(bytes, keys);
  return {
    setup: { pieces, side: sideToMove(pieces, moves.at(0), bytes[AT.side] === 1 ? BLACK : RED) },
    title: textAt(AT.title),
    moves,
    comments: new Map(line.map(({ comment }, plies) => [plies, decode(comment)])),
    facts: [
      ...Object.entries(FACTS_AT).map(([name, at]) => [name, textAt(at)] as const),
      // eslint-disable-next-line lingui/no-unlocalized-strings -- the name of PGN's tag
      ['Result', RESULTS.at(bytes[AT.result]) ?? ''],
    ],
    variations,
    notes: isWhole ? [] : [msg('The file ends inside its moves, which were kept up to there.')],
  };
}

function keysOf(bytes: Uint8Array): Keys {
  if (bytes[AT.version] <= LAST_PLAIN_VERSION) return { piece: 0, from: 0, to: 0, commentLength: 0, stream: [0] };
  const stored = [...bytes.subarray(AT.keys, AT.keys + 4)];
  const [sum, pieceSeed, fromSeed, toSeed] = stored;
  const derive = (seed: number, factor: number): number => ((54 * seed * seed + 221) * factor) & 255;
  const piece = derive(pieceSeed, pieceSeed);
  const from = derive(fromSeed, piece);
  const masks = stored.map((key, index) => (key & bytes[AT.keyMask]) | bytes[AT.keyBits + index]);
  return {
    piece,
    from,
    to: derive(toSeed, from),
    commentLength: ((sum * 256 + pieceSeed) % 32_000) + 767,
    stream: [...STREAM_SEED].map((character, index) => character.charCodeAt(0) & masks[index % 4]),
  };
}

function piecesOf(bytes: Uint8Array, keys: Keys): Uint8Array {
  const rotation = bytes[AT.version] >= FIRST_ROTATED_VERSION ? keys.piece + 1 : 0;
  const stored = (index: number): number => bytes[AT.pieces + ((index - rotation) & (PIECE_COUNT - 1))];
  return placePieces(Array.from({ length: PIECE_COUNT }, (_, index) => pointOf(stored(index) - keys.piece)));
}

/** The first node stands for the position, and has no move. It stops where the file does. */
function* nodesOf(bytes: Uint8Array, keys: Keys): Generator<Node> {
  const isPlain = bytes[AT.version] <= LAST_PLAIN_VERSION;
  const body = Uint8Array.from(bytes.subarray(HEADER_BYTES), (byte, at) => byte - keys.stream[at % keys.stream.length]);
  const view = new DataView(body.buffer);
  for (let at = 0; at + 4 <= body.length;) {
    const [from, to, flags] = body.subarray(at, at + 3);
    const hasLength = isPlain || (flags & 0x20) !== 0;
    const start = at + (hasLength ? 8 : 4);
    if (start > body.length) return;
    const length = hasLength ? view.getInt32(at + 4, true) - keys.commentLength : 0;
    at = start + length;
    if (length < 0 || at > body.length) return;
    yield {
      move: moveBetween(pointOf(from - 24 - keys.from), pointOf(to - 32 - keys.to)),
      comment: body.subarray(start, at),
      continues: (flags & (isPlain ? 0xf0 : 0x80)) !== 0,
      hasAlternative: (flags & (isPlain ? 0x0f : 0x40)) !== 0,
    };
  }
}

/** The main line comes first in the file. */
function readTree(nodes: Iterable<Node>): { line: Node[]; variations: number; isWhole: boolean } {
  const line: Node[] = [];
  let variations = 0;
  let expected = 1;
  for (const node of nodes) {
    if (line.at(-1)?.continues ?? true) line.push(node);
    variations += Number(node.hasAlternative);
    expected += Number(node.continues) + Number(node.hasAlternative) - 1;
    if (expected === 0) break;
  }
  return { line, variations, isWhole: expected === 0 || line.length === 0 };
}

/** A byte holds ten times the file from the left, plus the rank from the bottom. */
function pointOf(shifted: number): number | null {
  const value = shifted & 255;
  return value < POINTS ? (BOARD.height - 1 - (value % 10)) * BOARD.width + Math.floor(value / 10) : null;
}
