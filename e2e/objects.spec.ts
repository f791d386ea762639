import type { Locator } from '@playwright/test';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { exporterFor } from '../shared/formats/registry.ts';
import { asTiledReads, needsTiled } from '../shared/formats/testing/real-tiled.ts';
import type { MapLevel } from '../shared/map/settings.ts';
import { english } from '../shared/messages.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { animateWater, defineDungeonTypes, furnishDungeon, waterTiles } from './support/map-objects.ts';
import { afterFirstFrame, tmjRecipe, withPage, withPhaser } from './support/phaser.ts';

/** Waits until the middle of the lake on this board has shown two pictures, and then the first again. */
async function expectWaves(board: Locator) {
  const seen: string[] = [];
  const look = () =>
    board.evaluate((element: HTMLElement) => {
      const [x, y, zoom] = ['originX', 'originY', 'zoom'].map((name) => Number(element.dataset[name]));
      const context = element.querySelector('canvas')!.getContext('2d')!;
      return context.getImageData(x + 10 * zoom, y + 7 * zoom, zoom, zoom).data.join();
    });
  const hasRepeated = async () => {
    const picture = await look();
    if (picture !== seen.at(-1)) seen.push(picture);
    return new Set(seen).size < seen.length;
  };
  await expect.poll(hasRepeated, { intervals: [70], timeout: 30_000 }).toBe(true);
}

const having = (...properties: object[]) => expect.arrayContaining(properties);

/** In Tiled's JSON, which Phaser's objects follow. Cells are 32 pixels wide. */
const objectsWith = (doorId: number) => [
  {
    type: 'Chest',
    ...{ x: 64, y: 64, width: 32, height: 32 },
    properties: having(
      { name: 'loot', type: 'string', value: '["key","药水"]' },
      { name: 'coins', type: 'int', value: 5 },
    ),
  },
  { type: 'Door', name: 'Gate', x: 256, y: 32 },
  { type: 'Lever', point: true, x: 176, y: 144, properties: having({ name: 'opens', type: 'object', value: doorId }) },
  {
    name: 'Patrol',
    x: 48,
    y: 208,
    polyline: [
      { x: 0, y: 0 },
      { x: 96, y: 0 },
      { x: 96, y: 32 },
    ],
  },
  { name: 'Trigger', x: 224, y: 160, width: 96, height: 64 },
];

const water = {
  type: 'water',
  animation: [{ duration: 200 }, { duration: 200 }],
  objectgroup: { objects: [{ x: 0, y: 0, width: 32, height: 32 }] },
};

test('a chest, a lever, a patrol, a trigger and moving water are made here, and found in Tiled and Phaser', async ({
  app,
  folder,
}) => {
  test.slow();
  const editor = new Editor(app);
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  await editor.newLevel('Terrain', { width: 12, height: 9 });
  await editor.paint('Water', [10, 7]);
  await animateWater(editor);
  await defineDungeonTypes(editor);
  await furnishDungeon(editor);
  await editor.leave();
  await expectWaves(editor.canvas);
  await editor.play();
  await expectWaves(app.page.getByRole('application', { name: 'Game board' }));
  await app.page.keyboard.press('Escape');

  const exported = async (format: string, into = format) => {
    mkdirSync(join(folder, into));
    await editor.export(english(exporterFor(format).label), join(folder, into));
    await expect(editor.dialog).toBeHidden();
    const find = () => readdirSync(join(folder, into)).find((name) => name.endsWith(`.${format}`));
    await expect.poll(find).toBeDefined();
    return join(folder, into, find()!);
  };

  const tmx = await exported('tmx');
  let lakeGid = 0;
  await exported('tmj', 'levels');
  await withPhaser(folder, async (page) => {
    const result = `(({ index, tileset }) => [scene.objects, index, tileset.getTileData(index)])(
      scene.children.list[0].getTileAt(10, 7))`;
    const found = await page.evaluate<[{ id: number }[], number, unknown]>(
      afterFirstFrame(tmjRecipe, { width: 384, height: 288 }, result),
    );
    expect(found).toMatchObject([objectsWith(found[0][1].id), expect.any(Number), water]);
    lakeGid = found[1];
  });

  await withPage(folder, await exported('html'), async (page) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.getByRole('button', { name: /Level 1/ }).click();
    await expectWaves(page.getByRole('application', { name: 'Game board' }));
  });

  test.skip(!needsTiled, 'Tiled is missing, and set-up cannot install it');
  const { layers, tilesets } = asTiledReads(tmx);
  const { objects } = layers.at(-1);
  expect(objects).toMatchObject(objectsWith(objects[1].id));
  expect(layers[0].data[7 * 12 + 10]).toBe(lakeGid);
  const animated = tilesets[0].tiles.filter(({ animation }) => animation);
  expect(animated).toMatchObject(waterTiles.map(() => water));
  expect(animated.map(({ id }) => id + 1)).toContain(lakeGid);
});

test('a polygon is drawn and reshaped, and a new text takes the typing', async ({ app, folder }) => {
  const editor = new Editor(app);
  await editor.newLevel('Terrain', { width: 12, height: 9 });
  await editor.tool('Objects');
  await editor.paint('Polygon', [0.5, 0.5], [4.5, 0.5], [2.5, 3.5], [0.5, 0.5]);
  await editor.drag([
    [2.5, 3.5],
    [2.5, 5.5],
  ]);
  await editor.paint('Text', [8, 2]);
  await app.page.keyboard.type('Welcome');
  await editor.inspector.getByLabel('Words', { exact: true }).last().blur();

  const { levels } = await editor.saveAs(join(folder, 'town.tilepack'));
  expect((levels[0] as MapLevel).settings.layers.at(-1)).toMatchObject({
    objects: [
      {
        shape: 'polygon',
        x: 32,
        y: 32,
        points: [
          { x: 0, y: 0 },
          { x: 128, y: 0 },
          { x: 64, y: 160 },
        ],
      },
      { shape: 'text', text: 'Welcome' },
    ],
  });
});
