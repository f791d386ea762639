import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../random.ts';
import { vectors } from '../../../testing/vectors.ts';
import { finalState } from '../../session.ts';
import { copyBoard, removePair, tilesOf } from '../board.ts';
import { levelFromCells } from '../cells.ts';
import { filledBoard } from '../deal.ts';
import { openPairs } from '../path.ts';
import { linkRules } from '../rules.ts';
import { moveOf } from '../state.ts';
import { anyLevel } from '../testing/levels.ts';
import { SlidingSearch } from './sliding.ts';
import { solve } from './solve.ts';
import { StillSearch } from './still.ts';

function clearsByBruteForce(board, lost = new Set()) {
  if (tilesOf(board).length === 0) return true;
  const key = board.cells.join();
  if (lost.has(key)) return false;
  lost.add(key);
  return openPairs(board).some((pair) => {
    const next = copyBoard(board);
    removePair(next, pair);
    return clearsByBruteForce(next, lost);
  });
}

function expectFinding(level, finding, clearable) {
  if (!clearable) return expect(finding).toBe('impossible');
  const board = filledBoard(level);
  const moves = finding.map((pair) => moveOf(board, pair));
  expect(finalState(linkRules, level, { seed: 1, moves }).status).toBe('cleared');
}

// Without the random play that `solve` tries first, which would hide most of the search.
const searched = (Search, level) => new Search(filledBoard(level), Random.seeded(1), { steps: Infinity }).run();

function blindDeal(seed, width, height, copies, settings) {
  const tiles = Random.seeded(seed).shuffle(
    Array.from({ length: width * height }, (_, at) => 1 + Math.floor(at / copies)),
  );
  return levelFromCells(
    Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width)),
    settings,
  );
}

describe('the link solver', () => {
  it('agrees with every vector', () => {
    for (const { cells, margin, clearable } of vectors('link')) {
      const level = levelFromCells(cells, { margin });
      expectFinding(level, solve(filledBoard(level)), clearable);
      expectFinding(level, searched(StillSearch, level), clearable);
    }
  });

  it('agrees with brute force under every gravity', () => {
    fc.assert(
      fc.property(anyLevel({ side: 5, pictures: 6 }), (level) => {
        const Search = level.settings.gravity === 'none' ? StillSearch : SlidingSearch;
        expectFinding(level, searched(Search, level), clearsByBruteForce(filledBoard(level)));
      }),
      { numRuns: 200 },
    );
  });

  it.each([
    { copies: 4, width: 6, height: 4, deals: 150 },
    { copies: 6, width: 18, height: 2, deals: 25 },
  ])('cuts no corner that loses a solution, with $copies of each picture on a tight board', (shape) => {
    const verdicts = Array.from({ length: shape.deals }, (_, seed) => {
      const level = blindDeal(seed, shape.width, shape.height, shape.copies, { margin: false });
      const finding = searched(StillSearch, level);
      expectFinding(level, finding, finding !== 'impossible' || clearsByBruteForce(filledBoard(level)));
      return finding === 'impossible';
    });
    expect(new Set(verdicts).size).toBe(2);
  });

  it('says that it does not know when the budget runs out', () => {
    expect(solve(filledBoard(blindDeal(36, 18, 8, 4)), 1000)).toBe('unknown');
  });
});
