import { rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import manifest from '../package.json';
import { exporters } from '../shared/formats/registry.ts';
import { projectFile } from '../shared/testing/packs.ts';
import { useCommand } from './testing/command.ts';

const { run, write, read, list, path } = useCommand();

const MATE_IN_TWO = '4kab2/1N1Ra2R1/4b4/p7p/9/2P6/P7n/4B1r2/4A4/3A1K3 w - - 0 1\n';
const FULL_BOARD = '######\n'.repeat(6);

describe('tilewright', () => {
  it('prints its version, and help that names every format', () => {
    expect(run('--version')).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
    const { status, stdout } = run('export --help');
    expect(status).toBe(0);
    for (const { format } of exporters) expect(stdout).toContain(format);
  });

  it.each([
    ['chek a.fen', 'neither a file nor a command'],
    ['missing.tilepack', 'missing.tilepack: the file does not exist'],
    ['check', "missing required argument 'pack'"],
    ['check a.fen a.fen', 'too many arguments'],
    ['check missing.tilepack', 'missing.tilepack: the file or its folder does not exist'],
    ['check cut.tilepack', 'cut.tilepack: line 1'],
    ['check grid.csv', 'tilewright import --kind'],
    ['analyze a.fen --runs 0', 'whole number from 1'],
    ['analyze a.fen --level b', 'a.fen: there is no level with the id "b"; `tilewright table` lists the ids'],
    ['check tiles.png', 'tiles.png: this is neither a pack nor a file that can be imported'],
    ['export a.fen --format fen --out out', "unknown option '--out' (Did you mean --output?)"],
    ['export a.fen --format fen', "required option '-o, --output <dir>' not specified"],
    ['import grid.csv -o new/out.tilepack', 'grid.csv: this file does not say what kind of level it holds; add --kind'],
    ['import grid.csv --kind go -o out.tilepack', '"go" is not a kind of level'],
    ['import a.fen grid.csv --kind link -o new/out.tilepack', 'grid.csv: line 2: the row has 1 cell'],
    ['import a.fen -o grid.csv --force', 'should end in .tilepack'],
    ['export a.fen --format fen --output=', 'must not be empty'],
    ['export a.fen --format fen -o grid.csv', 'grid.csv: a file is in the way'],
    ['check list.json', 'list.json: this is not a Tiled map or tileset'],
    ['export a.fen --format gif -o out', '"gif" is not an export format'],
    ['export a.fen --format csv -o out', 'csv can hold none of these levels'],
    ['export a.fen --format png --scale 2 -o out', 'at most 1'],
  ])('refuses "%s" with exit code 2, and writes nothing', (line, message) => {
    write('a.fen', MATE_IN_TWO);
    write('grid.csv', '1,1\n1');
    write('list.json', '[]');
    write('tiles.png', '\x89PNG\r\n\x1a\n\0\0\0\r');
    write('cut.tilepack', '{"format": "tilew');
    const { status, stdout, stderr } = run(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(list()).toEqual(['a.fen', 'cut.tilepack', 'grid.csv', 'list.json', 'tiles.png']);
  });

  it('imports in order and exports again, with Chinese and Cyrillic paths', () => {
    write('关卡/уровень.csv', 'Title\r\n1;1\r\n2;2\r\n');
    write('关卡/残局.fen', MATE_IN_TWO);
    const imported = run('import 关卡/残局.fen 关卡/уровень.csv --kind link -o 游戏/пакет.tilepack');
    expect(imported).toMatchObject({ status: 0, stdout: 'Imported 2 levels into 游戏/пакет.tilepack\n' });
    expect(imported.stderr).toContain('warning: уровень.csv: Line 1, "Title"');
    expect(JSON.parse(read('游戏/пакет.tilepack')).levels.map(({ id }) => id)).toEqual(['残局', 'уровень']);

    expect(run('export 游戏/пакет.tilepack --format csv -o вывод').stderr).toContain('level 残局 is not written');
    expect(run('export 游戏/пакет.tilepack --format fen --level 残局 -o вывод')).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(list('вывод').map((name) => [name, read(`вывод/${name}`)])).toEqual([
      ['уровень.csv', '1,1\n2,2\n'],
      ['残局.fen', MATE_IN_TWO],
    ]);
  });

  it('replaces a pack only with --force', () => {
    write('a.fen', MATE_IN_TWO);
    write('game.tilepack', 'precious');
    expect(run('import a.fen -o game.tilepack')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(read('game.tilepack')).toBe('precious');
    expect(run('import a.fen -o game.tilepack --force').status).toBe(0);
    expect(run('check game.tilepack')).toEqual({ status: 0, stdout: 'Checked 1 level: no problems\n', stderr: '' });
  });

  it('never exports over the file that it read', () => {
    const original = `My puzzle\n${MATE_IN_TWO}`;
    write('a.fen', original);
    expect(run('export a.fen --format fen -o .').status).toBe(2);
    expect(read('a.fen')).toBe(original);
  });

  it('exports JSON with its atlas straight from an importable file', () => {
    write('a.fen', MATE_IN_TWO);
    expect(run('export a.fen --format json -o out').status).toBe(0);
    expect(list('out')).toEqual(['atlas.json', 'atlas.png', 'pack.json']);
    expect(JSON.parse(read('out/pack.json')).levels).toMatchObject([
      { id: 'a', kind: 'xiangqi', fen: MATE_IN_TWO.trim() },
    ]);
  });

  it('imports a level that breaks its rules, and then reports it with exit code 1', () => {
    write('001.txt', '112');
    expect(run('import 001.txt --kind link -o p.tilepack').status).toBe(0);
    const checked = run('check p.tilepack --json');
    expect(checked.status).toBe(1);
    expect(JSON.parse(checked.stdout).problems).toContainEqual({
      level: '001',
      severity: 'error',
      code: 'odd-count',
      message: expect.any(String),
      cells: [[2, 0]],
    });
    const analysed = run('analyze p.tilepack --json');
    expect(analysed.status).toBe(1);
    expect(JSON.parse(analysed.stdout).levels).toMatchObject([{ id: '001', verdict: 'invalid', solution: null }]);
  });

  it('exits with 1 for an unwinnable level, unless --level leaves it out', () => {
    write('a.fen', `${MATE_IN_TWO}3k5/4P4/9/9/9/9/9/9/9/4K4 b`);
    expect(run('analyze a.fen')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('1 winnable, 1 unwinnable'),
    });
    const { status, stdout } = run('analyze a.fen --level a-1 --json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout).levels).toMatchObject([
      { id: 'a-1', kind: 'xiangqi', verdict: 'winnable', mateIn: 2, keys: ['d8d9'] },
    ]);
  });

  it('gives the same report for any number of workers, and another for another seed', () => {
    write('board.txt', FULL_BOARD);
    write('a.fen', MATE_IN_TWO);
    run('import board.txt a.fen --kind match3 -o p.tilepack');
    const report = (flags) => JSON.parse(run(`analyze p.tilepack --json --no-cache --runs 60 ${flags}`).stdout).levels;
    const alone = report('--seed 5 --workers 1');
    expect(alone).toMatchObject([{ id: 'board', runs: 60 }, { id: 'a' }]);
    expect(report('--seed 5 --workers 3')).toEqual(alone);
    expect(report('--seed 6')[0]).not.toEqual(alone[0]);
  });

  it('notices an image that is missing or damaged, also through a link', () => {
    for (const name of ['bmp.tmx', 'a.bmp']) write(`game/${name}`, projectFile(`fixtures/images/${name}`));
    run('import game/bmp.tmx -o game/p.tilepack');
    symlinkSync(path('game/p.tilepack'), path('link.tilepack'));
    expect(run('check link.tilepack').status).toBe(0);

    write('game/a.bmp', 'BM');
    expect(run('check link.tilepack')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('a.bmp: the image is damaged'),
    });
    rmSync(path('game/a.bmp'));
    expect(JSON.parse(run('check link.tilepack --json').stdout).problems).toContainEqual({
      level: 'bmp',
      severity: 'error',
      code: 'unreadable-image',
      message: expect.stringContaining('a.bmp: the file or its folder does not exist'),
      cells: [],
    });
  });

  it('lets no control character in an id reach the terminal', () => {
    const id = 'a\x1b]0;b\x07\x9b2J\x7f\r\u202e\nforged';
    write('a.txt', '112');
    run('import a.txt --kind link -o p.tilepack');
    const pack = JSON.parse(read('p.tilepack'));
    write('p.tilepack', JSON.stringify({ ...pack, levels: [{ ...pack.levels[0], id }] }));
    const lines = ['check', 'check --json', 'analyze', 'export --format fen -o out', `analyze --runs ${id}`];
    for (const { stdout, stderr } of lines.map((line) => run(`${line} p.tilepack`))) {
      expect(stdout + stderr).toContain('a\\u001b]0;b');
      expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|\u202e|^forged/mu);
    }
    expect(JSON.parse(run('analyze p.tilepack --json').stdout).levels[0].id).toBe(id);
  });
});
