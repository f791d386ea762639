import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../errors.ts';
import { kindOf } from '../../puzzles/registry.ts';
import { Random } from '../../random.ts';
import { contentOf, textOf } from '../../testing/packs.ts';
import { randomEdit } from '../../testing/random-edits.ts';
import { createPack } from '../model.ts';
import { attempt } from './attempt.ts';
import { comparable, forEachDifference, isSameLevel, planeOrEmpty } from './compare.ts';
import { mergedByGit } from './testing/git.ts';
import { asVersion1, byDriver, edited, opened } from './testing/versions.ts';
import { asTheyHadIt } from './unsettled.ts';

function branchesFor(seed) {
  const random = Random.seeded(seed);
  const walk = (pack, steps) => {
    for (let step = 0; step < steps; step++) {
      const next = attempt(() => edited(pack, (edit) => randomEdit(edit, random)));
      if (!(next instanceof InputError)) pack = next;
    }
    return pack;
  };
  const base = walk(createPack('Game'), 10 + random.below(30));
  return { base, ours: walk(base, 1 + random.below(6)), theirs: walk(base, 1 + random.below(6)) };
}

const textsBy = (write, packs) => ({ base: write(packs.base), ours: write(packs.ours), theirs: write(packs.theirs) });
const isSame = (a, b) => isSameLevel(kindOf(a), a, { ...b, id: a.id });
const isIn = ({ levels }, level) => levels.some((other) => isSame(other, level));
const sizeOf = ({ width, height }) => `${width}×${height}`;

/** Whether every cell that `side` changed has its value in `merged`. */
function hasStrokes(merged, base, side) {
  const kind = kindOf(side);
  return kind.planes(side.settings).every((spec) => {
    const [own, result] = comparable(kind, side, merged).map((level) => planeOrEmpty(level, spec));
    let isKept = true;
    forEachDifference(...comparable(kind, side, base), spec, (x, y) => {
      isKept &&= own.cells[y * own.width + x] === result.cells[y * own.width + x];
    });
    return isKept;
  });
}

/** Their version of a clashing level carries a mark. */
const isKeptIn = (pack, level) => isIn({ levels: pack.levels.map(asTheyHadIt) }, level);

test('the driver keeps every change of both sides', { timeout: 120_000 }, () => {
  let combined = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const packs = branchesFor(seed);
    const merged = byDriver(textsBy(textOf, packs));
    for (const [side, other] of [
      [packs.ours, packs.theirs],
      [packs.theirs, packs.ours],
    ]) {
      for (const level of side.levels) {
        const [before, theirs, result] = [packs.base, other, merged].map(({ levels }) =>
          levels.find(({ uid }) => uid === level.uid),
        );
        if ((before && isSame(before, level)) || isKeptIn(merged, level)) continue;
        // Only a level that both sides changed may differ from both.
        expect(before && theirs && !isSame(before, theirs)).toBe(true);
        if (String(level.tags) !== String(before.tags)) expect(result.tags).toEqual(expect.arrayContaining(level.tags));
        if ([level, theirs].some((each) => sizeOf(each) !== sizeOf(before))) continue;
        expect(hasStrokes(result, before, level)).toBe(true);
        combined++;
      }
    }
  });
  fc.assert(property, { numRuns: 60, endOnFailure: true });
  expect(combined).toBeGreaterThan(0);
});

test('what git merges cleanly the driver does too, and what git marks opens whole', { timeout: 120_000 }, () => {
  const property = fc.property(fc.nat(), fc.constantFrom(textOf, asVersion1), (seed, write) => {
    const texts = textsBy(write, branchesFor(seed));
    const { clashes } = byDriver(texts);
    const [plain, ...withBase] = mergedByGit(texts);
    if (plain.isClean) {
      if (!(attempt(() => opened(plain.text)) instanceof InputError)) expect(clashes).toEqual([]);
      return;
    }
    for (const { text } of withBase) expect(opened(text).levels.map(contentOf)).not.toEqual([]);
    const merged = opened(plain.text);
    for (const side of ['$1', '$2']) {
      const rebuilt = attempt(() => opened(plain.text.replace(/^<{7}.*\n([^]*?)^={7}\n([^]*?)^>{7}.*\n/gm, side)));
      for (const level of rebuilt.levels ?? []) expect(isKeptIn(merged, level)).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 25, endOnFailure: true });
});
