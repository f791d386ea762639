import { InputError } from '../../../errors.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { decodeImport } from '../../../text.ts';
import type { Importer } from '../../file-format.ts';
import { OPENING_FEN, parseFen } from '../fen.ts';
import type { XiangqiSettings } from '../level.ts';
import { readMove } from '../read-move.ts';
import { MAX_WIN_MOVES } from '../search/win.ts';
import { fenImporter } from './fen-file.ts';
import { importEntries, type Entry, type GameRecord } from './record.ts';

/**
 * A tag, a comment in braces, one to the end of its line, a remark in brackets with no move in it, a bracket or a word.
 * A comment ends before the next game.
 */
const TOKEN =
  /\[\s*(\w+)\s*"(.{0,2000}?)(?<!(?<!\\)\\)"\s*\]|\{([^}]*?)(?:\}|(?=\n\[(?:Game|Event) ")|$)|;(.*)|[(（]([^()（）\d\n０-９进進退平]{1,40})[)）]|[()（）]|[^\s()（）{};]+/g;
/** Many programs sign their files under a row of = signs. */
const GAME_END = /^(1-0|0-1|1\/2-1\/2|\*|={3,})$/;
/** WXF's "33.4" is a move, not a move number. */
const MOVE_NUMBER = /^\d*[.、]+(?!\d$)/;
/** Tags that are not kept as notes. */
const USED_TAGS = ['game', 'variant', 'fen', 'setup', 'format', 'matein', 'publishedline', 'notation'];

interface Game {
  line: number;
  tags: Map<string, readonly [name: string, value: string]>;
  moves: string[];
  comments: Map<number, string>;
  variations: number;
  /** How many variations are open. */
  depth: number;
  isNumbered: boolean;
  hasEnded: boolean;
}

export const pgnImporter: Importer = {
  label: msg('Xiangqi PGN'),
  rank: 41,
  extensions: ['pgn'],
  updatesAs: fenImporter,
  recognizes: (start) => /^ *\[(Game "Chinese Chess|FEN ")/im.test(start),
  read(source) {
    const skipped: Localizable[] = [];
    const imported = importEntries(source, entriesOf(decodeImport(source.bytes, source.encoding), skipped));
    return { ...imported, notes: [...skipped, ...imported.notes] };
  },
};

/** The moves of a line as people type or paste it, with or without numbers. */
export function movesIn(text: string): string[] {
  const [game] = gamesOf(text);
  return game.moves;
}

function* entriesOf(text: string, skipped: Localizable[]): Generator<Entry> {
  for (const game of gamesOf(text)) {
    const { line, tags, moves, isNumbered } = game;
    if (tags.size > 0 || (isNumbered && moves.length > 0))
      yield { place: msg('line {line}', { line }), read: () => recordOf(game) };
    else if (moves.length > 0) skipped.push(msg('Line {line} was taken for a title and left out.', { line }));
  }
}

function* gamesOf(source: string): Generator<Game> {
  const text = source.replace(/\r\n?/g, '\n');
  let line = 1;
  let counted = 0;
  const gameAt = (index: number): Game => {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    return {
      line,
      tags: new Map(),
      moves: [],
      comments: new Map(),
      variations: 0,
      depth: 0,
      isNumbered: false,
      hasEnded: false,
    };
  };
  let game = gameAt(text.search(/\S|$/));
  for (const match of text.matchAll(TOKEN)) {
    const [token, name, value = '', inBraces, toLineEnd, remark]: (string | undefined)[] = match;
    const startsGame = name
      ? game.hasEnded || game.moves.length > 0 || game.tags.has(name.toLowerCase())
      : game.hasEnded && /^1\.(?!\d)/.test(match[0]);
    if (startsGame) {
      yield game;
      game = gameAt(match.index);
    }
    const comment = inBraces ?? toLineEnd ?? remark;
    if (name) game.tags.set(name.toLowerCase(), [name, value.replace(/\\(["\\])/g, '$1')]);
    else if (comment !== undefined) addComment(game, comment);
    else if (token && !game.hasEnded) addWord(game, token.normalize('NFKC'));
  }
  yield game;
}

function addComment({ comments, moves, depth }: Game, text: string): void {
  const earlier = comments.get(moves.length);
  if (depth === 0) comments.set(moves.length, earlier === undefined ? text : `${earlier}\n${text}`);
}

function addWord(game: Game, word: string): void {
  if (word === '(') {
    game.depth++;
    game.variations++;
  } else if (word === ')') game.depth = Math.max(0, game.depth - 1);
  else if (game.depth > 0) return;
  else if (GAME_END.test(word)) game.hasEnded = true;
  else {
    game.isNumbered ||= MOVE_NUMBER.test(word);
    const move = word.replace(MOVE_NUMBER, '');
    // Chinese needs no space between two moves.
    const isChinese = /^(.{2}[进進退平].){2,}$/.test(move);
    if (isChinese) for (let at = 0; at < move.length; at += 4) game.moves.push(move.slice(at, at + 4));
    else if (!/^(\$\d+|[!?]*|\d+)$/.test(move)) game.moves.push(move);
  }
}

function recordOf({ tags, moves, comments, variations }: Game): GameRecord {
  const tag = (name: string): string => tags.get(name)?.[1].replace(/^\s*\?*\s*$/, '') ?? '';
  // A table of numbers such as 1.5 also looks like numbered moves.
  if (tags.size === 0) readMove(parseFen(OPENING_FEN), moves[0]);
  const game = tag('game') || tag('variant');
  const isOther = game
    ? !/chinese|xiangqi|象棋/i.test(game)
    : tags.has('white') && /^([a-h][1-8]|N[a-h][1-8])$/.test(moves[0]);
  if (isOther) throw new InputError(msg('this is not a game of xiangqi'));

  const titleTag = ['title', 'event'].find(tag);
  const players = [tag('red'), tag('black')].filter(Boolean).join(' – ');
  const goalMoves = Number(tag('matein'));
  const hasGoal = Number.isInteger(goalMoves) && goalMoves >= 1 && goalMoves <= MAX_WIN_MOVES;
  // In our own export the main line is the solver's, and the author's is a variation that this tag repeats.
  const published = tag('publishedline');
  const writing = tag('notation').split(' ');
  return {
    setup: parseFen(tag('fen') || OPENING_FEN),
    title: titleTag ? tag(titleTag) : players,
    moves: published ? published.split(' ') : moves,
    comments,
    variations: published ? Math.max(0, variations - 1) : variations,
    facts: [...tags].filter(([key]) => key !== titleTag && !USED_TAGS.includes(key)).map(([, fact]) => fact),
    settings: {
      ...writingOf(moves.join('')),
      ...(writing.includes('chinese') && { notation: 'chinese' }),
      ...(writing.includes('simplified') && { characters: 'simplified' }),
      ...(hasGoal && { goal: 'mate', goalMoves }),
    },
  };
}

/** A level shows its moves as its file wrote them. */
function writingOf(moves: string): Partial<XiangqiSettings> {
  if (!/[进進退平]/.test(moves)) return {};
  return { notation: 'chinese', ...(/[车马进帅将]/.test(moves) && { characters: 'simplified' }) };
}
