import { boundsOf, forEachCell } from '../../../grid/rect.ts';
import { BLANK, isPermanent } from '../piece.ts';
import { isSpawner, pieceAt, valueAt, type PlaneName } from '../planes.ts';
import { colorNumber, spawningColors, type Match3Level, type Match3Settings } from '../settings.ts';
import { cellOf, frameOf, indexOf } from './cells.ts';
import { traceFlow, type Flow, type Ground } from './flow.ts';

/** What stays the same through every game of a level, worked out once. It shares no cells with the level. */
export interface Layout extends Ground, Flow {
  settings: Match3Settings;
  jelly: Uint8Array;
  locks: Uint8Array;
  spawners: Uint8Array;
  exits: Uint8Array;
  /** The colours that spawn. */
  colors: number[];
  /** The same, each as many times as its weight. */
  colorBag: number[];
}

export function layOut(level: Match3Level): Layout {
  const { settings } = level;
  const frame = frameOf(level);
  const painted = new Uint8Array(frame.length).fill(BLANK);
  const cells: number[] = [];
  forEachCell(boundsOf(level), (x, y) => {
    const cell = indexOf(frame, x, y);
    painted[cell] = pieceAt(level, x, y);
    if (!isPermanent(painted[cell])) cells.push(cell);
  });
  const perCell = (read: (x: number, y: number) => number): Uint8Array => {
    const values = new Uint8Array(frame.length);
    for (const cell of cells) values[cell] = read(...cellOf(frame, cell));
    return values;
  };
  const plane = (name: PlaneName): Uint8Array => perCell((x, y) => valueAt(level, name, x, y));

  const portals = pairPortals(plane('portalsIn'), plane('portalsOut'));
  const ground: Ground = { ...frame, cells, painted, portals, solidBlanks: settings.solidBlanks };
  const colors = spawningColors(settings);
  return {
    ...ground,
    ...traceFlow(ground),
    settings,
    jelly: plane('jelly'),
    locks: plane('locks'),
    spawners: perCell((x, y) => Number(isSpawner(level, x, y))),
    exits: plane('exits'),
    colors: colors.map(colorNumber),
    colorBag: colors.flatMap((name) => Array<number>(settings.weights[name]).fill(colorNumber(name))),
  };
}

/** Only a number with exactly one end of each sort makes a portal. */
function pairPortals(entrances: Uint8Array, outlets: Uint8Array): Map<number, number> {
  const isSingle = (ends: Uint8Array, number: number): boolean =>
    ends.includes(number) && ends.indexOf(number) === ends.lastIndexOf(number);
  const paired = [...new Set(entrances)].filter(
    (number) => number > 0 && isSingle(entrances, number) && isSingle(outlets, number),
  );
  return new Map(paired.map((number) => [entrances.indexOf(number), outlets.indexOf(number)]));
}
