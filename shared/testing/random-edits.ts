import { floodFill } from '../grid/flood.ts';
import { boundsOf, intersect, spanning } from '../grid/rect.ts';
import { fullRegion, regionOf } from '../grid/region.ts';
import { dab, ellipse, lineCells } from '../grid/shapes.ts';
import { tileRef } from '../autotile/tile-ref.ts';
import { clearRegion, copyClip, moveClip, pasteClip, turnClip } from '../pack/clip.ts';
import { contextOf, emptyContext } from '../pack/context.ts';
import { addLevel, moveLevels, removeLevels } from '../pack/level-list.ts';
import { duplicateLevels } from '../pack/testing/at-once.ts';
import { applyPaint, symmetries } from '../pack/paint.ts';
import { anchoredFrame, reframeLevel, repair, turnLevel } from '../pack/reshape.ts';
import { builtInKinds, kindOf } from '../puzzles/registry.ts';
import { isScripted } from '../puzzles/scripted/level.ts';
import { artWithoutPixels } from './packs.ts';

const MOST_LEVELS = 8;

const pointIn = (level, random) => ({ x: random.below(level.width + 2) - 1, y: random.below(level.height + 2) - 1 });

const regionIn = (level, random) =>
  regionOf(
    ellipse(spanning(pointIn(level, random), pointIn(level, random))).map((span) => intersect(span, boundsOf(level))),
  ) ?? fullRegion(boundsOf(level));

const contextFor = (level, random, art = artWithoutPixels) => ({
  art,
  layer: level.settings.layers && random.pick(level.settings.layers).id,
  stamp: { width: 2, height: 1, cells: Uint32Array.of(tileRef(1, 2), tileRef(3, 4, random.below(8))) },
});

/** One stroke with any brush, tool and symmetry. */
export function randomStroke(edit, random, art?) {
  const { level } = edit;
  const brush = random.pick(kindOf(level).editing.brushes(level, contextFor(level, random, art)));
  const origin = pointIn(level, random);
  const marks = random.pick([
    () => lineCells(origin, pointIn(level, random)).flatMap((point) => dab(point, 1 + random.below(4))),
    () => ellipse(spanning(origin, pointIn(level, random))),
    () => floodFill(level, origin, brush.reader(level)),
  ])();
  const paint = {
    brush,
    origin,
    erase: random.below(4) === 0,
    symmetry: random.pick(Object.keys(symmetries)),
    onVertices: Boolean(brush.onVertices) && random.below(3) === 0,
    selection: random.below(5) === 0 ? regionIn(level, random) : null,
  };
  applyPaint(edit, paint, brush.single ? dab(origin, 1) : marks);
}

const onLevel = (change) => (packEdit, random) =>
  packEdit.level(random.pick(packEdit.pack.levels).id, (edit) => change(edit, random, packEdit.pack));

const someIds = ({ pack }, random) => [random.pick(pack.levels).id, random.pick(pack.levels).id];

function add(edit, random) {
  const kind = random.pick(builtInKinds);
  const side = (name) => Math.min(kind.size.max[name], Math.max(kind.size.min[name], 1 + random.below(20)));
  addLevel(edit, { kind, name: 'Уровень "关卡"', width: side('width'), height: side('height') });
}

const edits = [
  ...Array(6).fill(
    onLevel((edit, random, pack) =>
      randomStroke(
        edit,
        random,
        isScripted(edit.level) ? { ...artWithoutPixels, ...contextOf(pack) } : artWithoutPixels,
      ),
    ),
  ),
  onLevel((edit, random, pack) => {
    const source = random.pick(pack.levels);
    const clip = moveClip(
      turnClip(copyClip(kindOf(source), source, regionIn(source, random)), random.below(8)),
      pointIn(edit.level, random),
    );
    pasteClip(edit, clip);
    repair(edit, clip.region, emptyContext);
  }),
  onLevel((edit, random) => {
    const region = regionIn(edit.level, random);
    clearRegion(edit, region);
    repair(edit, region, emptyContext);
  }),
  onLevel((edit, random) => turnLevel(edit, random.below(8))),
  onLevel((edit, random) => {
    const size = { width: random.below(22), height: random.below(22) };
    reframeLevel(
      edit,
      anchoredFrame(edit.level, size, { x: random.below(3) / 2, y: random.below(3) / 2 }),
      emptyContext,
    );
  }),
  onLevel((edit, random) =>
    reframeLevel(edit, { ...boundsOf(edit.level), x: random.below(3) - 1, y: random.below(3) - 1 }, emptyContext),
  ),
  onLevel((edit, random) => edit.kind.editing.invert?.(edit, boundsOf(edit.level), contextFor(edit.level, random))),
  onLevel((edit, random) => edit.kind.editing.generator?.generate(edit, random.below(1000), emptyContext)),
  onLevel((edit, random) => edit.update({ id: `id ${random.below(6)}`, notes: 'a\nb', tags: [`t${random.below(3)}`] })),
  (edit, random) => moveLevels(edit, someIds(edit, random), random.below(MOST_LEVELS)),
  (edit, random) => {
    if (edit.pack.levels.length >= MOST_LEVELS) removeLevels(edit, someIds(edit, random));
    else if (random.below(3)) add(edit, random);
    else duplicateLevels(edit, someIds(edit, random));
  },
];

/** Any one thing that a designer can do to a pack. It may be refused with an InputError. */
export function randomEdit(edit, random) {
  (edit.pack.levels.length === 0 ? add : random.pick(edits))(edit, random);
}
