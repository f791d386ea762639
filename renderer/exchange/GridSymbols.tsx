import { useState, type CSSProperties, type ReactNode } from 'react';
import type { GridPreview } from '../../shared/formats/import-preview.ts';
import { t, translate } from '../../shared/messages.ts';
import type { CellMeaning, GridSymbol, GridVocabulary, SymbolChoices } from '../../shared/puzzles/grid-symbols.ts';
import { SelectField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';
import styles from './import.module.css';

const LISTED_SYMBOLS = 48;
/** The room for the grid, and the largest cell, in pixels. */
const ROOM = { width: 448, height: 192, cell: 28 };

interface GridSymbolsProps {
  grids: readonly GridPreview[];
  vocabulary: GridVocabulary;
  choices: SymbolChoices;
  onChoose: (word: string, meaning: string) => void;
}

/** Shows a grid as it will be read, and lets the designer say what each symbol is. A choice holds for all the grids. */
export function GridSymbols({ grids, vocabulary, choices, onChoose }: GridSymbolsProps): ReactNode {
  const { meanings } = vocabulary;
  const [index, setIndex] = useState(0);
  const grid = grids.at(index) ?? grids[0];
  const chosen = new Map(Object.entries(choices));
  const symbols = symbolsOf([grid, ...grids.filter((other) => other !== grid)]).map((symbol) => ({
    ...symbol,
    meaning: meanings.find(({ name }) => name === chosen.get(symbol.word)) ?? symbol.meaning,
  }));
  const options = meanings.map(({ name, label }) => ({ value: name, label: translate(label) }));
  // Those that the kind does not know come first, as they block the import.
  const isKnown = ({ word }: GridSymbol): number => Number(word === '' || vocabulary.accepts(word));
  const listed = symbols.toSorted((a, b) => isKnown(a) - isKnown(b)).slice(0, LISTED_SYMBOLS);
  return (
    <>
      <div className={styles.caption}>
        {grids.length > 1 && (
          <SelectField
            bare
            label={t('File to show')}
            value={index}
            onChange={setIndex}
            options={grids.map(({ file }, value) => ({ value, label: file }))}
          />
        )}
        <Note>{sizeOf(grid)}</Note>
      </div>
      <GridPicture grid={grid} symbols={symbols} />
      <ul className={styles.symbols} aria-label={t('Symbols')}>
        {listed.map(({ word, cells, meaning }) => (
          <li key={word}>
            <span className={styles.symbol} title={word} {...lookOf(meaning)}>
              {word}
            </span>
            <SelectField
              bare
              label={word ? t('Meaning of {symbol}', { symbol: word }) : t('Meaning of an empty cell')}
              value={meaning?.name ?? ''}
              options={meaning ? options : [{ value: '', label: t('Choose…') }, ...options]}
              onChange={(name) => onChoose(word, name)}
            />
            <small>{t('×{cells, number}', { cells })}</small>
          </li>
        ))}
      </ul>
      {symbols.length > listed.length && (
        <Note>
          {t('{n, plural, one {# more symbol is} other {# more symbols are}} not listed.', {
            n: symbols.length - listed.length,
          })}
        </Note>
      )}
    </>
  );
}

function GridPicture({ grid: { rows }, symbols }: { grid: GridPreview; symbols: readonly GridSymbol[] }): ReactNode {
  const meanings = new Map(symbols.map(({ word, meaning }) => [word, meaning]));
  const columns = Math.max(...rows.map(({ length }) => length));
  const side = Math.floor(Math.min(ROOM.cell, ROOM.width / columns, ROOM.height / rows.length));
  return (
    <div className={styles.grid} role="table" aria-label={t('Grid')} style={{ '--side': `${side}px` } as CSSProperties}>
      {rows.map((words, y) => (
        <div key={y} role="row">
          {words.map((word, x) => {
            const meaning = meanings.get(word);
            return (
              <span key={x} role="cell" title={meaning && translate(meaning.label)} {...lookOf(meaning)}>
                {word}
              </span>
            );
          })}
        </div>
      ))}
    </div>
  );
}

function lookOf(meaning: CellMeaning | undefined): { 'data-look': string; style: CSSProperties } {
  const look = meaning ? (meaning.color ? 'filled' : 'hole') : 'unknown';
  return { 'data-look': look, style: { backgroundColor: meaning?.color } };
}

function sizeOf({ width, height, rows }: GridPreview): string {
  return rows.length < height || rows[0].length < width
    ? t('{width}×{height} cells (top left shown)', { width, height })
    : t('{width}×{height} cells', { width, height });
}

/** Counted over all the grids, in a natural order. A symbol has the meaning that it has in the first grid with it. */
function symbolsOf(grids: readonly GridPreview[]): GridSymbol[] {
  const all = new Map<string, GridSymbol>();
  for (const symbol of grids.flatMap(({ symbols }) => symbols)) {
    const known = all.get(symbol.word);
    all.set(symbol.word, known ? { ...known, cells: known.cells + symbol.cells } : symbol);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...all.values()].sort((a, b) => compare(a.word, b.word));
}
