import { msg } from '../../../messages.ts';
import type { Problem } from '../../contract.ts';
import { EXITS, FALLS, pairsWith, SWAPS, type PieceKind } from '../catalogue.ts';
import { effectsOf, nameOf } from '../definitions/lookup.ts';
import { paintedBoard, slotsOf } from '../engine/board.ts';
import { cellOf, neighboursOf, reach, stepOf } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { LARGE } from '../piece.ts';
import { isPainted, valueAt } from '../planes.ts';
import type { Match3Level } from '../settings.ts';
import { cellProblems } from './problem.ts';

export function checkFlow(level: Match3Level, layout: Layout): Problem[] {
  const circle = layout.cells.filter((cell) => layout.laneAt[cell] < 0);
  const circleProblems = isPainted(level, 'fall')
    ? cellProblems(
        layout,
        circle,
        'error',
        'circular-fall',
        msg('The directions of fall lead in a circle, so gems here would fall for ever.'),
      )
    : cellProblems(
        layout,
        circle,
        'error',
        'circular-portals',
        msg('Portals lead in a circle, so gems here would fall for ever.'),
      );
  const delivered = layout.inPlay.filter(({ traits }) => traits & EXITS);
  return [
    ...checkPortalPairs(level, layout),
    ...circleProblems,
    ...(circle.length > 0 ? [] : [...delivered.flatMap((kind) => checkExits(layout, kind)), ...checkRefills(layout)]),
    ...checkBelts(level, layout),
  ];
}

/** Where a piece with these traits can go in one step: by falling, by a swap, or on a belt. */
export function stepsFrom(layout: Layout, cell: number, traits = FALLS | SWAPS): number[] {
  return [
    ...(traits & FALLS ? layout.onward[cell] : []),
    ...(traits & SWAPS && !layout.isTapped
      ? neighboursOf(layout, cell).filter((beside) => layout.fall.has(beside))
      : []),
    ...rideFrom(layout, cell),
  ];
}

function rideFrom({ belts }: Layout, cell: number): number[] {
  return belts.filter((belt) => belt.includes(cell)).map((belt) => belt[(belt.indexOf(cell) + 1) % belt.length]);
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
    const message = msg(
      'Portal {number} has {ins, plural, one {# way} other {# ways}} in and {outs, plural, one {# way} other {# ways}} out; it needs one of each.',
      { number, ins: portalsIn.length, outs: portalsOut.length },
    );
    return cellProblems(layout, [...portalsIn, ...portalsOut], 'error', 'unpaired-portal', message);
  });
}

function checkRefills(layout: Layout): Problem[] {
  const spawners = layout.cells.filter((cell) => layout.spawners[cell]);
  const refilled = reach(spawners, (cell) => stepsFrom(layout, cell, FALLS));
  const dry = layout.cells.filter((cell) => !refilled.has(cell));
  const message = msg(
    'No spawner can refill {cells, plural, one {# cell} other {# cells}}. Add a spawner or a portal, or open a way from above.',
    { cells: dry.length },
  );
  return cellProblems(layout, dry, 'warning', 'no-refill', message);
}

function checkBelts(level: Match3Level, layout: Layout): Problem[] {
  const { painted, belts, over } = layout;
  const running = new Set(
    belts.filter((belt) => belt.every((cell) => !((painted[cell] | painted[over + cell]) & LARGE))).flat(),
  );
  const still = layout.cells.filter(
    (cell) => valueAt(level, 'conveyors', ...cellOf(layout, cell)) && !running.has(cell),
  );
  const message = msg(
    '{cells, plural, one {# conveyor cell stands} other {# conveyor cells stand}} still. A belt needs two cells or more, and no large piece on it.',
    { cells: still.length },
  );
  return cellProblems(layout, still, 'warning', 'still-conveyor', message);
}

/** For the painted pieces of a kind, and for the spawners that drop it. */
function checkExits(layout: Layout, kind: PieceKind): Problem[] {
  const { cells, spawners, tables, targets } = layout;
  const painted = slotsOf(paintedBoard(layout, 0), kind);
  const dropping = cells.filter((cell) => tables[spawners[cell] - 1]?.some((drop) => drop.kind === kind));
  if (painted.length + dropping.length === 0) return [];
  const leadingToExit = (allows: (from: number, to: number) => boolean): Set<number> => {
    const sources = layout.onward.map((): number[] => []);
    for (const from of cells)
      for (const to of stepsFrom(layout, from, kind.traits)) if (allows(from, to)) sources[to].push(from);
    return reach(
      cells.filter((cell) => layout.exits[cell]),
      (cell) => sources[cell],
    );
  };
  const somehow = leadingToExit(() => true);
  const withoutClimbing = leadingToExit(
    (from, to) => to !== from - stepOf(layout, layout.fall.get(from) ?? 'down') || rideFrom(layout, from).includes(to),
  );
  const starts = [...new Set([...painted, ...dropping])];
  const trapped = starts.filter((cell) => !somehow.has(cell));
  const sunk = starts.filter((cell) => somehow.has(cell) && !withoutClimbing.has(cell));
  const hasNoOtherWay =
    kind.hits === 0 &&
    kind.data.special === null &&
    pairsWith(layout.catalogue, kind, layout.inPlay).length === 0 &&
    effectsOf(kind.data).every(({ type }) => type !== 'become');
  const mustAllLeave = targets.some(({ counts, of }) => counts === 'left' && of === kind.index);
  const isCertain = mustAllLeave && hasNoOtherWay && !kind.data.matches && painted.some((cell) => !somehow.has(cell));
  const piece = nameOf(kind.definition);
  return [
    ...cellProblems(
      layout,
      trapped,
      isCertain ? 'error' : 'warning',
      'no-exit',
      msg('No way leads “{piece}” to an exit from {cells, plural, one {# cell} other {# cells}}.', {
        piece,
        cells: trapped.length,
      }),
    ),
    ...cellProblems(
      layout,
      sunk,
      'warning',
      'exit-uphill',
      msg(
        'From {cells, plural, one {# cell} other {# cells}}, “{piece}” can reach an exit only by being swapped upward.',
        { piece, cells: sunk.length },
      ),
    ),
  ];
}
