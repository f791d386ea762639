import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shownLayer } from '../shared/map/layers.ts';
import { objectTypeDefinition } from '../shared/map/object-types.ts';
import { defaultSettings, type MapLevel } from '../shared/map/settings.ts';
import { createLevel } from '../shared/pack/level.ts';
import { createPack } from '../shared/pack/model.ts';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { terrain } from '../shared/puzzles/terrain/index.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { writeImage, type Color } from './support/images.ts';

const [RED, BLUE]: Color[] = [
  [200, 0, 0, 255],
  [0, 0, 200, 255],
];

/** Red, with a blue right half. */
const writeLargeImage = (folder: string) =>
  writeImage(join(folder, 'wide.png'), 2048, 1024, (x) => (x < 1024 ? RED : BLUE));

const objectLayers = (length: number) =>
  Array.from({ length }, (_, n) => ({ type: 'objects', id: `o${n}`, name: `O${n}`, ...shownLayer, objects: [] }));

function mapPack(folder: string, layers, content = {}) {
  const settings = { ...defaultSettings, layers: [...defaultSettings.layers, ...layers] };
  const level = createLevel(terrain, { width: 128, height: 40, settings });
  const path = join(folder, 'large.tilepack');
  writeFileSync(path, writePack({ ...createPack('Large', [level]), ...content }));
  return path;
}

test('a large picture shows on the map, alone and repeated', async ({ launch, folder }) => {
  const images = [{ id: 'wide', path: writeLargeImage(folder) }];
  const picture = { type: 'image', id: 'picture', name: 'Picture', ...shownLayer, image: 'wide' };
  const editor = new Editor(await launch({ pack: mapPack(folder, [picture], { images }) }));
  const cellAt = (pixels: number) => pixels / defaultSettings.cell.width;
  await expect.poll(() => editor.pixel([cellAt(512), 8])).toEqual(RED);
  await expect.poll(() => editor.pixel([cellAt(1536), 8])).toEqual(BLUE);
  expect(await editor.pixel([cellAt(2560), 8])).not.toEqual(RED);

  await editor.palette.getByRole('button', { name: 'Layer Picture' }).click();
  await editor.inspector.getByRole('switch', { name: 'Repeat across' }).click();
  await expect.poll(() => editor.pixel([cellAt(2560), 8])).toEqual(RED);
  await expect.poll(() => editor.pixel([cellAt(3584), 8])).toEqual(BLUE);
});

test('a large sheet shows whatever is scrolled into view', async ({ launch, folder }) => {
  const editor = new Editor(await launch({ pack: mapPack(folder, []) }));
  const { app, page, dialog } = editor;
  await app.answerOpen(writeLargeImage(folder));
  await page.getByRole('button', { name: 'Add Layer' }).click();
  await page.getByRole('menuitem', { name: 'From a New Tileset…' }).click();
  const sheet = dialog.getByRole('application', { name: 'Tiles of the image' });
  const colorInMiddle = () =>
    sheet.evaluate((element) => {
      const { left, top, width, height } = element.parentElement!.getBoundingClientRect();
      const canvas = document.elementFromPoint(left + width / 2, top + height / 2);
      return canvas instanceof HTMLCanvasElement && [...canvas.getContext('2d')!.getImageData(1, 1, 1, 1).data];
    });
  for (let step = 0; step < 4; step++) await dialog.getByRole('button', { name: 'Zoom in' }).click();
  await sheet.locator('..').hover();
  await page.mouse.wheel(-20_000, 0);
  await expect.poll(colorInMiddle).toEqual(RED);
  await page.mouse.wheel(20_000, 0);
  await expect.poll(colorInMiddle).toEqual(BLUE);
});

test('each of hundreds of layers and object types can be reached', async ({ launch, folder }) => {
  const numbers = Array.from({ length: 400 }, (_, n) => n);
  const data = { shape: 'point', width: 0, height: 0, color: '#4cc38a', fields: [] };
  const definitions = numbers.map((n) => ({ uid: `t${n}`, type: objectTypeDefinition.type, name: `Type ${n}`, data }));
  const path = mapPack(folder, objectLayers(400), { definitions });
  const editor = new Editor(await launch({ pack: path }));
  const { page, palette, inspector } = editor;

  await palette.getByRole('button', { name: 'Layer Ground' }).hover();
  await page.mouse.wheel(0, -20_000);
  await palette.getByRole('button', { name: 'Layer O399' }).click();
  await palette.getByRole('button', { name: 'Next page' }).click();
  await expect(palette.getByRole('button', { name: 'Type 80', exact: true })).toBeVisible();
  await palette.getByLabel('Search the list “Objects”').fill('type 13');
  await palette.getByRole('button', { name: 'Type 130', exact: true }).click();
  await editor.click([30, 20]);
  await inspector.getByLabel('Search the list “Type”').fill('type 39');
  await inspector.getByLabel('Type', { exact: true }).selectOption({ label: 'Type 398' });

  const { settings } = (await editor.save(path)).levels[0] as MapLevel;
  expect(settings.layers.at(-1)).toMatchObject({ id: 'o399', objects: [{ type: 't398' }] });
});

test('a long list of layers follows the keyboard, and keeps a name that is being typed', async ({ launch, folder }) => {
  const group = { type: 'group', id: 'zone', name: 'Zone', ...shownLayer };
  const path = mapPack(folder, [...objectLayers(100), group]);
  const editor = new Editor(await launch({ pack: path }));
  const { page, palette } = editor;
  const layer = (name: string) => palette.getByRole('button', { name: `Layer ${name}`, exact: true });

  await layer('Ground').click();
  await page.keyboard.press('Home');
  await expect(layer('Zone')).toBeFocused();
  await palette.getByRole('button', { name: 'Layers in Zone' }).click();
  await palette.getByRole('button', { name: 'Add Layer' }).click();
  await page.getByRole('menuitem', { name: 'Object Layer' }).click();
  await expect(layer('Objects')).toHaveAttribute('aria-pressed', 'true');

  await layer('Objects').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('F2');
  await expect(palette.getByLabel('New name of the layer')).toBeFocused();
  await page.keyboard.type('Fore');
  await page.mouse.wheel(0, 20_000);
  await expect(layer('Ground')).toBeVisible();
  await page.keyboard.type('ground\n');

  const { layers } = ((await editor.save(path)).levels[0] as MapLevel).settings;
  expect(layers.find(({ id }) => id === 'o99')?.name).toBe('Foreground');
  expect(layers.find(({ name }) => name === 'Objects')?.group).toBe('zone');
});
