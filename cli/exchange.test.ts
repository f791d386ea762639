import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { village } from '../shared/puzzles/terrain/testing/worlds.ts';
import { useCommand } from './testing/command.ts';

const { run, write, read } = useCommand();

const copy = (name) => write(name.split('/')[1], readFileSync(join(import.meta.dirname, '../fixtures/cases', name)));
const firstLevel = (pack) => JSON.parse(read(pack)).levels[0];

it('warns of symbols that may be misread, and takes the advice that it gives', () => {
  copy('match3-x-holes/level.csv');
  expect(run('import level.csv --kind match3 -o a.tilepack')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/level\.csv: 3 different symbols all became land.*--symbol x=blank\n$/),
  });
  expect(
    run('import level.csv --kind match3 --symbol X=blank --symbol 2=land --symbol -1=land -o b.tilepack').stderr,
  ).toBe('');
  expect(firstLevel('b.tilepack').planes.mask).toEqual(['.###.', '#####', '#####', '.###.']);

  copy('link-shape-grid/shape.csv');
  expect(run('import shape.csv --kind link -o c.tilepack').stderr).toMatch(/only one picture.*--symbol 1=shuffled/);
  expect(run('import shape.csv --kind link --symbol 1=shuffled -o d.tilepack').stderr).toBe('');
  expect(firstLevel('d.tilepack')).toMatchObject({
    settings: { deal: 'shuffled' },
    planes: { mask: ['.####.', '######', '######', '.####.'] },
  });
});

it('names the way past another encoding, and a trailing comma', () => {
  copy('fen-gbk-comment/gbk.fen');
  expect(run('import gbk.fen -o a.tilepack')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--encoding'),
  });
  run('import gbk.fen --encoding gbk -o a.tilepack');
  expect(firstLevel('a.tilepack').name).toBe('第一局');

  copy('json-trailing-comma/level.json');
  expect(run('import level.json -o b.tilepack').stderr).toContain('line 3, column 13: JSON allows no comma before "}"');
});

it('backs up a file that no export wrote, or keeps it if told to', () => {
  write('a.fen', '3k5/9/9/9/9/9/9/9/R8/4K4 w');
  write('out/a.fen', 'mine');
  expect(run('export a.fen --format fen -o out --keep-existing')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did not write: a.fen'),
  });
  expect(read('out/a.fen')).toBe('mine');

  const { status, stderr } = run('export a.fen --format fen -o out');
  const [, backup] = /replaced a\.fen.* is in (.*)\n/.exec(stderr);
  expect([status, readFileSync(join(backup, 'a.fen'), 'utf8')]).toEqual([0, 'mine']);

  write('a.fen', '4k4/9/9/9/9/9/9/9/R8/3K5 w');
  expect(run('export a.fen --format fen -o out --keep-existing')).toMatchObject({ status: 0, stderr: '' });
  expect(read('out/a.fen')).toMatch(/^4k4/);
});

it('checks and analyses a whole world, also as Tiled’s file and through one of its maps', () => {
  write('game.tilepack', writePack(village({ locks: { 1: 'a', 2: 'a' } })));
  expect(run('export game.tilepack --format tmx -o maps')).toMatchObject({ status: 0, stderr: '' });
  expect(run('check maps/Land.world').stdout).toContain('cottage: warning: a lies behind a door that it unlocks.');
  const { status, stdout } = run('analyze game.tilepack --level hall --json');
  const [{ verdict, maps }] = JSON.parse(stdout).levels;
  const cutOff = maps.filter(({ reachable }) => !reachable).map(({ id }) => id);
  expect([status, verdict, cutOff]).toEqual([1, 'unwinnable', ['cottage', 'hall']]);
});

it('finds a mate in six, and proves it the shortest at a greater depth', () => {
  copy('mate-in-six/six.fen');
  const [level] = JSON.parse(run('analyze six.fen --depth 6 --json').stdout).levels;
  expect(level).toMatchObject({ verdict: 'winnable', mateIn: 6, shortest: true, allKeys: true });
  expect(level.line).toHaveLength(11);
});

it('takes a text file that says its own kind without --kind', () => {
  copy('xiangqi-pgn/post.txt');
  expect(run('import post.txt -o a.tilepack')).toMatchObject({ status: 0, stderr: '' });
  expect(firstLevel('a.tilepack').kind).toBe('xiangqi');
});
