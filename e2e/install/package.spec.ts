import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resources } from '../../electron/files/resources.ts';
import { expect, test } from '../app.ts';
import { windowEnvironment } from '../support/display.ts';

test.setTimeout(900_000);

const sources: Record<string, (folder: string) => string> = {
  'npm pack': (folder) => {
    execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: resources.root });
    return join(folder, readdirSync(folder)[0]);
  },
  // Installs the last commit, not the working tree.
  'a git URL': () => `git+${pathToFileURL(resources.root).href}`,
};

const game = `import { solveBorders, type BorderPiece } from 'tilewright';

const pieces: BorderPiece[] = solveBorders({ width: 1, height: 1, cells: Uint8Array.of(1) });
// @ts-expect-error The types are real, not any.
const wrong: number = pieces[0].piece;
console.log(String(pieces.length));
`;

for (const [name, sourceOf] of Object.entries(sources)) {
  test(`installed from ${name}, the command, the library and the editor work`, async ({ folder }) => {
    const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
    const tilewright = join(folder, 'node_modules/.bin/tilewright');
    const source = sourceOf(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run('npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);

    await test.step('the command', () => {
      writeFileSync(join(folder, 'ring.txt'), '11111\n11111\n11011\n11111\n11111\n');
      run(tilewright, 'import', 'ring.txt', '--kind', 'match3', '-o', 'game.tilepack');
      const analysis = JSON.parse(run(tilewright, 'analyze', 'game.tilepack', '--runs', '200', '--json', '--no-cache'));
      expect(analysis.levels).toMatchObject([{ id: 'ring', runs: 200 }]);
      run(tilewright, 'export', 'game.tilepack', '--format', 'json', '-o', 'json');
      expect(readdirSync(join(folder, 'json'))).toEqual(['atlas.json', 'atlas.png', 'pack.json']);
      run(tilewright, 'export', 'game.tilepack', '--format', 'html', '-o', 'html');
      expect(readFileSync(join(folder, 'html', readdirSync(join(folder, 'html'))[0]), 'utf8')).toContain('ring');
    });

    await test.step('a scripted game', () => {
      const script = 'node_modules/tilewright/examples/sokoban.game.js';
      writeFileSync(join(folder, 'push.txt'), '######\n#@ $.#\n######\n');
      run(tilewright, 'import', 'push.txt', '--game', script, '-o', 'push.tilepack');
      const analysis = JSON.parse(run(tilewright, 'analyze', 'push.tilepack', '--json'));
      expect(analysis.levels).toMatchObject([{ verdict: 'winnable', solution: ['right', 'right'], shortest: true }]);
    });

    await test.step('Chinese', () => {
      expect(run(tilewright, 'analyze', 'push.tilepack', '--lang', 'zh-CN')).toContain('最短需要 2 步通关。');
      expect(readFileSync(join(folder, 'html/index.html'), 'utf8')).toContain('所有关卡');
    });

    await test.step('the library', () => {
      writeFileSync(join(folder, 'game.ts'), game);
      run(join(resources.root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'game.ts');
      expect(run(process.execPath, 'game.js').trim()).toBe('8');
    });

    await test.step('the editor, in Chinese', async () => {
      const env = { ...(await windowEnvironment()), XDG_CONFIG_HOME: join(folder, 'config') };
      const editor = spawn(tilewright, ['game.tilepack', '--lang', 'zh-CN'], { cwd: folder, env });
      try {
        const recents = join(folder, 'config/Tilewright/recent-packs.json');
        // The editor lists a pack only once its window has loaded and opened it.
        await expect(() => expect(readFileSync(recents, 'utf8')).toContain('game.tilepack')).toPass({
          timeout: 300_000,
        });
      } finally {
        editor.kill();
        await once(editor, 'close');
      }
    });
  });
}
