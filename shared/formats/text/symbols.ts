import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import type { CellMeaning, GridSymbol, GridVocabulary, SymbolChoices } from '../../puzzles/grid-symbols.ts';
import { asWord, type TableRow } from './table.ts';

export type ChosenMeanings = ReadonlyMap<string, CellMeaning>;

export function chosenMeanings(choices: SymbolChoices, { meanings }: GridVocabulary): ChosenMeanings {
  return new Map(
    Object.entries(choices).map(([symbol, name]) => {
      const meaning = meanings.find((known) => known.name === asWord(name));
      if (meaning) return [asWord(symbol), meaning];
      throw new InputError(
        msg('"{symbol}" cannot stand for "{name}"; use {names}', { symbol, name, names: namesOf(meanings) }),
      );
    }),
  );
}

/** Meanings that differ only by a number are shown as a range. */
export function namesOf(meanings: readonly CellMeaning[]): string[] {
  const names = meanings.map(({ name }) => name);
  const numbers = names.filter((name) => /^\d+$/.test(name));
  const range = numbers.length > 0 ? [`${numbers[0]}-${numbers[numbers.length - 1]}`] : [];
  return [...names.filter((name) => !numbers.includes(name)), ...range];
}

/** The different words of a grid, in the order in which they first appear. */
export function symbolsIn(rows: readonly TableRow[], vocabulary: GridVocabulary, chosen: ChosenMeanings): GridSymbol[] {
  const counts = new Map<string, number>();
  for (const { words } of rows) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const words = new Set(counts.keys());
  const guess = (word: string): CellMeaning | undefined => {
    // An empty cell means the same as 0 does in a grid of only zeros.
    if (word === '') return vocabulary.meaningOf('0', new Set());
    return vocabulary.accepts(word) ? vocabulary.meaningOf(word, words) : undefined;
  };
  return Array.from(counts, ([word, cells]) => ({
    word,
    cells,
    meaning: chosen.get(word) ?? guess(word),
    isChosen: chosen.has(word),
  }));
}
