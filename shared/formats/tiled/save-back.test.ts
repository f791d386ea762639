import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadArt } from '../../../electron/files/exchange/art.ts';
import { loadPack } from '../../../electron/files/exchange/import.ts';
import { saveBack } from '../../../electron/files/exchange/save-back.ts';
import { withTileData } from '../../autotile/tile-data.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { changeObjects, copiesFor, setObjects } from '../../map/editing/objects.ts';
import { paintStamp } from '../../map/editing/paint.ts';
import { findObject } from '../../map/level-objects.ts';
import { english } from '../../messages.ts';
import { duplicateLevels } from '../../pack/testing/at-once.ts';
import { reframeLevel } from '../../pack/reshape.ts';
import { join } from '../../paths.ts';
import { readPack, writePack } from '../../puzzles/pack-file.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { documentOf } from '../../testing/packs.ts';
import { exported, folderWith } from '../testing/disk.ts';
import { fullMap, fullMapFiles, groundTileset } from '../testing/full-map.ts';
import { data, infiniteMap, layer, richMap, tilesetFiles, tmx } from '../testing/tiled-files.ts';
import { without } from './rest.ts';
import { recordSaveBack } from './save-back.ts';

/** A map that is imported into a pack, which is then saved and opened. */
function project(files = fullMapFiles(), name = 'maps/full.tmx') {
  const [folder, dataFolder] = [folderWith(files), folderWith()];
  const path = join(folder, name);
  const document = documentOf(readPack(writePack(loadPack(path).pack, { folder }), { folder }));
  const level = () => document.pack.levels[0];
  return {
    ...{ folder, dataFolder, path, document, level },
    edit: (change) => document.transact('', (edit) => edit.level(level().id, change)),
    text: (file = name) => readFileSync(join(folder, file), 'utf8'),
    async save(options = {}) {
      const outcome = await saveBack(document.pack, {
        level: level().uid,
        own: [],
        replace: [],
        dataFolder,
        ...options,
      });
      if (outcome.type === 'saved') document.transact('', (edit) => recordSaveBack(edit, outcome.record));
      return outcome;
    },
  };
}

const changeObject = (id, fields) => (edit) =>
  changeObjects(edit, (object) => (object.tiledId === id ? { ...object, ...fields } : object));
const layerNamed = (edit, name) => edit.level.settings.layers.find((layer) => layer.name === name);
const dab = { x: 0, y: 1, width: 1, height: 1 };

describe('the file', () => {
  it('is not touched without an edit, as it would be the same to the letter', async () => {
    expect(await project().save()).toMatchObject({ type: 'saved', files: [] });
  });

  it('keeps Windows line ends', async () => {
    const files = fullMapFiles();
    const before = files['maps/full.tmx'].replaceAll('\n', '\r\n');
    const { edit, save, text } = project({ ...files, 'maps/full.tmx': before });
    edit(changeObject(7, { x: 5 }));
    await save();
    expect(text()).toBe(before.replace('x="1.5" y="2"', 'x="5" y="2"'));
  });

  it.each([
    ['a moved object', changeObject(7, { x: 5 }), ['x="1.5" y="2"', 'x="5" y="2"']],
    [
      'a new class, in the spelling of its file',
      changeObject(3, { class: 'switch' }),
      ['class="lever"', 'class="switch"'],
    ],
    [
      'an instance that overrides more',
      changeObject(9, { name: 'Box' }),
      ['chest.tx" x="8"', 'chest.tx" name="Box" x="8"'],
    ],
    [
      'a tile of another tileset',
      (edit) => {
        const stamp = { width: 1, height: 1, cells: Uint32Array.of(tileRef(0, 0)), tileset: 'Props' };
        paintStamp(edit, layerNamed(edit, 'Ground'), dab, stamp, { origin: dab, mirror: 0 });
      },
      ['\n0,330', '\n30,330'],
    ],
    [
      'a longer list',
      (edit) => {
        const longer = (each) =>
          each.type === 'list' ? { ...each, value: [{ type: 'bool', value: true }, ...each.value] } : each;
        edit.update({ properties: edit.level.properties.map(longer) });
      },
      ['   <item type="int"', '   <item type="bool" value="true"/>\n   <item type="int"'],
    ],
    [
      'a deleted object, which references still name',
      (edit) => changeObjects(edit, (object) => (object.tiledId === 7 ? null : object)),
      [/ {3}<object id="7".*\n/, ''],
    ],
  ])('differs only by %s', async (_, change, [before, after]) => {
    const map = project();
    map.edit(change);
    await map.save();
    expect(map.text()).toBe(fullMap.replace(before, after));
    expect(map.text('sets/ground.tsx')).toBe(groundTileset);
  });

  it('keeps its links to a tileset and a template that are missing, and so does an export', async () => {
    const map = project(without(fullMapFiles(), ['sets/ground.tsx', 'kit/chest.tx']));
    map.edit(changeObject(9, { x: 5 }));
    await map.save();
    expect(map.text()).toBe(fullMap.replace('chest.tx" x="8"', 'chest.tx" x="5"'));
    expect(readdirSync(map.folder)).toEqual(['art', 'maps']);
    const copy = readFileSync(join(await exported(map.document.pack, 'tmx'), 'full.tmx'), 'utf8');
    expect(copy).toContain('<tileset firstgid="1" source="../sets/ground.tsx"/>');
    expect(copy).toContain('<object id="9" template="../kit/chest.tx" x="5" y="16"/>');
    expect(copy).toContain('1,2147483650,30,');
  });

  it('keeps an image that lies inside it', async () => {
    const data = Buffer.from(fullMapFiles()['art/tree.png']).toString('base64');
    const image = `<image width="12" height="20" format="png">\n    <data encoding="base64">${data}</data>\n   </image>`;
    const text = fullMap.replace(/<image source="..\/art\/tree.*/, image);
    const map = project({ ...fullMapFiles(), 'maps/full.tmx': text });
    map.edit(changeObject(9, { x: 5 }));
    await map.save();
    expect(map.text()).toBe(text.replace('chest.tx" x="8"', 'chest.tx" x="5"'));
  });

  it('gives new objects ids that it never used, and keeps them', async () => {
    const map = project();
    const copyDoor = (edit) => {
      const { layer, object } = findObject(edit.level, 'tiled-7');
      setObjects(edit, layer, [...copiesFor(edit.level, [object]), ...layer.objects]);
    };
    for (let saves = 0; saves < 2; saves++) {
      map.edit(copyDoor);
      await map.save();
    }
    expect([...map.text().matchAll(/id="(\d+)" name="Door"/g)].map(([, id]) => id)).toEqual(['41', '40', '7']);
    expect(map.text()).toContain('nextobjectid="42"');
  });

  it('of a linked tileset gets the edits to its tiles', async () => {
    const map = project();
    const [ground, props] = map.document.pack.tilesets;
    map.document.transact('', (edit) =>
      edit.update({ tilesets: [withTileData(ground, tileRef(1, 0), { class: 'rock' }), props] }),
    );
    expect((await map.save()).files).toHaveLength(1);
    expect(map.text('sets/ground.tsx')).toBe(groundTileset.replace('type="wall"', 'type="rock"'));
    expect((await map.save()).files).toEqual([]);
  });

  it('gets the tiles that a terrain brush paints, and nothing of our own', async () => {
    const map = project({ ...tilesetFiles(), 'map.tmx': richMap() }, 'map.tmx');
    const art = loadArt(map.document.pack);
    const area = { x: 0, y: 0, width: 1, height: 1 };
    map.edit((edit) => {
      const sand = terrain.editing.brushes(edit.level, { art }).find(({ label }) => english(label) === 'Sand');
      sand.paint(edit, area, { origin: area, mirror: 0 });
    });
    await map.save();
    expect(map.text()).toContain('\n16,14,13,9,\n');
    expect(map.text()).not.toContain('tilewright');
  });

  it('of an infinite map keeps its coordinates when the level grows', async () => {
    const map = project({ ...tilesetFiles(''), 'map.tmx': infiniteMap }, 'map.tmx');
    await map.save();
    const before = map.text();
    expect(before).toMatch(/<chunk x="-16" y="-32"[^]*<chunk x="0" y="-16"[^]*x="-4" y="-250"/);
    map.edit((edit) => reframeLevel(edit, { x: -3, y: -5, width: 50, height: 50 }, map.document.pack));
    await map.save();
    expect(map.text()).toBe(before);
  });

  it('keeps tiles that do not fit their terrain when the level is cropped', async () => {
    const odd = [16, 1, 16, 1, 1, 16, 1, 16, 16, 1, 16, 1];
    const map = project({ ...tilesetFiles(), 'map.tmx': tmx(layer('Ground', data(odd))) }, 'map.tmx');
    map.edit((edit) => reframeLevel(edit, { x: 0, y: 0, width: 4, height: 2 }, map.document.pack));
    await map.save();
    expect(map.text()).toContain('\n16,1,16,1,\n1,16,1,16\n<');
  });

  it('keeps the text of compressed layers that were not painted on', async () => {
    const map = project({ ...tilesetFiles(), 'map.tmx': richMap('zlib') }, 'map.tmx');
    const dataIn = (text) => text.match(/<data[^]*?<\/data>/g);
    const stamp = { width: 1, height: 1, cells: Uint32Array.of(tileRef(0, 4)) };
    map.edit((edit) => paintStamp(edit, layerNamed(edit, 'Rocks'), dab, stamp, { origin: dab, mirror: 0 }));
    await map.save();
    expect(dataIn(map.text()).map((text, index) => text === dataIn(richMap('zlib'))[index])).toEqual([
      true,
      false,
      true,
    ]);
    expect(loadPack(map.path).pack.levels[0].planes.rocks).toEqual(map.level().planes.rocks);
  });

  it('stays JSON, with the fields that are not known', async () => {
    const object = {
      id: 1,
      name: '',
      type: '',
      x: 1,
      y: 1,
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
      ai: { path: [1] },
    };
    const layer = {
      type: 'objectgroup',
      id: 1,
      name: 'A',
      x: 0,
      y: 0,
      visible: true,
      opacity: 1,
      draworder: 'topdown',
      objects: [object],
    };
    const json = {
      ...{ type: 'map', version: '1.10', orientation: 'oblique', skewx: 3, renderorder: 'right-down', infinite: false },
      ...{
        width: 2,
        height: 2,
        tilewidth: 8,
        tileheight: 8,
        nextlayerid: 2,
        nextobjectid: 2,
        tilesets: [],
        layers: [layer],
      },
      properties: [{ name: 'spawn', type: 'class', propertytype: 'Spawn', value: { rate: 0.5, at: { x: 1 } } }],
    };
    const map = project({ 'map.json': JSON.stringify(json, null, 7) }, 'map.json');
    map.edit(changeObject(1, { x: 2 }));
    await map.save();
    expect(map.text()).toBe(
      JSON.stringify({ ...json, layers: [{ ...layer, objects: [{ ...object, x: 2 }] }] }, null, 7),
    );
  });
});

describe('a teammate’s change', () => {
  const theirs = fullMap.replace('name="Door"', 'name="Gate"');

  it('stops the save, until the designer agrees to replace that very version', async () => {
    const map = project();
    map.edit(changeObject(7, { x: 5 }));
    writeFileSync(map.path, theirs);
    const { type, files } = await map.save();
    expect([type, files[0].path, map.text()]).toEqual(['changed', map.path, theirs]);

    writeFileSync(map.path, `${theirs}\n`);
    const again = await map.save({ replace: files });
    expect(again.type).toBe('changed');
    expect((await map.save({ replace: again.files })).type).toBe('saved');
    const backups = join(map.dataFolder, 'replaced-by-export');
    expect(readFileSync(join(backups, readdirSync(backups)[0], 'full.tmx'), 'utf8')).toBe(`${theirs}\n`);
    expect(map.text()).toContain('name="Door" type="door" x="5"');
  });

  it('to a tileset that was not edited here is left alone, and other line endings are no change', async () => {
    const map = project();
    const tileset = groundTileset.replace('wall', 'cliff');
    writeFileSync(join(map.folder, 'sets/ground.tsx'), tileset);
    writeFileSync(map.path, fullMap.replaceAll('\n', '\r\n'));
    map.edit(changeObject(7, { x: 5 }));
    expect((await map.save()).type).toBe('saved');
    expect(map.text('sets/ground.tsx')).toBe(tileset);
  });

  it('may be that the file is gone', async () => {
    const map = project();
    rmSync(map.path);
    expect(await map.save()).toEqual({ type: 'changed', files: [{ path: map.path, checksum: null }] });
  });
});

it('follows a project to another folder', async () => {
  const map = project();
  map.edit(changeObject(7, { x: 5 }));
  const folder = join(folderWith(), 'moved');
  const pack = readPack(writePack(map.document.pack, { folder: map.folder }), { folder });
  renameSync(map.folder, folder);
  const { files } = await saveBack(pack, { level: map.level().uid, own: [], replace: [], dataFolder: map.dataFolder });
  expect(files).toMatchObject([{ path: join(folder, 'maps/full.tmx') }]);
});

it('refuses a copy of the level, which has no file', async () => {
  const map = project();
  map.document.transact('', (edit) => duplicateLevels(edit, ['full']));
  await expect(map.save({ level: map.document.pack.levels[1].uid })).rejects.toThrow('did not come from a Tiled map');
});
