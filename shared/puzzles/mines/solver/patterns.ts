import { areNeighbours } from '../field.ts';
import { CLUE, UNKNOWN, type Knowledge } from './knowledge.ts';

/**
 * `single` reads one number and `pair` two; `region` tries every placing around a chain of numbers; `total` needs the
 * count of mines left.
 */
export type Rule = 'single' | 'pair' | 'region' | 'total';

export interface Deduction {
  rule: Rule;
  /** The numbers that prove it. In a pair, the one that needs more mines comes first. */
  clues: number[];
  safe: number[];
  mines: number[];
}

/** The next thing that can be seen at a glance, simplest first. */
export function findPattern(knowledge: Knowledge): Deduction | null {
  return findSingle(knowledge) ?? findPair(knowledge) ?? findAllOrNothing(knowledge);
}

function findSingle(knowledge: Knowledge): Deduction | null {
  const { queues, missing, unknownAround } = knowledge;
  for (let clue = queues.single.take(); clue >= 0; clue = queues.single.take()) {
    if (!knowledge.isLive(clue)) continue;
    if (missing[clue] === 0) return { rule: 'single', clues: [clue], safe: knowledge.around(clue, UNKNOWN), mines: [] };
    if (missing[clue] === unknownAround[clue]) {
      return { rule: 'single', clues: [clue], safe: [], mines: knowledge.around(clue, UNKNOWN) };
    }
    queues.pair.add(clue);
  }
  return null;
}

function findPair(knowledge: Knowledge): Deduction | null {
  const { queues } = knowledge;
  for (let clue = queues.pair.take(); clue >= 0; clue = queues.pair.take()) {
    if (!knowledge.isLive(clue)) continue;
    const partners = [clue];
    for (const cell of knowledge.around(clue, UNKNOWN)) {
      for (const other of knowledge.around(cell, CLUE)) {
        if (partners.includes(other)) continue;
        partners.push(other);
        const deduction = comparePair(knowledge, clue, other) ?? comparePair(knowledge, other, clue);
        if (!deduction) continue;
        // The clue may give another deduction with a different partner.
        queues.pair.add(clue);
        return deduction;
      }
    }
    queues.region.add(clue);
  }
  return null;
}

/** If `more` needs as many extra mines as it has cells of its own, those are mines and the other's own are safe. */
function comparePair(knowledge: Knowledge, more: number, fewer: number): Deduction | null {
  const extra = knowledge.missing[more] - knowledge.missing[fewer];
  if (extra < 0) return null;
  const ownCells = (clue: number, other: number): number[] =>
    knowledge.around(clue, UNKNOWN).filter((cell) => !areNeighbours(knowledge.field, cell, other));
  const mines = ownCells(more, fewer);
  if (mines.length !== extra) return null;
  const safe = ownCells(fewer, more);
  return mines.length + safe.length > 0 ? { rule: 'pair', clues: [more, fewer], safe, mines } : null;
}

function findAllOrNothing(knowledge: Knowledge): Deduction | null {
  const { minesLeft, unknownCount } = knowledge;
  if (unknownCount === 0 || (minesLeft > 0 && minesLeft < unknownCount)) return null;
  const cells = knowledge.unknownCells();
  return { rule: 'total', clues: [], safe: minesLeft ? [] : cells, mines: minesLeft ? cells : [] };
}
