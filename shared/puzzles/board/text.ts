import { gridFromRows, type Grid } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { guessedAs, type CellMeaning, type GridDoubt, type GridSymbol, type GridVocabulary } from '../grid-symbols.ts';

const NAMED_SYMBOLS = 8;

const land: CellMeaning = { name: 'land', label: msg('Land'), word: '1', color: '#8fa3c8' };

export const blankMeaning: CellMeaning = { name: 'blank', label: msg('Blank'), word: '0' };

/** For a text grid that holds only a mask. It gives the kind 1 for land and 0 for a blank cell. */
export const maskSymbols: GridVocabulary = {
  accepts: (word) => /^([.#x]|[+-]?\d+(\.\d+)?)$/.test(word),
  meanings: [land, blankMeaning],
  meaningOf(word, words) {
    // Tiled's CSV counts its tiles from 0, and has -1 for an empty cell.
    const empty = words.has('-1') ? -1 : 0;
    return word === '.' || Number(word) === empty ? blankMeaning : land;
  },
  doubts: (symbols) => [...tiledDoubts(symbols), ...mergedDoubts(symbols)],
};

/** A plane with a 1 for each word of a text grid that passes the test. */
export function planeOfWords(rows: readonly (readonly string[])[], isSet: (word: string) => boolean): Grid {
  return gridFromRows(rows.map((row) => row.map((word) => Number(isSet(word)))));
}

function tiledDoubts(symbols: readonly GridSymbol[]): GridDoubt[] {
  const guessed = (value: number, meaning: CellMeaning): GridSymbol | undefined =>
    guessedAs(symbols, (other) => other === meaning).find(({ word }) => Number(word) === value);
  const [zero, minusOne] = [guessed(0, land), guessed(-1, blankMeaning)];
  if (zero) {
    const message = msg('The grid has -1, so it was read as Tiled’s CSV, in which 0 is land and -1 is blank.');
    return [{ message, suggestion: { word: zero.word, meaning: blankMeaning } }];
  }
  if (!minusOne) return [];
  return [
    { message: msg('-1 was read as blank, as in Tiled’s CSV.'), suggestion: { word: minusOne.word, meaning: land } },
  ];
}

function mergedDoubts(symbols: readonly GridSymbol[]): GridDoubt[] {
  const merged = guessedAs(symbols, (meaning) => meaning === land);
  // 1 and 01 are one symbol.
  if (new Set(merged.map(({ word }) => (Number.isNaN(Number(word)) ? word : Number(word)))).size < 2) return [];
  const words = merged.slice(0, NAMED_SYMBOLS).map(({ word }) => `"${word}"`);
  const message = msg('{n, number} different symbols all became land: {words}.', {
    n: merged.length,
    words: merged.length > NAMED_SYMBOLS ? [...words, '…'] : words,
  });
  const rarest = merged.reduce((best, symbol) => (symbol.cells < best.cells ? symbol : best));
  const { word } = merged.find((symbol) => symbol.word === 'x') ?? rarest;
  return [{ message, suggestion: { word, meaning: blankMeaning } }];
}
