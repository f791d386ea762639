import fc from 'fast-check';
import { loadArt } from '../../../electron/files/exchange/art.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { mbfImporter } from '../../puzzles/mines/mbf.ts';
import { builtInKinds } from '../../puzzles/registry.ts';
import { Random } from '../../random.ts';

const builtInArt = loadArt(createPack(''));

/** A small level of any kind, painted at random with its own brushes. */
export function randomlyPaintedLevel(kind, seed, fields = {}, art = builtInArt) {
  const random = Random.seeded(seed);
  const [width, height] = ['width', 'height'].map((side) => Math.max(kind.size.min[side], 4 + random.below(3)));
  const edit = new LevelEdit(kind, createLevel(kind, { id: `${kind.name}-${seed}`, width, height, seed, ...fields }));
  kind.editing.prepare(edit);
  for (let dab = 0; dab < 30; dab++) {
    const { level } = edit;
    const layer = level.settings.layers && random.pick(level.settings.layers).id;
    const stamp = { width: 1, height: 1, cells: Uint32Array.of(tileRef(random.below(4), 0, random.below(8))) };
    const brushes = kind.editing.brushes(level, { art, layer, stamp }).filter(({ disabled }) => !disabled);
    if (brushes.length === 0) continue;
    const area = { x: random.below(level.width), y: random.below(level.height), width: 1, height: 1 };
    random.pick(brushes).paint(edit, area, { origin: area, mirror: 0 });
  }
  edit.finish();
  return edit.level;
}

/** A level of each kind, and something for every format to hold. */
export function mixedPack() {
  const { levels } = mbfImporter.read({ path: '/plain.mbf', bytes: Uint8Array.of(3, 2, 0, 1, 2, 1) });
  return createPack('Mixed', [...builtInKinds.map((kind) => randomlyPaintedLevel(kind, 7)), ...levels]);
}

const text = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 8 }),
  fc.constantFrom('<a b="c">&amp;\'', 'два\nряда\r\n\t ', '第一关', ']]>', 'true', '__proto__'),
);

const property = fc.oneof(
  fc.record({ name: text, type: fc.constant('string'), value: text }),
  fc.record({ name: text, type: fc.constant('int'), value: fc.integer() }),
  fc.record({ name: text, type: fc.constant('float'), value: fc.integer().map((eighths) => eighths / 8) }),
  fc.record({ name: text, type: fc.constant('bool'), value: fc.boolean() }),
  fc.record({ name: text, type: fc.constant('color'), value: fc.constantFrom('#000000', '#12abef') }),
);

/** What a designer types about a level. */
export const descriptions = fc.record({
  name: text,
  notes: text,
  tags: fc.array(text, { maxLength: 2 }),
  properties: fc.uniqueArray(property, { selector: ({ name }) => name, maxLength: 3 }),
});
