import { clamp } from '../../shared/clamp.ts';
import { msg, type Message } from '../../shared/messages.ts';
import { duplicatingLevels, isAmong, moveLevels, removeLevels } from '../../shared/pack/level-list.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { levelsInOrder, originalOf } from '../../shared/pack/variants.ts';
import type { Steps } from '../../shared/steps.ts';
import { sumOf } from '../../shared/sum.ts';
import { cellsIn, effortOn } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import { levelListOf, listedLevels } from './list-state.ts';

/** A generator tries many shapes, so each cell costs this many times as much as in another edit. */
const GENERATING_EFFORT = 15;

export function duplicateSelected(session: EditorSession): void {
  copySelected(session, msg('Duplicate'), duplicatingLevels);
}

/** `copying` adds copies of some levels to the pack, and returns their ids. The copies are then selected. */
export function copySelected(
  session: EditorSession,
  label: Message,
  copying: (edit: PackEdit, ids: string[]) => Steps<string[]>,
): void {
  const levels = session.selectedLevels;
  const uids = new Set(levels.map(({ uid }) => uid));
  session.edits.change({
    label,
    effort: sumOf(levels, (level) => effortOn(level)),
    onlyCopies: true,
    steps: (edit) =>
      copying(
        edit,
        edit.pack.levels.filter(({ uid }) => uids.has(uid)).map(({ id }) => id),
      ),
    then: (copies) => copies.length > 0 && session.selectLevel(copies[0], copies),
  });
}

export function deleteSelected(session: EditorSession): void {
  const { selectedIds, pack: before } = session;
  if (!session.transact(msg('Delete'), (edit) => removeLevels(edit, selectedIds))) return;
  const { pack } = session;
  const n = levelsInOrder(before.levels).length - levelsInOrder(pack.levels).length;
  session.notify(describeDeletion(n, before.levels.length - pack.levels.length - n), {
    action: { label: msg('Undo'), run: () => session.pack === pack && session.undo() },
  });
}

function describeDeletion(n: number, variants: number): Message {
  if (variants === 0) return msg('Deleted {n, plural, one {# level} other {# levels}}.', { n });
  if (n === 0) return msg('Deleted {variants, plural, one {# variant} other {# variants}}.', { variants });
  return msg(
    'Deleted {n, plural, one {# level} other {# levels}} and {variants, plural, one {# variant} other {# variants}}.',
    { n, variants },
  );
}

/** Moves the selected levels next to `target`. */
export function dropSelected(session: EditorSession, target: Level, side: 'before' | 'after'): void {
  session.transact(msg('Reorder'), (edit) => {
    moveLevels(edit, session.selectedIds, edit.pack.levels.indexOf(target) + (side === 'after' ? 1 : 0));
  });
}

export function nudgeSelected(session: EditorSession, step: 1 | -1): void {
  const isLevel = (level: Level): boolean => !originalOf(session.pack.levels, level);
  // A level steps over another together with its variants.
  const levels = session.selectedLevels.some(isLevel) ? listedLevels(session).filter(isLevel) : listedLevels(session);
  const isSelected = isAmong(session.selectedIds);
  const index = (step < 0 ? levels.findIndex(isSelected) : levels.findLastIndex(isSelected)) + step;
  if (index >= 0 && index < levels.length) dropSelected(session, levels[index], step < 0 ? 'before' : 'after');
}

/** A click on a level, with the usual meanings of Ctrl and Shift. */
export function chooseLevel(session: EditorSession, id: string, { toggle = false, extend = false } = {}): void {
  const { levelId, selectedIds } = session.shown.state;
  const list = levelListOf(session);
  const anchorId = selectedIds.find((selected) => selected === list.state.anchorId) ?? levelId;
  list.set({ anchorId });
  const ids = listedLevels(session).map((level) => level.id);
  const ends = [ids.indexOf(id), ids.indexOf(anchorId ?? id)];
  if (extend && !ends.includes(-1)) return session.selectLevel(id, ids.slice(Math.min(...ends), Math.max(...ends) + 1));
  list.set({ anchorId: id });
  if (!toggle) return session.selectLevel(id);
  if (!selectedIds.includes(id)) return session.selectLevel(id, [...selectedIds, id]);
  const rest = selectedIds.filter((other) => other !== id);
  if (rest.length > 0) session.selectLevel(id === levelId ? rest[0] : levelId, rest);
}

export function stepLevel(session: EditorSession, step: number, extend = false): void {
  const levels = listedLevels(session);
  const index = levels.findIndex(({ id }) => id === session.shown.state.levelId);
  const next = levels.at(clamp(index + step, 0, levels.length - 1));
  if (next) chooseLevel(session, next.id, { extend });
}

export function selectAllLevels(session: EditorSession): void {
  const ids = listedLevels(session).map(({ id }) => id);
  const { levelId } = session.shown.state;
  if (ids.length > 0) session.selectLevel(levelId !== null && ids.includes(levelId) ? levelId : ids[0], ids);
}

/** Gives each selected level a seed that no other level has, and generates its content from that seed. */
export function generateSelected(session: EditorSession): void {
  const taken = new Set(session.pack.levels.map(({ seed }) => seed));
  generate(session, ({ seed }) => {
    while (taken.has(seed)) seed = (seed + 1) >>> 0;
    taken.add(seed);
    return seed;
  });
}

/** Generates each selected level's content from its current seed. */
export function generateFromSeeds(session: EditorSession): void {
  generate(session, ({ seed }) => seed);
}

function generate(session: EditorSession, input: (level: Level) => number): void {
  const effort = (level: Level): number => effortOn(level) + GENERATING_EFFORT * cellsIn(level);
  session.edits.run('generate', { label: msg('Generate'), levels: session.alikeLevels, input, effort });
}
