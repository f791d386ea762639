import { expect, it } from 'vitest';
import { createPack } from '../shared/pack/model.ts';
import { pairLevel, resultsFile } from '../shared/planning/attempts/testing/files.ts';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { useCommand } from './testing/command.ts';

const { run, write, read } = useCommand();

const pack = createPack('Game', [pairLevel('a'), pairLevel('b')]);

it('shows results, keeps them only when asked, and removes them', () => {
  write('game.tilepack', writePack(pack));
  const attempts = [{ level: 'a' }, { level: 'a', result: 'lost', moves: [] }];
  write('ana.tileresults', resultsFile(pack, 'Ana', attempts, [{ level: 'a', rating: 5, comment: 'Fun\u001b[2J' }]));
  write('bad.tileresults', '{');
  const before = read('game.tilepack');

  const { stdout } = run('results game.tilepack ana.tileresults ana.tileresults');
  expect(stdout).toContain('a  1 of 2 attempts won · median 5 s');
  expect(stdout).toContain('  Ana: Fun\\u001b[2J\n');
  expect(run('results game.tilepack ana.tileresults bad.tileresults --save')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: bad\.tileresults: /),
  });
  expect(read('game.tilepack')).toBe(before);

  expect(run('results game.tilepack ana.tileresults --set-players --save').status).toBe(0);
  expect(JSON.parse(read('game.tilepack')).levels[0].players).toMatchObject({ attempts: 2, wins: 1 });
  expect(JSON.parse(run('results game.tilepack --json').stdout).levels).toMatchObject([
    { id: 'a', winRate: 0.5, rating: 5, games: [{ tester: 'Ana', confirmed: true, moves: [[0, 0, 1, 0]] }, {}] },
  ]);

  run('results game.tilepack --remove-tester Ana --save');
  expect(read('game.tilepack')).not.toContain('playtests');
});

it('passes the options of the playable pack to its page', () => {
  write('game.tilepack', writePack(pack));
  run('export game.tilepack --format html --no-undo --no-hints --new-seeds --unlock-in-order -o out');
  expect(read('out/index.html').match(/"options":\{"undo".*?\}/)[0]).toBe(
    '"options":{"undo":false,"hints":false,"newSeeds":true,"unlockInOrder":true}',
  );
});
