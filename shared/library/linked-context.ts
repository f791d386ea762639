import { isMap } from '../map/format.ts';
import { doorsOf } from '../map/worlds/doors.ts';
import type { PackContext } from '../pack/context.ts';
import type * as core from '../pack/model.ts';
import { contextIn } from '../puzzles/linked-levels.ts';
import { coreContext, coreLevel, levelsAround, type Context, type Level } from './model.ts';

/** A level and its context for play, checks and analysis. A map gets the maps that are linked to it. */
export function inGame<Settings>(given: Level<Settings>, context?: Context): [core.Level<Settings>, PackContext] {
  const [level, alone] = [coreLevel(given), coreContext(given, context)];
  const others = isMap(level) ? levelsAround(given, context).filter(({ kind }) => kind === level.kind) : [];
  if (!others.some(mayBeLinked)) return [level, alone];
  // A program may have painted any of them since the last call, so nothing is remembered.
  const levels = others.map((other) => (other === given || other.uid === level.uid ? level : coreLevel(other, alone)));
  return [level, contextIn({ ...alone, levels }, level)];
}

function mayBeLinked(level: Level): boolean {
  const map = level as core.Level;
  return isMap(map) && (map.settings.place !== undefined || doorsOf(map).length > 0);
}
