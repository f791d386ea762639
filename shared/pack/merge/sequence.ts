import { diffArrays } from 'diff';
import { branches, type Branch, type Versions } from './model.ts';

/** Past this, the whole list counts as replaced. It bounds the time for a map whose every row changed. */
const MOST_EDITS = 2000;

/** One side's replacement for the base's items from `start` up to `end`. */
interface Hunk<Item> {
  branch: Branch;
  start: number;
  end: number;
  items: Item[];
}

export interface SequenceOptions<Item> {
  /** Whether changes to neighbouring items count as one run, as they do in git. */
  joinsNeighbours: boolean;
  /** Merges a run that both sides changed in different ways, or gives up. */
  mergeRun?: (run: Versions<readonly Item[]>) => readonly Item[] | undefined;
}

/** The three-way merge that git does for lines, for items without ids. Undefined if the changes clash. */
export function mergeSequence<Item>(
  lists: Versions<readonly Item[]>,
  { joinsNeighbours, mergeRun }: SequenceOptions<Item>,
): Item[] | undefined {
  const { base } = lists;
  const hunks = branches.flatMap((branch) => hunksOf(base, lists[branch], branch));
  hunks.sort((a, b) => a.start - b.start || a.end - b.end);
  const parts: (readonly Item[])[] = [];
  let done = 0;
  for (let next = 0; next < hunks.length;) {
    const group = [hunks[next++]];
    const { start } = group[0];
    let { end } = group[0];
    const isInGroup = (hunk: Hunk<Item>): boolean =>
      hunk.start < end || (hunk.start === end && (joinsNeighbours || hunk.end === start));
    for (; next < hunks.length && isInGroup(hunks[next]); next++) {
      group.push(hunks[next]);
      end = Math.max(end, hunks[next].end);
    }
    const [ours, theirs] = branches.map((branch) =>
      applyHunks(
        base,
        group.filter((hunk) => hunk.branch === branch),
        start,
        end,
      ),
    );
    const isAgreed = group.length === 1 || JSON.stringify(ours) === JSON.stringify(theirs);
    const run = isAgreed
      ? { ours, theirs }[group[0].branch]
      : mergeRun?.({ base: base.slice(start, end), ours, theirs });
    if (!run) return undefined;
    parts.push(base.slice(done, start), run);
    done = end;
  }
  return [...parts, base.slice(done)].flat();
}

function hunksOf<Item>(base: readonly Item[], side: readonly Item[], branch: Branch): Hunk<Item>[] {
  const [before, after] = [base, side].map((list) => list.map((item) => JSON.stringify(item)));
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!changes) return [{ branch, start: 0, end: base.length, items: [...side] }];
  const hunks: Hunk<Item>[] = [];
  let [inBase, inSide] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (added || removed) {
      if (hunks.at(-1)?.end !== inBase) hunks.push({ branch, start: inBase, end: inBase, items: [] });
      const hunk = hunks[hunks.length - 1];
      if (added) hunk.items = hunk.items.concat(side.slice(inSide, inSide + count));
      else hunk.end += count;
    }
    if (!added) inBase += count;
    if (!removed) inSide += count;
  }
  return hunks;
}

function applyHunks<Item>(base: readonly Item[], hunks: readonly Hunk<Item>[], start: number, end: number): Item[] {
  const parts = hunks.flatMap((hunk, index) => [
    base.slice(index > 0 ? hunks[index - 1].end : start, hunk.start),
    hunk.items,
  ]);
  return [...parts, base.slice(hunks.at(-1)?.end ?? start, end)].flat();
}
