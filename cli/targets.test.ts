import { expect, it } from 'vitest';
import { createPack } from '../shared/pack/model.ts';
import { painted, rectangle, withRandomMines } from '../shared/puzzles/mines/testing/levels.ts';
import { readPack, writePack } from '../shared/puzzles/pack-file.ts';
import { encodeText } from '../shared/text.ts';
import { useCommand } from './testing/command.ts';

const { run, read, write } = useCommand();
const named = (level, id, fields = {}) => ({ ...level, id, uid: id, name: id, ...fields });
const levelsOf = (name) => readPack(encodeText(read(name))).levels;
const json = (line) => JSON.parse(run(`${line} --json`).stdout);

it('sets targets, tunes to them on any number of workers, and names what it could not reach', () => {
  const random = withRandomMines(rectangle(5, 5), 1);
  const levels = [
    named(random, 'a', { group: 'one' }),
    named(painted('S..', '...', '..*'), 'b', { group: 'one' }),
    named(random, 'c'),
  ];
  write('game.tilepack', writePack(createPack('Game', levels)));
  expect(run('tune game.tilepack')).toMatchObject({ status: 2, stderr: expect.stringContaining('tilewright target') });
  expect(run('target game.tilepack --group one --difficulty 0.25:0.9').stdout).toMatch(
    /a +Difficulty +25%\nb +Logic needed +A guess/,
  );
  expect(json('analyze game.tilepack --runs 1').levels.map(({ target }) => target)).toEqual([0.25, 0.9, null]);
  expect(run('tune game.tilepack --knob moves').stderr).toContain('has a knob "moves"; they have mines');

  expect(json('tune game.tilepack --knob mines=4:30 --workers 1 -o one.tilepack').levels).toMatchObject([
    { id: 'a', reached: true, changes: [{ knob: 'mines', from: '1 mine' }] },
    { id: 'b', reached: false, reason: { code: 'no-knobs' } },
  ]);
  expect(run('tune game.tilepack --knob mines=4:30 --dry-run').stdout).toMatch(/nothing was written\.\n$/);
  expect(run('target game.tilepack --clear --dry-run').stdout).toMatch(/nothing was written\.\n$/);
  expect(levelsOf('game.tilepack')[0].settings.mineCount).toBe(1);
  expect(run('tune game.tilepack --knob mines=4:30 --workers 2')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('1 of 2 levels are on target.'),
  });
  expect(read('game.tilepack')).toBe(read('one.tilepack'));
});

it('imports players’ results, fits them and predicts, but writes nothing for a file with a wrong row', () => {
  // Each gap between two mines takes a click of its own.
  const comb = (gaps) => painted(`S.${'.*'.repeat(gaps)}`, '..'.repeat(gaps + 1), '..'.repeat(gaps + 1));
  const levels = Array.from({ length: 12 }, (_, index) => named(comb(1 + 5 * index), `0${index}`));
  write('game.tilepack', writePack(createPack('Game', levels)));
  const before = read('game.tilepack');
  const rows = json('analyze game.tilepack').levels.map(
    ({ difficulty }, index) => `${index};1.000;${Math.round(800 * (1 - difficulty) ** 2)}`,
  );
  write('bad.csv', 'level,attempts,wins\n01,5,6');
  expect(run('players import game.tilepack bad.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.csv: row 2'),
  });
  write('good.csv', 'level,attempts,wins\n01,6,5');
  expect(run('players import game.tilepack good.csv --dry-run').stdout).toMatch(/nothing was written\.\n$/);
  expect(read('game.tilepack')).toBe(before);

  write('live.csv', ['Nr;Versuche;Siege', ...rows.slice(0, 11)].join('\r\n'));
  const { stdout } = run(
    'players import game.tilepack live.csv --attempts-column Versuche --wins-column 3 --targets players',
  );
  expect(stdout).toMatch(
    /mines: 11 levels, 11,000 attempts\nLeave-one-out error: [\d.]+ points for the fit, and [\d.]+ for/,
  );
  expect(json('players fit game.tilepack').fits).toMatchObject([{ kind: 'mines', predicts: true, targets: 'players' }]);
  const [{ difficulty, players, prediction }] = json('analyze game.tilepack --level 011').levels;
  expect(players).toBeNull();
  expect(prediction.winRate).toBeCloseTo(0.8 * (1 - difficulty) ** 2, 1);
});
