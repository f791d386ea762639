import { describe, expect, it } from 'vitest';
import { loadPack } from '../../electron/files/exchange/import.ts';
import { exported, folderWith, readJson } from '../formats/testing/disk.ts';
import { tilesetFiles, tmx } from '../formats/testing/tiled-files.ts';
import { readPack, writePack } from '../index.ts';
import { join } from '../paths.ts';
import * as core from '../puzzles/pack-file.ts';

const PROPERTIES = `<properties>
  <property name="fog" type="color" value="#80a0b0c0"/>
  <property name="opens" type="object" value="1"/>
  <property name="script" type="file" value="run.lua"/>
  <property name="spawn" type="class" propertytype="Spawn"><properties>
    <property name="rate" type="float" value="2.5"/><property name="tint" type="color" value="#ff000000"/>
  </properties></property>
</properties>`;

const MAP = tmx(`${PROPERTIES}<objectgroup name="Things">
  <object id="1" name="Door" type="door" x="1" y="2" width="8" height="4"/>
  <object id="2" name="Lever" x="12" y="12">${PROPERTIES}<point/></object>
  <object id="3" name="Patrol" x="2" y="18"><polyline points="0,0 28,0"/></object>
</objectgroup>`);

/** What version 0.1.0 gave for this map. */
const flat = [
  { name: 'fog', type: 'color', value: '#a0b0c0' },
  { name: 'opens', type: 'int', value: 1 },
  { name: 'script', type: 'string', value: 'run.lua' },
  { name: 'spawn.rate', type: 'float', value: 2.5 },
  { name: 'spawn.tint', type: 'string', value: '#ff000000' },
];
const markers = [
  { type: 'door', name: 'Door', x: 0, y: 0, properties: [] },
  { type: 'custom', name: 'Lever', x: 1, y: 1, properties: flat },
  { type: 'custom', name: 'Patrol', x: 0, y: 2, properties: [] },
];

const imported = () => loadPack(join(folderWith({ ...tilesetFiles(), 'map.tmx': MAP }), 'map.tmx')).pack;

it('exports the objects of a Tiled map as markers with simple values, and exactly in its layers', async () => {
  const [level] = readJson(await exported(imported(), 'json'), 'pack.json').levels;
  const byName = (properties) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));
  expect(level.markers).toEqual(markers.map((marker) => ({ ...marker, properties: byName(marker.properties) })));
  expect(level.properties).toEqual(byName(flat));
  const exact = { fog: '#a0b0c080', opens: { level: 'map', object: 'tiled-1' }, spawn: { rate: 2.5 } };
  expect(level.map).toMatchObject({ properties: exact, layers: [{ objects: [{}, { properties: exact }, {}] }] });
});

describe('a program', () => {
  const rewritten = (change) => {
    const pack = readPack(core.writePack(imported()));
    const [level] = pack.levels;
    return core.readPack(writePack({ ...pack, levels: [{ ...level, markers: change(level.markers) }] })).levels[0];
  };
  const objectsOf = (level) => level.settings.layers[0].objects;

  it('reads them as markers', () => {
    expect(readPack(core.writePack(imported())).levels[0].markers).toEqual(markers);
  });

  it('changes nothing by copying them', () => {
    const bytes = core.writePack(imported());
    expect(rewritten((all) => all.map((marker) => ({ ...marker })))).toEqual(rewritten((all) => all));
    expect(core.readPack(writePack(structuredClone(readPack(bytes))))).toEqual(core.readPack(bytes));
  });

  it('moves, renames and removes an object through its marker', () => {
    const goal = { type: 'goal', name: 'Exit', x: 3, y: 2, properties: [] };
    const locked = { name: 'locked', type: 'bool', value: true };
    const level = rewritten(([door, lever]) => [
      { ...door, x: 2, properties: [locked] },
      { ...lever, name: 'Switch', properties: lever.properties.slice(1) },
      goal,
    ]);
    expect(level.markers).toMatchObject([goal]);
    expect(objectsOf(level)).toMatchObject([
      { name: 'Door', x: 17, y: 2, width: 8, properties: [locked] },
      { name: 'Switch', properties: [{ type: 'object' }, { type: 'file' }, { type: 'class' }] },
    ]);
  });

  it('may change the object itself instead', () => {
    const pack = readPack(core.writePack(imported()));
    const objects = objectsOf(pack.levels[0]);
    objects[0] = { ...objects[0], x: 20 };
    const [level] = core.readPack(writePack(pack)).levels;
    expect([level.markers, objectsOf(level).map(({ x }) => x)]).toEqual([[], [20, 12, 2]]);
  });
});
