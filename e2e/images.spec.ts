import { cpSync, lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readImage } from '../electron/files/exchange/art.ts';
import { runExport } from '../electron/files/exchange/export.ts';
import { importFiles } from '../electron/files/exchange/import.ts';
import { resources } from '../electron/files/resources.ts';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';

const maps = ['trail', 'rot', 'bmp'];

test('a pack opened through a link shows the pixels that it exports, and saves its paths', async ({
  launch,
  folder,
}) => {
  cpSync(join(resources.root, 'fixtures/images'), join(folder, 'game/art'), { recursive: true });
  const { levels, tilesets, definitions, images } = importFiles(maps.map((id) => join(folder, `game/art/${id}.tmx`)));
  const pack = { name: 'Game', levels, tilesets, definitions, images };
  const [file, link] = [join(folder, 'game/game.tilepack'), join(folder, 'desktop/link.tilepack')];
  writeFileSync(file, writePack(pack, { folder: join(folder, 'game') }));
  mkdirSync(join(folder, 'desktop'));
  symlinkSync(file, link);
  await runExport(pack, { format: 'png' }, folder);

  const editor = new Editor(await launch({ pack: link }));
  for (const { id, name, width } of levels) {
    await editor.level(name).click();
    const picture = readImage(join(folder, `${id}.png`));
    const side = picture.width / width;
    for (const x of [0, 1, 2, 3]) {
      const at = 4 * ((side / 2) * picture.width + (x + 0.5) * side);
      const middleOfPixel = 0.5 / side;
      const shown = () => editor.pixel([x + middleOfPixel, middleOfPixel]);
      await expect.poll(shown, `${id}, cell ${x}`).toEqual([...picture.data.subarray(at, at + 4)]);
    }
  }

  await editor.setField('Name', 'Renamed');
  expect((await editor.save(link)).levels.at(-1)?.name).toBe('Renamed');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  const paths = JSON.parse(readFileSync(file, 'utf8')).images.map(({ path }) => path);
  expect(paths).toEqual(['art/trail.png', 'art/rot.jpg', 'art/a.bmp']);
});
