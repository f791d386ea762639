import { describe, expect, it } from 'vitest';
import { exampleText } from '../shared/puzzles/scripted/testing/games.ts';
import { useCommand } from './testing/command.ts';

const { run, read, write, list } = useCommand();

interface Stored {
  levels: { id: string; uid: string; target: number; group?: string; variantOf?: string; planes: { mask: string[] } }[];
}

const stored = (name: string): Stored => JSON.parse(read(name)) as Stored;
const recipe = { width: 6, height: 6, moves: [6, 14], pieces: ['jelly', { id: 'crate', introduce: 4 }] };

describe('generate', () => {
  it('makes the same pack on any number of workers, goes on next week, and varies a level', () => {
    write('small.json', JSON.stringify(recipe));
    const call = 'generate --kind match3 --count 2 --difficulty 0.2:0.5 --seed 7 --recipe small.json';
    expect(run(`${call} -o a/game.tilepack --workers 1`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Generated 2 levels') as string,
    });
    run(`${call} -o b/game.tilepack --workers 2`);
    expect(read('b/game.tilepack')).toBe(read('a/game.tilepack'));
    expect(stored('a/game.tilepack').levels.map(({ target }) => target)).toEqual([0.2, 0.5]);

    const next = JSON.parse(run('generate --kind match3 -o a/game.tilepack --add --print-recipe').stdout) as unknown;
    expect(next).toMatchObject({ width: [6, 6], pieces: [{ id: 'jelly' }, { id: 'crate', introduce: 2 }] });

    const vary =
      'generate --like a/game.tilepack -o a/game.tilepack --add --vary 001 --lock 0,0,6,2 --count 1 --as-variants';
    expect(run(vary).status).toBe(0);
    const [original, variant] = stored('a/game.tilepack').levels;
    expect(variant).toMatchObject({ variantOf: original.uid, target: 0.2 });
    expect(variant.planes.mask.slice(0, 2)).toEqual(original.planes.mask.slice(0, 2));
  }, 60_000);

  it('makes levels of a scripted game, from its script and like those of a pack', () => {
    write('lights.js', exampleText('lights.game.js'));
    const call = 'generate -o game.tilepack --count 1 --difficulty 0.1 --workers 1';
    expect(run(`${call} --game lights.js`).status).toBe(0);
    expect(run(`${call} --like game.tilepack --add`).status).toBe(0);
    expect(JSON.parse(run('analyze game.tilepack --json --workers 1').stdout)).toMatchObject({
      levels: [
        { id: '001', kind: 'lights', verdict: 'winnable' },
        { id: '002', kind: 'lights', verdict: 'winnable' },
      ],
    });
  }, 60_000);

  it.each([
    ['--kind match3 -o old.tilepack --count 1 --difficulty 0.5', 'old.tilepack: it already exists; add --add'],
    ['-o new.tilepack --count 1 --difficulty 0:1', 'with --kind, --game or --like'],
    ['--kind terrain -o new.tilepack --count 1 --difficulty 0:1', 'Terrain levels cannot be generated'],
    ['--kind match3 -o new.tilepack --count 1 --difficulty 20:70', 'two numbers from 0 to 1'],
    ['--kind match3 -o new.tilepack --count 1 --difficulty 0:1 --recipe old.tilepack', 'old.tilepack: moves: '],
  ])('refuses %s, and writes nothing', (flags, message) => {
    write('old.tilepack', '{"moves": [9, 3]}');
    expect(run(`generate ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) as string });
    expect([list(), read('old.tilepack')]).toEqual([['old.tilepack'], '{"moves": [9, 3]}']);
  });
});
