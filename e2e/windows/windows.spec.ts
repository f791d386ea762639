import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { resources } from '../../electron/files/resources.ts';
import { withThreadEntries } from '../../scripts/thread-entries.ts';
import { Wine } from './wine.ts';

const command = join(resources.root, 'dist/cli/bin.cjs');
const fixtures = join(resources.root, 'fixtures/images');
let wine: Wine;

function tilewright(...args: string[]): string {
  const { status, stdout, stderr } = wine.run(command, ...args);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const imagesOf = (pack: string) => JSON.parse(readFileSync(pack, 'utf8')).images.map(({ path }) => path);
const filesIn = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

test.beforeAll(() => {
  test.setTimeout(900_000);
  wine = new Wine();
  for (const folder of ['maps', 'sheets']) mkdirSync(join(wine.share, folder));
  const map = readFileSync(join(fixtures, 'bmp.tmx'), 'utf8');
  copyFileSync(join(fixtures, 'a.bmp'), join(wine.share, 'sheets/a.bmp'));
  writeFileSync(join(wine.share, 'maps/地图.tmx'), map.replace('"a.bmp"', '"..\\sheets\\a.bmp"'));
  copyFileSync(join(fixtures, 'a.bmp'), join(wine.drive, 'a.bmp'));
  writeFileSync(join(wine.drive, 'root.tmx'), map);
});

test.afterAll(() => wine.remove());

test('a map on a share finds its tileset, and exports the same files as on this system', () => {
  tilewright('import', '\\\\nas\\art\\maps\\地图.tmx', '-o', '\\\\nas\\art\\game.tilepack');
  const pack = join(wine.share, 'game.tilepack');
  expect(imagesOf(pack)).toEqual(['sheets/a.bmp']);
  expect(tilewright('check', '\\\\nas\\art\\game.tilepack')).toContain('Checked 1 level');

  for (const format of ['tmx', 'json', 'html']) {
    tilewright('export', '\\\\nas\\art\\game.tilepack', '--format', format, '-o', `\\\\nas\\art\\out\\${format}`);
    const here = join(wine.share, 'here', format);
    execFileSync(process.execPath, [command, 'export', pack, '--format', format, '-o', here]);
    expect(filesIn(join(wine.share, 'out', format))).toEqual(filesIn(here));
  }
});

test("a drive's root holds a pack and an export, with images from it and from a share", () => {
  tilewright('import', 'root.tmx', '\\\\nas\\art\\maps\\地图.tmx', '-o', 'e:\\game.tilepack');
  expect(imagesOf(join(wine.drive, 'game.tilepack'))).toEqual(['a.bmp', '//nas/art/sheets/a.bmp']);
  tilewright('export', 'game.tilepack', '--format', 'png', '-o', 'E:\\');
  expect(readdirSync(wine.drive)).toEqual(expect.arrayContaining(['root.png', '地图.png']));

  const { status, stderr } = wine.run(command, 'check', '\\\\nas\\art\\x41\\missing.tilepack');
  expect(status).toBe(2);
  expect(stderr).toContain('\\\\nas\\art\\x41\\missing.tilepack: the file or its folder does not exist');
});

test('threads give the same analysis as on this system', () => {
  writeFileSync(join(wine.drive, 'board.txt'), '######\r\n'.repeat(6));
  tilewright('import', 'E:board.txt', '--kind', 'match3', '-o', '\\board.tilepack');
  const flags = ['--json', '--runs', '60', '--workers', '2', '--no-cache'];
  const here = execFileSync(process.execPath, [command, 'analyze', join(wine.drive, 'board.tilepack'), ...flags]);
  expect(tilewright('analyze', 'E:\\board.tilepack', ...flags)).toBe(String(here));
});

test("the main process's file layer works on shares and drive roots", async () => {
  // Inside the project, as the bundle finds its art through the package that it lies in.
  const outDir = join(resources.root, 'test-results/windows-bundle');
  const rolldownOptions = withThreadEntries(resources.root, { main: 'e2e/windows/file-layer.ts' });
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: true, target: 'node20', outDir, emptyOutDir: true, rolldownOptions },
  });
  const { status, stdout, stderr } = wine.run(join(outDir, 'main.js'));
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toContain('# pass 6');
});
