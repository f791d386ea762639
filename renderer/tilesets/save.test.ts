import { expect, it } from 'vitest';
import { classicSheet } from '../../shared/autotile/classic-sheet.ts';
import { defaultSkin } from '../../shared/autotile/skins.ts';
import { shownLayer } from '../../shared/map/layers.ts';
import { defaultSettings } from '../../shared/map/settings.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack } from '../../shared/pack/model.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { selectAllLevels } from '../levels/actions.ts';
import { board, testSession } from '../session/testing/session.ts';
import { saveTileset } from './save.ts';

const sheet = { ...classicSheet, id: 'own', tileWidth: 16, tileHeight: 16 };
const larger = { tileset: { ...sheet, tileWidth: 32, tileHeight: 32 }, images: [] };

function sessionWithObjects(count) {
  const point = { shape: 'point', name: '', x: 24, y: 8, width: 0, height: 0, rotation: 0 };
  const objects = Array.from({ length: count }, (_, index) => ({ ...point, uid: `object-${index}` }));
  const layers = [
    { ...defaultSettings.layers[0], tileset: sheet.id, stretch: true },
    { type: 'objects', id: 'objects', name: 'Objects', ...shownLayer, objects },
  ];
  const settings = { ...defaultSettings, cell: { width: 16, height: 16 }, layers };
  const { session, errors } = testSession();
  const level = createLevel(kindNamed('terrain'), { id: 'map', width: 4, height: 4, settings });
  session.document.open({ ...createPack('Test', [level]), tilesets: [sheet] });
  return { session, errors };
}

const sizes = ({ pack, level: { settings } }) => [
  pack.tilesets[0].tileWidth,
  settings.cell.width,
  settings.layers[1].objects.at(-1).x,
];

it('scales a map with its sheet’s tile size, in one undo step', () => {
  const { session } = sessionWithObjects(3);
  saveTileset(session, larger);
  expect(sizes(session)).toEqual([32, 32, 48]);
  session.undo();
  expect(sizes(session)).toEqual([16, 16, 24]);
});

it('saves the sheet at once, and scales thousands of objects in the background', async () => {
  const { session, errors } = sessionWithObjects(3000);
  expect([saveTileset(session, larger), sizes(session)]).toEqual([true, [32, 16, 24]]);
  await session.edits.whenDone();
  expect([sizes(session), errors]).toEqual([[32, 32, 48], []]);
});

it.each([2, 200])('puts a new skin on %i selected boards', async (count) => {
  const { session } = testSession(Array.from({ length: count }, (_, index) => board(`level-${index}`, ['#'])));
  selectAllLevels(session);
  saveTileset(session, { tileset: { ...defaultSkin, id: 'own' }, images: [] });
  await session.edits.whenDone();
  expect(new Set(session.pack.levels.map(({ settings }) => settings.skin))).toEqual(new Set(['own']));
});
