import { expect, it } from 'vitest';
import { exampleText, ice } from '../shared/puzzles/scripted/testing/games.ts';
import { useCommand } from './testing/command.ts';

const cli = useCommand();

it('imports a collection with a game script, and then needs only the pack', () => {
  cli.write('sokoban.js', exampleText('sokoban.game.js'));
  cli.write('set.xsb', '; Easy\n#####\n#@$.#\n#####\n\n; Stuck\n#####\n#$@.#\n#####\n');
  expect(cli.run('import set.xsb --game sokoban.js -o set.tilepack')).toMatchObject({ status: 0, stderr: '' });
  cli.write('sokoban.js', 'broken(');

  const { status, stdout } = cli.run('analyze set.tilepack --json --workers 1');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).levels).toMatchObject([
    { id: 'set-1', kind: 'sokoban', verdict: 'winnable', solution: ['right'], shortest: true },
    { id: 'set-2', verdict: 'unwinnable', solution: null },
  ]);
  expect(cli.run('export set.tilepack --format tmx -o tiled').status).toBe(0);
  expect(cli.run('import tiled/set-1.tmx -o back.tilepack')).toMatchObject({ status: 0, stderr: '' });
  expect(cli.run('check back.tilepack').stdout).toContain('no problems');
});

it('imports and exports with a format script', () => {
  cli.write('studio.js', exampleText('match3-json.format.js'));
  const level = {
    title: 'One',
    moves: 12,
    targetScore: 500,
    tiles: [
      [1, 1, 2],
      [1, 1, 1],
      [0, 1, 1],
    ],
  };
  cli.write('a.json', JSON.stringify(level));
  expect(cli.run('import a.json --format studio.js -o a.tilepack').status).toBe(0);
  expect(cli.run('export a.tilepack --format studio.js -o out').status).toBe(0);
  expect(JSON.parse(cli.read('out/a.json'))).toEqual(level);
});

it('asks for --game when a format script reads a scripted kind', () => {
  cli.write('own.js', "export default { name: 'own', read: () => [{ kind: 'ice' }] };");
  cli.write('a.lvl', 'level');
  expect(cli.run('import a.lvl --format own.js -o a.tilepack').stderr).toMatch(/"ice" is not a kind.*--game/);
});

it('ends a loop of slow steps, which QuickJS itself would notice only after minutes', () => {
  cli.write(
    'ice.js',
    ice.replace('start(level) {', 'start(level) { for (const all = new Float64Array(2e7); ; ) all.fill(1);'),
  );
  cli.write('a.txt', 'S.E');
  cli.run('import a.txt --game ice.js -o a.tilepack');
  expect(cli.run('check a.tilepack')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('ice.js: it ran for more than 3 seconds'),
  });
});
