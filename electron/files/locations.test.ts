import { lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createPack } from '../../shared/pack/model.ts';
import { dirname, join } from '../../shared/paths.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { importFiles, loadPack } from './exchange/import.ts';
import { chosenPath, realPath } from './locations.ts';
import { PackFile } from './pack-file.ts';
import { temporaryFolder } from './testing/folder.ts';

/** A pack in game/levels with an image in game/art, and links to it and to its folder on a desktop. */
function setUp() {
  const root = temporaryFolder();
  const at = (path) => join(root, path);
  for (const folder of ['game/levels', 'game/art', 'desktop']) mkdirSync(at(folder), { recursive: true });
  const pack = { ...createPack('Game'), images: [{ id: 'own/a', path: '../art/a.png' }] };
  writeFileSync(at('game/levels/game.tilepack'), writePack(pack));
  symlinkSync(at('game/levels/game.tilepack'), at('desktop/link.tilepack'));
  symlinkSync(at('game/levels'), at('desktop/levels'));
  return at;
}

it.each(['desktop/link.tilepack', 'desktop/levels/game.tilepack'])(
  'finds, and saves, the images of %s',
  async (link) => {
    const at = setUp();
    const file = new PackFile(at(link), temporaryFolder());
    const { pack } = await file.read();
    for (const { images } of [pack, loadPack(at(link)).pack, importFiles([at(link)])]) {
      expect(images).toEqual([{ id: 'own/a', path: at('game/art/a.png') }]);
    }

    await file.save(writePack({ ...pack, name: 'Saved' }, { folder: dirname(file.path) }));
    const saved = JSON.parse(readFileSync(at('game/levels/game.tilepack'), 'utf8'));
    expect(saved).toMatchObject({ name: 'Saved', images: [{ path: '../art/a.png' }] });
    expect(lstatSync(at('desktop/link.tilepack')).isSymbolicLink()).toBe(true);
  },
);

it('follows the links that lead to a file that does not exist yet', () => {
  const at = setUp();
  expect(realPath(at('desktop/levels/new/new.tilepack'))).toBe(at('game/levels/new/new.tilepack'));
});

it("spells a chosen image from the pack's folder, and keeps the links inside that", () => {
  const at = setUp();
  symlinkSync(at('game/art'), at('game/levels/art'));
  expect(chosenPath(at('desktop/levels/art/a.png'), at('game/levels'))).toBe(at('game/levels/art/a.png'));
  expect(chosenPath(at('desktop/levels/art/a.png'))).toBe(at('game/art/a.png'));
});
