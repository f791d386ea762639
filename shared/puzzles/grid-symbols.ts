import { msg, type Localizable } from '../messages.ts';

/** Something that a symbol of a text grid can stand for, such as land or a wall. */
export interface CellMeaning {
  /** As `--symbol` names it. */
  name: string;
  label: Localizable;
  /** What the kind's `read` is given for such a cell. */
  word: string;
  /** Shows the cell in a preview. None for a hole. */
  color?: string;
}

/** One of the different words in a grid, and how it is read. An empty cell is the empty word. */
export interface GridSymbol {
  word: string;
  cells: number;
  /** None for a word that the kind does not know, until the user says what it is. */
  meaning?: CellMeaning;
  /** The user said what it is, so there is no doubt about it. */
  isChosen: boolean;
}

/** The names of meanings, by symbol. */
export type SymbolChoices = Readonly<Record<string, string>>;

/** A reason to think that a grid's author meant something else, with the likeliest other reading. */
export interface GridDoubt {
  message: Localizable;
  suggestion: { word: string; meaning: CellMeaning };
}

/** How a kind understands the symbols of a text grid. */
export interface GridVocabulary {
  /** Whether a trimmed, lower-case, non-empty word can be a cell. It tells a title line from the grid. */
  accepts(word: string): boolean;
  /** What the user may say that a symbol is. */
  meanings: readonly CellMeaning[];
  /** The default meaning of an accepted word, given all the words of its grid. */
  meaningOf(word: string, words: ReadonlySet<string>): CellMeaning;
  /** `corners` are the words in the grid's four corners. */
  doubts?(symbols: readonly GridSymbol[], corners: readonly string[]): GridDoubt[];
}

/** The symbols that were given one of these meanings by default, and not by the user. */
export function guessedAs(symbols: readonly GridSymbol[], isWanted: (meaning: CellMeaning) => boolean): GridSymbol[] {
  return symbols.filter(({ meaning, isChosen }) => !isChosen && meaning && isWanted(meaning));
}

/** Tiled's CSV has -1 for an empty cell, and a shape is most often empty in its corners. */
export function tiledEmptyDoubts(
  symbols: readonly GridSymbol[],
  corners: readonly string[],
  empty: CellMeaning,
): GridDoubt[] {
  const meaning = symbols.find(({ word, isChosen }) => word === '-1' && !isChosen)?.meaning;
  if (!meaning || !corners.includes('-1')) return [];
  const message = msg('-1 was read as “{meaning}”, but in Tiled’s CSV it is an empty cell.', {
    meaning: meaning.label,
  });
  return [{ message, suggestion: { word: '-1', meaning: empty } }];
}

/** Steps of the golden angle keep neighbouring numbers far apart in hue. */
export function numberColor(number: number): string {
  return `hsl(${(number * 137.5) % 360} 55% 62%)`;
}
