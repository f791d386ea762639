import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadArt } from '../../electron/files/exchange/art.ts';
import { loadPack } from '../../electron/files/exchange/import.ts';
import { sheetTile } from '../autotile/sheet-tiles.ts';
import { BLANK_TILE, tileRef } from '../autotile/tile-ref.ts';
import { createBitmap, cropBitmap, drawBitmap, fadeBitmap } from '../draw/bitmap.ts';
import { drawTile } from '../draw/tile.ts';
import { gridToRows } from '../grid/grid.ts';
import { FLIP_X } from '../grid/orientation.ts';
import { boundsOf, contains, forEachCell, grow } from '../grid/rect.ts';
import { fullRegion } from '../grid/region.ts';
import { joinMapClip } from '../map/editing/join-map-clip.ts';
import { copyLayers, fitClip } from '../map/editing/layer-clips.ts';
import { removeLayer } from '../map/editing/layers.ts';
import { mergeLayers } from '../map/editing/merge-layers.ts';
import { dropped, removeValue, replaceRuleSet, stepped, withRules } from '../map/editing/rule-sets.ts';
import { LayerSolver } from '../map/rules/layer-solver.ts';
import { mapScene } from '../map/scene.ts';
import { createLayer } from '../map/settings.ts';
import { english } from '../messages.ts';
import { pasteClip } from '../pack/clip.ts';
import { createLevel } from '../pack/level.ts';
import { byDriver, edited, onLevel, paint, textsOf } from '../pack/merge/testing/versions.ts';
import { createPack } from '../pack/model.ts';
import { reframeLevel, turnLevel } from '../pack/reshape.ts';
import { join } from '../paths.ts';
import { terrain } from '../puzzles/terrain/index.ts';
import { walkCostsOf } from '../puzzles/terrain/play/walk-map.ts';
import { documentOf } from '../testing/packs.ts';
import { exported } from './testing/disk.ts';
import { largestDifference, pictureOf } from './testing/pictures.ts';
import { needsTiled, rasterize } from './testing/real-tiled.ts';
import { rulePack, TILE } from './testing/rule-packs.ts';

const cell = (x, y) => ({ x, y, width: 1, height: 1 });
const rowsOf = (pack, plane = 'walls') => gridToRows(pack.levels[0].planes[plane]);

function paintWith(edit, pack, layer, id, area) {
  const brushes = terrain.editing.brushes(edit.level, { art: loadArt(pack), layer });
  brushes.find((brush) => brush.id === id).paint(edit, area, { origin: area, mirror: 0 });
}

/** Every tile of every block, drawn whole and rule by rule. */
function drawnPlainly(pack) {
  const [[level], [sheet], art] = [pack.levels, pack.tilesets, loadArt(pack)];
  const { width, height } = level.settings.cell;
  const picture = createBitmap({ width: level.width * width, height: level.height * height });
  for (const layer of level.settings.layers) {
    const [solver, tiles, own] = [new LayerSolver(level, layer, sheet, pack), [], createBitmap(picture)];
    forEachCell(solver.blocks.bounds, (x, y) =>
      tiles.push(...solver.tilesAt(x, y).map((each) => ({ ...each, x: x * TILE + each.x, y: y * TILE + each.y }))),
    );
    for (const { tile, x, y, opacity } of tiles.sort((a, b) => b.rank - a.rank))
      drawBitmap(own, fadeBitmap(drawTile(sheetTile(sheet, tile), art), opacity), x, y);
    drawBitmap(picture, own, 0, 0);
  }
  return picture;
}

/** With cells half the size of the tiles. */
function finePack(seed) {
  const pack = rulePack({
    seed,
    width: 13,
    settings: { cell: { width: TILE / 2, height: TILE / 2 } },
    walls: { scale: 2 },
  });
  const [level] = pack.levels;
  const layers = level.settings.layers.map((layer) => ({ ...layer, stretch: false }));
  return { ...pack, levels: [{ ...level, settings: { ...level.settings, layers } }] };
}

describe.each([
  ['a rule layer', (seed) => rulePack({ seed })],
  ['a rule layer with blocks of cells', finePack],
])('%s', (_, packFor) => {
  it('looks as its tiles do when they are drawn whole', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => largestDifference(pictureOf(packFor(seed)), drawnPlainly(packFor(seed))) === 0),
      { numRuns: 5 },
    );
  });

  it('changes no cell beyond the reach that it states', () => {
    const staysNear = (seed, x, y, value) => {
      const before = packFor(seed);
      const after = edited(before, paint('map', 'walls', [x, y, value]));
      const [old, next] = [before, after].map((pack) => mapScene(pack.levels[0], pack, 'finished').layers);
      const look = (layer, column, row) => layer.keyAt(column, row) && layer.tile(layer.keyAt(column, row)).name;
      next.forEach((layer, index) =>
        forEachCell(boundsOf(before.levels[0]), (column, row) => {
          if (!contains(grow(cell(x, y), layer.reads), column, row))
            expect(look(layer, column, row)).toBe(look(old[index], column, row));
        }),
      );
    };
    fc.assert(fc.property(fc.nat(), fc.nat(11), fc.nat(9), fc.nat(2), staysNear), { numRuns: 15 });
  });

  it('keeps its tiles when the map grows to the left and upwards', () => {
    const before = packFor(3);
    const frame = { x: -4, y: -2, width: 20, height: 14 };
    const after = edited(
      before,
      onLevel('map', (edit) => reframeLevel(edit, frame, before)),
    );
    const { width } = before.levels[0].settings.cell;
    const inner = { x: 4 * width, y: 4 * width, width: 4 * width, height: 3 * width };
    const moved = { ...inner, x: inner.x + 4 * width, y: inner.y + 2 * width };
    expect(cropBitmap(pictureOf(after), moved)).toEqual(cropBitmap(pictureOf(before), inner));
  });

  it.each(['tmx', 'tmj'])('comes back from a %s export with its values and rules', async (format) => {
    const before = edited(packFor(4), paint('map', 'walls.pins', [1, 1, tileRef(3, 3)], [2, 1, BLANK_TILE]));
    const { pack, notes } = loadPack(join(await exported(before, format), `map.${format}`));
    expect(notes).toEqual([]);
    expect(pack.levels[0].planes).toEqual(before.levels[0].planes);
    expect(pack.definitions).toEqual(expect.arrayContaining(before.definitions));
    expect(largestDifference(pictureOf(pack), pictureOf(before))).toBe(0);
  });

  it.runIf(needsTiled)('looks the same in Tiled', async () => {
    const pack = packFor(5);
    expect(largestDifference(rasterize(join(await exported(pack, 'tmx'), 'map.tmx')), pictureOf(pack))).toBeLessThan(3);
  });
});

describe('painting values', () => {
  it('goes to the layer that holds them, in whole blocks, and is undone', () => {
    const pack = finePack(1);
    const [document, before] = [documentOf(pack), rowsOf(pack)];
    document.transact(
      'Paint',
      onLevel('map', (edit) => paintWith(edit, pack, 'shadows', 'value-3', cell(3, 5))),
    );
    expect(rowsOf(document.pack)).toEqual(before.map((row, y) => (y >> 1 === 2 ? row.toSpliced(2, 2, 3, 3) : row)));
    document.undo();
    expect(rowsOf(document.pack)).toEqual(before);
  });

  it('sets what a cell costs, where the value has a cost', () => {
    const pack = rulePack();
    const costs = gridToRows(walkCostsOf(pack.levels[0], pack));
    expect(costs).toEqual(rowsOf(pack).map((row) => row.map((value) => [100, 0, 300, 100][value])));
  });

  it('takes the cost of the top tile of a stack that has one', () => {
    const pack = rulePack();
    const values = pack.definitions[0].data.values.map((value) => ({ ...value, cost: undefined }));
    const definitions = pack.definitions.with(0, {
      ...pack.definitions[0],
      data: { ...pack.definitions[0].data, values },
    });
    const tilesets = [{ ...pack.tilesets[0], tiles: { '0,0': { cost: 7 }, '1,0': { cost: 7 } } }];
    const costs = gridToRows(walkCostsOf(pack.levels[0], { tilesets, definitions }));
    expect(costs).toEqual(rowsOf(pack).map((row) => row.map((value) => (value === 1 ? 700 : 100))));
  });

  it('shows colours until there is a rule', () => {
    const pack = edited(rulePack(), (edit) => {
      const [set] = edit.pack.definitions;
      replaceRuleSet(edit, { ...set, data: { ...set.data, groups: [] } });
      paint('map', 'walls', [0, 0, 2])(edit);
    });
    expect([...pictureOf(pack).data.subarray(0, 4)]).toEqual([0x33, 0x66, 0xcc, 255]);
  });

  it('stacks tiles on an isometric map too', () => {
    const pack = rulePack({ settings: { grid: { orientation: 'isometric' } } });
    const layer = mapScene(pack.levels[0], pack, 'finished').layers[1];
    const walls = rowsOf(pack).flatMap((row, y) =>
      row.flatMap((value, x) => (value === 1 ? layer.tile(layer.keyAt(x, y)) : [])),
    );
    const stacks = walls.filter(({ parts }) => parts.length > 1);
    expect(walls.map(({ parts }) => parts[0].source.y)).toEqual(walls.map(() => 0));
    expect(new Set(stacks.flatMap(({ parts }) => parts.map(({ target }) => `${target.x},${target.y}`)))).toEqual(
      new Set(['0,0']),
    );
  });
});

describe('rule layers in a pack', () => {
  it('flip their values with the map', () => {
    const pack = rulePack();
    const flipped = edited(
      pack,
      onLevel('map', (edit) => turnLevel(edit, FLIP_X)),
    );
    expect(rowsOf(flipped)).toEqual(rowsOf(pack).map((row) => row.toReversed()));
  });

  it('merge one designer’s rule and cells with another’s', () => {
    const change = (uid, fields, x) => (edit) => {
      const [set] = edit.pack.definitions;
      const rule = set.data.groups[0].rules.find((each) => each.uid === uid);
      replaceRuleSet(edit, {
        ...set,
        data: { ...set.data, groups: withRules(set.data.groups, uid, { ...rule, ...fields }) },
      });
      paint('map', 'walls', [x, 0, 3])(edit);
    };
    const { pack, clashes } = byDriver(
      textsOf(rulePack(), change('r0', { chance: 0.1 }, 0), change('r3', { flipY: true }, 1)),
    );
    expect(clashes).toEqual([]);
    expect(pack.definitions[0].data.groups[0].rules).toMatchObject([{ chance: 0.1 }, {}, {}, { flipY: true }, {}, {}]);
    expect(rowsOf(pack)[0].slice(0, 2)).toEqual([3, 3]);
  });

  it('bring their rules, their sheet and the layers that draw them to another pack', () => {
    const source = rulePack();
    const clip = copyLayers(source.levels[0], fullRegion(boundsOf(source.levels[0])), {
      layers: ['shadows', 'walls'],
      markers: false,
    });
    const pack = edited(createPack('Other', [createLevel(terrain, { id: 'other', width: 12, height: 10 })]), (edit) => {
      const joined = joinMapClip(edit, clip, source);
      edit.level('other', (map) => pasteClip(map, fitClip(map, joined, 'decor', edit.context).clip));
    });
    expect([pack.definitions, pack.tilesets]).toEqual([source.definitions, source.tilesets]);
    expect(rowsOf(pack, 'walls-2')).toEqual(rowsOf(source));
    expect(pack.levels[0].settings.layers.find(({ id }) => id === 'shadows').source).toBe('walls-2');
  });

  it('become plain tiles when they are merged down, unless their tiles overlap', () => {
    const pack = rulePack();
    const [shadows, walls] = pack.levels[0].settings.layers;
    const floor = createLayer('floor', 'Floor', pack.tilesets[0]);
    const withFloor = rulePack({ settings: { layers: [floor, shadows, walls] } });
    const merge = (upper) =>
      edited(
        withFloor,
        onLevel('map', (edit) => mergeLayers(edit, upper, floor, pack)),
      );
    expect(pictureOf(merge(shadows))).toEqual(pictureOf(pack));
    expect(() => merge(walls)).toThrow('"walls" shows tiles that are composed');
  });

  it('lose a deleted value in every cell', () => {
    const pack = rulePack();
    const after = edited(pack, (edit) =>
      removeValue(edit, pack.levels[0].id, { set: pack.definitions[0].uid, value: 2 }),
    );
    expect(rowsOf(after)).toEqual(rowsOf(pack).map((row) => row.map((value) => (value === 2 ? 0 : value))));
  });

  it('warn of a lost source, a lost rule set and an unknown value', () => {
    const pack = rulePack();
    const said = ({ levels, ...context }) => terrain.check(levels[0], context).map(({ message }) => english(message));
    expect(said(pack)).toEqual([]);
    expect(
      said(
        edited(
          pack,
          onLevel('map', (edit) => removeLayer(edit, 'walls')),
        ),
      ),
    ).toEqual([expect.stringContaining('takes its values from is gone')]);
    expect(said({ ...pack, definitions: pack.definitions.slice(1) })).toEqual([
      'walls: its rule set is not in the pack.',
    ]);
    expect(said(edited(pack, paint('map', 'walls', [0, 0, 9])))).toEqual([
      'walls: 1 cell holds a value that walls does not have.',
    ]);
  });

  it('reorder rules within and between groups', () => {
    const groups = Object.entries({ A: 'ab', B: 'c' }).map(([uid, rules]) => ({
      uid,
      rules: [...rules].map((each) => ({ uid: each })),
    }));
    const order = (list) => list.map(({ uid, rules }) => uid + rules.map((rule) => rule.uid).join('')).join('');
    const steps = [
      ['a', -1],
      ['a', 1],
      ['b', 1],
      ['c', -1],
      ['B', -1],
    ].map((step) => order(stepped(groups, ...step)));
    expect(steps).toEqual(['AabBc', 'AbaBc', 'AaBbc', 'AabcB', 'BcAab']);
    const drops = ['ab', 'cb', 'aB', 'Ba'].map((pair) => order(dropped(groups, ...pair)));
    expect(drops).toEqual(['AbaBc', 'AacbB', 'AbBac', 'BcAab']);
  });
});
