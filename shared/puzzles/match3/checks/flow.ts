import { count } from '../../../words.ts';
import type { Problem } from '../../contract.ts';
import { cellOf, neighboursOf, reach } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { INGREDIENT, isPermanent } from '../piece.ts';
import { valueAt } from '../planes.ts';
import { hasGoal, type Match3Level } from '../settings.ts';
import { cellProblems } from './problem.ts';

export function checkFlow(level: Match3Level, layout: Layout): Problem[] {
  const circle = layout.cells.filter((cell) => layout.laneAt[cell] < 0);
  return [
    ...checkPortalPairs(level, layout),
    ...cellProblems(
      layout,
      circle,
      'error',
      'circular-portals',
      'Portals lead in a circle, so gems here would fall for ever.',
    ),
    ...(circle.length > 0 ? [] : [...checkExits(layout), ...checkRefills(layout)]),
  ];
}

/** Where a piece can go in one step, by falling or by a swap. */
export function stepsFrom(layout: Layout, cell: number): number[] {
  return [
    ...layout.onward[cell],
    ...neighboursOf(layout, cell).filter((beside) => !isPermanent(layout.painted[beside])),
  ];
}

function checkPortalPairs(level: Match3Level, layout: Layout): Problem[] {
  const portals = new Map<number, { portalsIn: number[]; portalsOut: number[] }>();
  for (const cell of layout.cells) {
    for (const end of ['portalsIn', 'portalsOut'] as const) {
      const number = valueAt(level, end, ...cellOf(layout, cell));
      if (number === 0) continue;
      const ends = portals.get(number) ?? { portalsIn: [], portalsOut: [] };
      ends[end].push(cell);
      portals.set(number, ends);
    }
  }
  return [...portals].flatMap(([number, { portalsIn, portalsOut }]) => {
    if (portalsIn.length === 1 && portalsOut.length === 1) return [];
    const ends = `${count(portalsIn.length, 'way')} in and ${count(portalsOut.length, 'way')} out`;
    return cellProblems(
      layout,
      [...portalsIn, ...portalsOut],
      'error',
      'unpaired-portal',
      `Portal ${number} has ${ends}; it needs one of each.`,
    );
  });
}

function checkRefills(layout: Layout): Problem[] {
  const spawners = layout.cells.filter((cell) => layout.spawners[cell]);
  const refilled = reach(spawners, (cell) => layout.onward[cell]);
  const dry = layout.cells.filter((cell) => !refilled.has(cell));
  const message = `No spawner can refill ${count(dry.length, 'cell')}. Add a spawner or a portal, or open a way from above.`;
  return cellProblems(layout, dry, 'warning', 'no-refill', message);
}

function checkExits(layout: Layout): Problem[] {
  const ingredients = layout.cells.filter((cell) => layout.painted[cell] === INGREDIENT);
  if (ingredients.length === 0) return [];
  const leadingToExit = (allows: (from: number, to: number) => boolean): Set<number> => {
    const sources = layout.onward.map((): number[] => []);
    for (const from of layout.cells)
      for (const to of stepsFrom(layout, from)) if (allows(from, to)) sources[to].push(from);
    const exits = layout.cells.filter((cell) => layout.exits[cell]);
    return reach(exits, (cell) => sources[cell]);
  };
  const somehow = leadingToExit(() => true);
  const withoutClimbing = leadingToExit((from, to) => to !== from - layout.stride);
  const trapped = ingredients.filter((cell) => !somehow.has(cell));
  const sunk = ingredients.filter((cell) => somehow.has(cell) && !withoutClimbing.has(cell));
  const severity = hasGoal(layout.settings, 'ingredients') ? 'error' : 'warning';
  return [
    ...cellProblems(
      layout,
      trapped,
      severity,
      'no-exit',
      `No way leads to an exit for ${count(trapped.length, 'ingredient')}.`,
    ),
    ...cellProblems(
      layout,
      sunk,
      'warning',
      'exit-uphill',
      `${count(sunk.length, 'ingredient')} can reach an exit only by being swapped upward.`,
    ),
  ];
}
