import { describe, expect, it } from 'vitest';
import { recognizeMap } from '../../formats/tiled/recognize.ts';
import { joinPack } from '../../pack/join.ts';
import { removeLevels } from '../../pack/level-list.ts';
import { duplicateLevels } from '../../pack/testing/at-once.ts';
import { add, all, byDriver, edited, textsOf } from '../../pack/merge/testing/versions.ts';
import { createPack } from '../../pack/model.ts';
import { contentFor } from '../../pack/references.ts';
import { reframeLevel } from '../../pack/reshape.ts';
import { kinds } from '../../puzzles/registry.ts';
import { documentOf } from '../../testing/packs.ts';
import { mapsOfWorld } from '../format.ts';
import { addWorld, placeMap, removeWorld, renameWorld } from './editing.ts';
import { boxInWorld, withPlace, worldsOf } from './model.ts';

/** Two maps of 128×96 pixels, side by side. */
const twoMaps = (name = 'Land') =>
  edited(createPack('Game'), (edit) => {
    const world = addWorld(edit, name);
    for (const x of [0, 128]) placeMap(edit, add(edit, { kind: 'terrain', width: 4, height: 3 }), { world, x, y: 0 });
  });

const layout = (pack) =>
  worldsOf(pack).map(({ uid, name }) => [
    name,
    ...mapsOfWorld(pack.levels, uid).map((map) => `${map.id} at ${boxInWorld(map).x}, ${boxInWorld(map).y}`),
  ]);
const move = (id, x, y) => (edit) => placeMap(edit, id, { world: worldsOf(edit.pack)[0].uid, x, y });

describe('a world', () => {
  it('loses a deleted map, and gets it back by undo', () => {
    const document = documentOf(twoMaps());
    document.transact('Delete', (edit) => removeLevels(edit, ['001']));
    expect(layout(document.pack)).toEqual([['Land', '002 at 128, 0']]);
    document.undo();
    expect(layout(document.pack)).toEqual([['Land', '001 at 0, 0', '002 at 128, 0']]);
  });

  it('leaves its maps in the pack when it is removed', () => {
    const pack = edited(twoMaps(), (edit) => removeWorld(edit, worldsOf(edit.pack)[0].uid));
    expect(pack.definitions).toEqual([]);
    expect(pack.levels.map(({ settings }) => 'place' in settings)).toEqual([false, false]);
  });

  it('puts copies where they cover no other map', () => {
    const pack = edited(twoMaps(), (edit) => duplicateLevels(edit, ['001', '002']));
    expect(layout(pack)[0].slice(3)).toEqual(['003 at 288, 0', '004 at 448, 0']);
  });

  it('keeps the cells of a resized map where they were, and the box of a shifted one', () => {
    const reframe = (frame) =>
      layout(edited(twoMaps(), (edit) => edit.level('001', (map) => reframeLevel(map, frame, edit.context))))[0][1];
    expect(reframe({ x: -2, y: -1, width: 6, height: 4 })).toBe('001 at -64, -32');
    expect(reframe({ x: 1, y: 1, width: 4, height: 3 })).toBe('001 at 0, 0');
  });

  it('merges moves of different maps, a new name and a new map', () => {
    const rename = (edit) => renameWorld(edit, worldsOf(edit.pack)[0].uid, 'Isle');
    const addMap = (edit) => move(add(edit, { kind: 'terrain' }), 0, 96)(edit);
    const merged = byDriver(textsOf(twoMaps(), all(move('001', -32, 0), rename), all(move('002', 128, 64), addMap)));
    expect(merged.clashes).toEqual([]);
    expect(layout(merged.pack)).toEqual([['Isle', '001 at -32, 0', '002 at 128, 64', '003 at 0, 96']]);
  });

  it('reports two moves of one map as a clash', () => {
    expect(byDriver(textsOf(twoMaps(), move('001', -32, 0), move('001', 0, 32))).clashes).toHaveLength(1);
  });

  it('comes along with a map that joins another pack', () => {
    const other = twoMaps('Caves');
    const { pack } = joinPack(twoMaps(), contentFor(other, other.levels.slice(1), kinds), kinds);
    expect(layout(pack)).toEqual([
      ['Land', '001 at 0, 0', '002 at 128, 0'],
      ['Caves', '002-2 at 128, 0'],
    ]);
  });

  it('keeps a map that is read again from its Tiled file', () => {
    const pack = twoMaps();
    const ours = pack.levels[1];
    const read = { ...ours, settings: withPlace(ours.settings, undefined) };
    expect(recognizeMap(ours, read, pack).settings).toMatchObject({ place: ours.settings.place });
  });
});
