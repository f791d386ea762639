import { expect, it } from 'vitest';
import { readPack } from '../shared/puzzles/pack-file.ts';
import { encodeText } from '../shared/text.ts';
import { useCommand } from './testing/command.ts';

const { run, read, write } = useCommand();
const levels = () => readPack(encodeText(read('p.tilepack'))).levels;

function importBoards() {
  write('001.txt', '..####\n######\n######\n######\n#####.\n');
  write('002.txt', '####..\n######\n######\n######\n.#####\n');
  write('003.txt', '#####\n#####\n##.##\n#####\n#####\n');
  run('import 001.txt 002.txt 003.txt --kind match3 -o p.tilepack');
}

it('writes the table with the results that analyze has kept, and takes it back changed', () => {
  importBoards();
  run('analyze p.tilepack --level 003');
  expect(run('table p.tilepack -o t.csv --columns id,moves,verdict').stdout).toBe('Wrote 3 rows to t.csv\n');
  expect(read('t.csv')).toMatch(/^\ufeffid,moves,verdict\r\n'001,20,\r\n'002,20,\r\n'003,20,(winnable|unknown)\r\n$/);

  const before = read('p.tilepack');
  write('t.csv', 'id;moves\n1;25\n2;lots\n');
  expect(run('table p.tilepack --update t.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('t.csv: row 3, column moves: "lots" is not a whole number'),
  });
  write('t.csv', 'id;moves\n1;25\n');
  expect(run('table p.tilepack --update t.csv --dry-run').stdout).toBe(
    '001  moves  20 → 25\n1 change; nothing was written\n',
  );
  expect(read('p.tilepack')).toBe(before);
  run('table p.tilepack --update t.csv');
  run('table p.tilepack --set moves=9 --set goals=jelly --range 3:3');
  expect(levels().map(({ settings }) => settings.moveLimit)).toEqual([25, 20, 9]);
  expect(JSON.parse(run('pieces p.tilepack --json').stdout).pieces).toMatchObject([
    { id: 'jelly', first: 3, levels: ['003'] },
  ]);
});

it('finds a mirrored level, makes it a variant, and numbers the rest', () => {
  importBoards();
  expect(run('duplicates p.tilepack')).toMatchObject({
    status: 1,
    stdout: '001  002  100% alike, mirrored\n1 near-duplicate among 3 levels\n',
  });
  run('variants p.tilepack 002 --of 001');
  run('group p.tilepack Woods');
  run('renumber p.tilepack w{g}-{gn}');
  expect(levels().map(({ id, group }) => `${id} ${group}`)).toEqual(['w1-1 Woods', '002 undefined', 'w1-2 Woods']);
  const [, variant] = levels();
  run('variants p.tilepack 002 --promote');
  expect(levels()[0]).toMatchObject({ id: 'w1-1', planes: variant.planes });
  expect(run('export p.tilepack --format csv -o out').stderr).toContain('1 variant is not written');
});
