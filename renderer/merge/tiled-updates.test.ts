import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importHost } from '../../shared/formats/import-host.ts';
import { loadArt, readImage } from '../../electron/files/exchange/art.ts';
import { importFiles, loadPack } from '../../electron/files/exchange/import.ts';
import { saveBack } from '../../electron/files/exchange/save-back.ts';
import { folderWith } from '../../shared/formats/testing/disk.ts';
import { richMap, tilesetFiles } from '../../shared/formats/testing/tiled-files.ts';
import { recordSaveBack } from '../../shared/formats/tiled/save-back.ts';
import { setObjects } from '../../shared/map/editing/objects.ts';
import { findObject } from '../../shared/map/level-objects.ts';
import { english } from '../../shared/messages.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { differingAreas } from '../../shared/pack/merge/areas.ts';
import { applyImport } from '../../shared/pack/merge/updates/apply.ts';
import { planImport } from '../../shared/pack/testing/at-once.ts';
import { join } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { artWithoutPixels, documentOf } from '../../shared/testing/packs.ts';
import { fieldRows } from './field-rows.ts';

const marker = (uid, x) => ({ uid, type: 'goal', name: uid, x, y: 1, properties: [] });
const point = (uid, properties) => ({
  shape: 'point',
  uid,
  name: uid,
  x: 4,
  y: 4,
  width: 0,
  height: 0,
  rotation: 0,
  ...(properties && { properties }),
});

/** A map that got a stroke, a marker and objects here and was saved back, and what the pack makes of a change to it. */
async function afterTeammate(change) {
  const path = join(folderWith({ ...tilesetFiles(), 'island.tmx': richMap() }), 'island.tmx');
  const { pack } = loadPack(path);
  const cave = createLevel(terrain, { id: 'cave', markers: [marker('north', 1), marker('south', 2)] });
  const document = documentOf({ ...pack, levels: [...pack.levels, cave] });
  const art = loadArt(pack);
  const lever = point('lever', [
    { name: 'opens', type: 'object', value: { object: 'gate' } },
    { name: 'to', type: 'object', value: { level: cave.uid, object: 'north' } },
  ]);
  document.transact('', (packEdit) =>
    packEdit.level('island', (edit) => {
      const things = edit.level.settings.layers.at(-1);
      setObjects(edit, things, [...things.objects, point('gate'), lever]);
      edit.update({ markers: [marker('exit', 2)] });
      const dab = { x: 0, y: 0, width: 1, height: 1 };
      const sand = terrain.editing.brushes(edit.level, { art }).find(({ label }) => english(label) === 'Sand');
      sand.paint(edit, dab, { origin: dab, mirror: 0 });
    }),
  );
  const options = { level: pack.levels[0].uid, own: [], replace: [], dataFolder: folderWith() };
  const { record } = await saveBack(document.pack, options);
  document.transact('', (edit) => recordSaveBack(edit, record));

  writeFileSync(path, change(readFileSync(path, 'utf8')));
  const files = new Map(pack.images.map((image) => [image.path, { bitmap: readImage(image.path) }]));
  const { offers } = planImport(document.pack, importFiles([path]), kinds, importHost(art, files));
  return { offers, cave };
}

it('shows only a teammate’s change, and keeps the uids of what was made here', async () => {
  const { offers } = await afterTeammate((text) => text.replace('name="gate"', 'name="portcullis"'));
  expect(offers.map(({ subject }) => subject)).toEqual(['level']);
  const [{ ours, updated }] = offers;
  const rows = fieldRows(
    [ours, updated].map((level) => ({ type: 'level', level, art: { current: artWithoutPixels } })),
  );
  expect(rows.map(({ values }) => values)).toEqual([['gate', 'portcullis']]);
  expect(findObject(updated, 'gate').object.name).toBe('portcullis');
  expect(updated.markers).toEqual(ours.markers);
});

const rowsOf = ({ ours, updated }) =>
  fieldRows([ours, updated].map((level) => ({ type: 'level', level, art: { current: artWithoutPixels } }))).map(
    ({ label, values }) => [label, ...values],
  );

it('shows a renamed layer as a new name, and no cell as changed', async () => {
  const { offers } = await afterTeammate((text) => text.replace('name="Ground"', 'name="Floor"'));
  const [{ ours, updated }] = offers;
  expect(rowsOf(offers[0])).toEqual([['Layers › Ground › Name', 'Ground', 'Floor']]);
  expect(differingAreas(terrain, ours, updated)).toEqual([]);
});

it('keeps the members and the cells of layers that are all renamed', async () => {
  const { offers } = await afterTeammate((text) =>
    text.replace(/(<(?:layer|group|objectgroup|imagelayer) id="\d+" name=")(?!Markers)/g, '$1Old '),
  );
  const [{ ours, updated }] = offers;
  const layers = ours.settings.layers.map(({ id, group, name }) => [id, group, `Old ${name}`]);
  expect(updated.settings.layers.map(({ id, group, name }) => [id, group, name])).toEqual(layers);
  expect(differingAreas(terrain, ours, updated)).toEqual([]);
});

it('names a layer that was added, and counts the changed cells of a layer once', async () => {
  const { offers } = await afterTeammate((text) =>
    text.replace('\n16,14,13,9,', '\n5,13,13,9,').replace('</map>', '<objectgroup id="90" name="Traps"/></map>'),
  );
  expect(rowsOf(offers[0])).toEqual([
    ['Layers › Traps', 'Absent', 'Present'],
    ['Layers › Ground', '2 cells differ', '2 cells differ'],
  ]);
});

it('follows a reference to another level that was retyped in Tiled', async () => {
  const { offers, cave } = await afterTeammate((text) => text.replace('value="cave#1"', 'value="cave#2"'));
  expect(findObject(offers[0].updated, 'lever').object.properties.map(({ value }) => value)).toEqual([
    { object: 'gate' },
    { level: cave.uid, object: 'south' },
  ]);
});

it('leaves another project’s map with that project’s images, however alike', () => {
  const [ours, theirs] = ['island.tmx', 'coast.tmx'].map((name) =>
    join(folderWith({ ...tilesetFiles(), [name]: richMap() }), name),
  );
  const [{ pack }, incoming] = [loadPack(ours), importFiles([theirs])];
  const paths = [...pack.images, ...incoming.images].map(({ path }) => path);
  const files = new Map(paths.map((path) => [path, { bitmap: readImage(path) }]));
  const plan = planImport(pack, incoming, kinds, importHost(loadArt(pack), files));
  const joined = applyImport(pack, plan, () => 'add', kinds).pack;
  expect(joined.images.map(({ path }) => path)).toEqual(paths);
  expect(joined.tilesets).toHaveLength(2 * pack.tilesets.length);
});
