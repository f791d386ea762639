import { count } from '../../../words.ts';
import type { Problem } from '../../contract.ts';
import { areaCells } from '../engine/blasts.ts';
import { neighboursOf, reach } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { LINE } from '../engine/lines.ts';
import { COLOR_GEM, isBreakable, isCrate, isLoose, isSpecial, SPREADER } from '../piece.ts';
import { hasGoal } from '../settings.ts';
import { stepsFrom } from './flow.ts';
import { cellProblems } from './problem.ts';

/** Errs on the hopeful side throughout, so that "never" is certain. */
export function checkClearable(layout: Layout): Problem[] {
  const { cells, painted, jelly, settings } = layout;
  const goalCells = cells.filter(
    (cell) =>
      (jelly[cell] > 0 && hasGoal(settings, 'jelly')) ||
      (isCrate(painted[cell]) && hasGoal(settings, 'crates')) ||
      (painted[cell] === SPREADER && hasGoal(settings, 'spreaders')),
  );
  if (goalCells.length === 0) return [];

  const opened = openedByMatches(layout);
  const needsLine = (cell: number): boolean => jelly[cell] > 0 && hasGoal(settings, 'jelly');
  const hard = goalCells.filter((cell) => !(needsLine(cell) ? hasLine(layout, opened, cell) : opened.has(cell)));
  if (hard.length === 0) return [];

  const isInRange = specialsRange(layout, opened);
  const never = hard.filter((cell) => !isInRange(cell));
  const bySpecials = hard.filter(isInRange);
  return [
    ...cellProblems(
      layout,
      never,
      'error',
      'never-cleared',
      `${count(never.length, 'goal cell')} can never be cleared: no match or special reaches there.`,
    ),
    ...cellProblems(
      layout,
      bySpecials,
      'warning',
      'specials-only',
      `No match reaches ${count(bySpecials.length, 'goal cell')}; only specials can clear there.`,
    ),
  ];
}

/** The longest line of open cells through a cell, across and down. */
function linesThrough({ stride }: Layout, open: ReadonlySet<number>, cell: number): number[] {
  const run = (step: number): number => {
    let length = 0;
    while (length < 4 && open.has(cell + (length + 1) * step)) length++;
    return length;
  };
  return [1, stride].map((step) => (open.has(cell) ? run(-step) + 1 + run(step) : 0));
}

function hasLine(layout: Layout, open: ReadonlySet<number>, cell: number): boolean {
  return linesThrough(layout, open, cell).some((length) => length >= LINE);
}

/** The cells that can come to hold a gem by matches alone, as each broken crate makes room for more of them. */
function openedByMatches(layout: Layout): Set<number> {
  const open = new Set(layout.cells.filter((cell) => isLoose(layout.painted[cell])));
  let closed = layout.cells.filter((cell) => isBreakable(layout.painted[cell]));
  for (let before = Infinity; closed.length < before; closed = closed.filter((cell) => !open.has(cell))) {
    before = closed.length;
    for (const cell of closed) {
      if (neighboursOf(layout, cell).some((beside) => hasLine(layout, open, beside))) open.add(cell);
    }
  }
  return open;
}

/** Whether a special that could be made or moved somewhere on the board could hit a cell. */
function specialsRange(layout: Layout, opened: ReadonlySet<number>): (cell: number) => boolean {
  const birthplaces = (open: ReadonlySet<number>): number[] =>
    layout.cells.filter((cell) => {
      const lines = linesThrough(layout, open, cell);
      return isSpecial(layout.painted[cell]) || Math.max(...lines) > LINE || Math.min(...lines) >= LINE;
    });
  if (birthplaces(opened).length === 0) return () => false;

  // Once there is one special, any crate may be broken.
  const everywhere = new Set(layout.cells);
  const canMakeColorGem = (cell: number): boolean =>
    layout.painted[cell] === COLOR_GEM || Math.max(...linesThrough(layout, everywhere, cell)) >= 5;
  if (layout.cells.some(canMakeColorGem)) return () => true;
  const homes = reach(birthplaces(everywhere), (cell) => stepsFrom(layout, cell));
  const canBeMatched = (cell: number): boolean =>
    [cell, ...neighboursOf(layout, cell)].some((near) => hasLine(layout, everywhere, near));
  return (cell) =>
    canBeMatched(cell) ||
    (['wide-cross', 'big-bomb'] as const).some((shape) =>
      areaCells(layout, shape, cell).some((near) => homes.has(near)),
    );
}
