import { describe, expect, it } from 'vitest';
import { defaultSkin } from '../autotile/skins.ts';
import { sheetWith } from '../autotile/testing/sheets.ts';
import { gridFromRows, gridToRows } from '../grid/grid.ts';
import { FLIP_X, ROTATE_CLOCKWISE } from '../grid/orientation.ts';
import { cellRect } from '../grid/rect.ts';
import { fullRegion, regionOf } from '../grid/region.ts';
import { kindNamed, kindOf, kinds } from '../puzzles/registry.ts';
import { Random } from '../random.ts';
import { artWithoutPixels } from '../testing/packs.ts';
import { copyClip, moveClip, pasteClip, turnClip } from './clip.ts';
import { emptyContext } from './context.ts';
import { nextId } from './ids.ts';
import { joinPack } from './join.ts';
import { LevelEdit } from './level-edit.ts';
import { addLevel, moveLevels, searchLevels } from './level-list.ts';
import { duplicateLevels } from './testing/at-once.ts';
import { createLevel } from './level.ts';
import { createPack } from './model.ts';
import { PackEdit } from './pack-edit.ts';
import { applyPaint } from './paint.ts';
import { contentBounds } from './reframe.ts';
import { anchoredFrame, reframeLevel, turnLevel } from './reshape.ts';

function board(rows, kindName = 'mines') {
  const kind = kindNamed(kindName);
  const mask = gridFromRows(rows.map((row) => [...row].map((cell) => Number(cell === '#'))));
  return new LevelEdit(kind, createLevel(kind, { width: mask.width, height: mask.height, planes: { mask } }));
}

const drawn = (grid) => gridToRows(grid).map((row) => row.map((cell) => '.#'[cell]).join(''));
const rowsOf = (edit) => drawn(edit.level.planes.mask);

describe('painting', () => {
  function paint(options, marks) {
    const edit = board(['....', '....', '....']);
    const [brush] = edit.kind.editing.brushes(edit.level, { art: artWithoutPixels });
    const defaults = { brush, erase: false, origin: marks[0], symmetry: 'none', onVertices: false, selection: null };
    applyPaint(edit, { ...defaults, ...options }, marks);
    return rowsOf(edit);
  }

  it.each([
    ['none', ['#...', '....', '....']],
    ['leftRight', ['#..#', '....', '....']],
    ['topBottom', ['#...', '....', '#...']],
    ['both', ['#..#', '....', '#..#']],
    ['halfTurn', ['#...', '....', '...#']],
  ])('mirrors a stroke: %s', (symmetry, expected) => {
    expect(paint({ symmetry }, [cellRect({ x: 0, y: 0 })])).toEqual(expected);
  });

  it('stays inside the level and the selection', () => {
    const selection = regionOf([{ x: 1, y: 0, width: 2, height: 2 }]);
    expect(paint({ selection }, [{ x: -5, y: 1, width: 20, height: 20 }])).toEqual(['....', '.##.', '....']);
  });
});

describe('reshaping', () => {
  it('resizes about an anchor', () => {
    const resized = (width, height, anchor) => {
      const edit = board(['#.', '##']);
      reframeLevel(edit, anchoredFrame(edit.level, { width, height }, anchor), emptyContext);
      return rowsOf(edit);
    };
    expect(resized(4, 3, { x: 0.5, y: 1 })).toEqual(['....', '.#..', '.##.']);
    expect(resized(1, 2, { x: 1, y: 0 })).toEqual(['.', '#']);
  });

  it('crops to the content', () => {
    const edit = board(['....', '.#..', '.##.']);
    reframeLevel(edit, contentBounds(kindOf(edit.level), edit.level), emptyContext);
    expect(rowsOf(edit)).toEqual(['#.', '##']);
  });

  it('rotates a level with its markers', () => {
    const edit = board(['##.', '...']);
    edit.update({ markers: [{ type: 'start', name: '', x: 0, y: 0, properties: [] }] });
    turnLevel(edit, ROTATE_CLOCKWISE);
    expect(rowsOf(edit)).toEqual(['.#', '.#', '..']);
    expect(edit.level.markers).toMatchObject([{ x: 1, y: 0 }]);
  });
});

describe('clips', () => {
  const clip = copyClip(
    kindOf(board(['##.', '#..']).level),
    board(['##.', '#..']).level,
    fullRegion({ x: 0, y: 0, width: 3, height: 2 }),
  );

  it('pastes a flipped mask into another kind, as far as it fits', () => {
    const edit = board(['....', '....', '....'], 'match3');
    pasteClip(edit, moveClip(turnClip(clip, FLIP_X), { x: 1, y: 2 }));
    expect(rowsOf(edit)).toEqual(['....', '....', '..##']);
  });

  it('pastes only the selected cells', () => {
    const edit = board(['##', '##']);
    pasteClip(
      edit,
      copyClip(
        kindOf(board(['..', '..']).level),
        board(['..', '..']).level,
        regionOf([cellRect({ x: 0, y: 0 }), cellRect({ x: 1, y: 1 })]),
      ),
    );
    expect(rowsOf(edit)).toEqual(['.#', '#.']);
  });

  it('comes back to its place after four quarter turns', () => {
    expect([1, 2, 3, 4].reduce((turned) => turnClip(turned, ROTATE_CLOCKWISE), clip)).toEqual(clip);
  });
});

describe('the list of levels', () => {
  const levels = ['a', 'b', 'c', 'd'].map((id) =>
    createLevel(kindNamed('link'), { id, tags: id === 'c' ? ['Лес'] : [] }),
  );
  const idsOf = (list) => list.map(({ id }) => id).join(' ');

  it('gathers moved levels in the gap', () => {
    const edit = new PackEdit(createPack('', levels), kinds, Random.seeded(1));
    moveLevels(edit, ['d', 'a'], 2);
    expect(idsOf(edit.pack.levels)).toBe('b a d c');
  });

  it('gives copies cells of their own', () => {
    const edit = new PackEdit(createPack('', levels), kinds, Random.seeded(1));
    const [copy] = duplicateLevels(edit, ['b']);
    edit.level(copy, (level) => level.set('mask', 0, 0, 1));
    expect(idsOf(edit.pack.levels)).toBe('a b b-2 c d');
    expect(levels[1].planes.mask.cells[0]).toBe(0);
  });

  it('counts ids on', () => {
    expect(nextId('009', new Set(['010']))).toBe('011');
  });

  it('searches tags in any case and script', () => {
    expect(idsOf(searchLevels(levels, ' #лес LINK', kinds))).toBe('c');
  });

  it('joins art under free ids, and shares what is the same', () => {
    const sheet = {
      type: 'sheet',
      id: 'art',
      name: '',
      image: 'art',
      tileWidth: 8,
      tileHeight: 8,
      margin: 0,
      spacing: 0,
      sets: [],
    };
    const content = (path) => ({
      images: [{ id: 'art', path }],
      tilesets: [sheet],
      levels: [{ ...levels[0], settings: { ...levels[0].settings, skin: 'art' } }],
    });
    const pack = ['/one.png', '/two.png', '/two.png'].reduce(
      (sofar, path) => joinPack(sofar, { definitions: [], ...content(path) }, kinds).pack,
      createPack(''),
    );
    expect(pack.tilesets.map(({ id, image }) => [id, image])).toEqual([
      ['art', 'art'],
      ['art-2', 'art-2'],
    ]);
    expect(pack.levels.map(({ id, settings }) => [id, settings.skin])).toEqual([
      ['a', 'art'],
      ['a-2', 'art-2'],
      ['a-3', 'art-2'],
    ]);
  });
});

it('numbers each kind by itself where ids name their kind', () => {
  const edit = new PackEdit(
    createPack('', [createLevel(kindNamed('match3'), { id: 'match3-05' })]),
    kinds,
    Random.seeded(1),
  );
  const add = (name) => addLevel(edit, { kind: kindNamed(name), name, width: 9, height: 9 });
  expect(['terrain', 'terrain', 'match3', 'link'].map(add)).toEqual([
    'terrain-01',
    'terrain-02',
    'match3-06',
    'link-01',
  ]);
  edit.level('link-01', (level) => level.update({ id: '041' }));
  expect(add('mines')).toBe('042');
  edit.level('042', (level) => level.update({ id: 'island' }));
  expect(addLevel(edit, { kind: kindNamed('mines'), name: 'Old Town', width: 9, height: 9 })).toBe('old-town');
});

it('names copies by counting on', () => {
  const levels = ['Level 9', 'Cave'].map((name) => createLevel(kindNamed('mines'), { id: name, name }));
  const edit = new PackEdit(createPack('', levels), kinds, Random.seeded(1));
  duplicateLevels(edit, duplicateLevels(edit, ['Level 9', 'Cave']));
  expect(edit.pack.levels.slice(2).map(({ name }) => name)).toEqual([
    'Level 10',
    'Cave copy',
    'Level 11',
    'Cave copy 2',
  ]);
});

it('finds levels by the label of their kind', () => {
  const levels = ['mines', 'match3'].map((name) => createLevel(kindNamed(name)));
  expect(searchLevels(levels, 'minesweeper', kinds)).toEqual([levels[0]]);
});

it('keeps a joined skin on its own floor when the sheet gets another id', () => {
  const skin = { ...defaultSkin, id: 'hall', floor: { type: 'set', tileset: 'own', set: 'walls' } };
  const pack = { ...createPack(''), tilesets: [sheetWith()] };
  const joined = joinPack(
    pack,
    { definitions: [], levels: [], images: [], tilesets: [skin, { ...sheetWith(), margin: 0 }] },
    kinds,
  ).pack;
  expect(joined.tilesets.map(({ id, floor }) => floor?.tileset ?? id)).toEqual(['own', 'own-2', 'own-2']);
});

it('gives a pasted marker a name of its own', () => {
  const markers = [{ type: 'start', name: 'Start 1', x: 0, y: 0, properties: [] }];
  const edit = new LevelEdit(kindNamed('terrain'), createLevel(kindNamed('terrain'), { markers }));
  pasteClip(
    edit,
    moveClip(copyClip(kindOf(edit.level), edit.level, fullRegion({ x: 0, y: 0, width: 1, height: 1 })), { x: 3, y: 0 }),
  );
  expect(edit.level.markers.map(({ name, x }) => [name, x])).toEqual([
    ['Start 1', 0],
    ['Start 2', 3],
  ]);
});
