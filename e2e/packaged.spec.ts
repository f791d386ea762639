import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resources } from '../electron/files/resources.ts';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';
import { holesIn, writeBoard } from './support/board.ts';

/** Packages the current build into `folder`, and returns its executable. */
function packageInto(folder: string): string {
  const script = ['--import', 'tsx', 'scripts/package.ts', '--dir', '--output', folder];
  execFileSync(process.execPath, script, { cwd: resources.root });
  const unpacked = readdirSync(folder).find((name) => name.endsWith('-unpacked'));
  return join(folder, unpacked!, 'tilewright-editor');
}

test('the packaged Linux app paints, plays, analyses and exports outside the checkout', async ({ launch, folder }) => {
  test.setTimeout(400_000);
  const executable = packageInto(join(folder, '应用'));

  const fuses = await getCurrentFuseWire(executable);
  const { RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments } = FuseV1Options;
  for (const fuse of [RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments]) {
    expect(String.fromCharCode(fuses[fuse]!), FuseV1Options[fuse]).toBe('0');
  }
  // Playwright drives the main process through the inspector, so this copy gets that one fuse back.
  await flipFuses(executable, { version: FuseVersion.V1, [EnableNodeCliInspectArguments]: true });

  const pack = writeBoard(folder, 'game.tilepack', 'Packaged board');
  const app = await launch({ executable, pack });
  const editor = new Editor(app);
  await editor.paint('Blank', [0, 0]);
  await editor.save(pack);
  expect(holesIn(pack)).toEqual([[0, 0]]);

  await editor.play();
  expect(await new PlayScreen(app.page).hint()).not.toBe('');
  await app.page.keyboard.press('Escape');

  const analysis = new AnalysisPanel(app.page);
  await analysis.open();
  await analysis.analyse();
  await expect(analysis.verdict).toContainText('Winnable');

  await editor.export('JSON with an atlas', join(folder, 'json'));
  const exported = JSON.parse(readFileSync(join(folder, 'json/pack.json'), 'utf8'));
  expect(exported.levels[0].mask[0]).toEqual([0, 1, 1, 1, 1, 1]);
  expect(readdirSync(join(folder, 'json'))).toContain('atlas.png');

  const page = join(folder, 'html/index.html');
  await editor.export('Playable pack (HTML)', join(folder, 'html'));
  await expect(() => expect(readFileSync(page, 'utf8').includes('Packaged board')).toBe(true)).toPass({
    timeout: 60_000,
  });

  await app.menu('file.openSample');
  await expect(editor.levels.nth(5)).toBeVisible();

  await app.menu('language.zh-CN');
  await expect(app.page.getByRole('button', { name: '试玩', exact: true })).toBeVisible();
  expect(readdirSync(join(dirname(executable), 'locales'))).toContain('zh-CN.pak');
});
