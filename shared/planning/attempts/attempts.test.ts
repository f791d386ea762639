import { describe, expect, it } from 'vitest';
import { english } from '../../messages.ts';
import { estimateFileBytes } from '../../pack/file-size.ts';
import { mergedByGit } from '../../pack/merge/testing/git.ts';
import { byDriver, opened } from '../../pack/merge/testing/versions.ts';
import { createPack } from '../../pack/model.ts';
import { analyzeLevel } from '../../puzzles/analyze.ts';
import { contextIn } from '../../puzzles/linked-levels.ts';
import { readPack, writePack } from '../../puzzles/pack-file.ts';
import { kindOf, kinds } from '../../puzzles/registry.ts';
import { village } from '../../puzzles/terrain/testing/worlds.ts';
import { samplePack, textOf } from '../../testing/packs.ts';
import { withoutResults } from '../table/column.ts';
import { columnsToExport } from '../table/columns.ts';
import { resultsOn, testedLevels, testerName } from './level-results.ts';
import { recordedGame } from './moves.ts';
import { playersUpdateFor, withPlayersUpdated } from './players.ts';
import { withoutOlderVersions, withoutTesters } from './removal.ts';
import { pairLevel, resultsFile, WINNING_MOVES, withResults } from './testing/files.ts';

const game = createPack('Game', [pairLevel('a'), pairLevel('b')]);
const changed = { ...game, levels: game.levels.with(0, pairLevel('a', 2)) };
const totalsOf = (pack, index = 0) => resultsOn(pack.levels[index], pack).totals;
const ana = resultsFile(game, 'Ana', [{ level: 'a' }], [{ level: 'a', rating: 4, comment: '"<b>\n关卡' }]);

describe('testers’ files', () => {
  it('give each level its totals, without interrupted attempts', async () => {
    const bo = resultsFile(
      game,
      '',
      [
        { level: 'a', result: 'gave-up', milliseconds: 60_000, undos: 3 },
        { level: 'a', result: 'lost', milliseconds: 9000, hints: 6 },
        { level: 'a', result: 'interrupted', undos: 50 },
      ],
      [{ level: 'a', rating: 1 }, { level: 'b' }],
    );
    const { pack } = await withResults(game, ana, bo);
    expect(totalsOf(pack)).toEqual({ attempts: 3, wins: 1, seconds: 9, undos: 1, hints: 2, rating: 2.5, ratings: 2 });
    expect(testedLevels(pack).map(({ id }) => id)).toEqual(['a']);
    expect(pack.playtests.testers.map(({ id }) => english(testerName(pack, id)))).toEqual(['Tester id-', 'Ana']);
    expect(recordedGame(pack.playtests.attempts.at(-1))).toEqual({ seed: 1, moves: WINNING_MOVES });
  });

  it('count once, in any order, with the latest copy of an attempt and of a rating', async () => {
    const early = resultsFile(
      game,
      'Ana',
      [{ level: 'a', result: 'gave-up', at: 5 }],
      [{ level: 'a', rating: 1, at: 5 }],
    );
    const late = resultsFile(game, 'Ana', [{ level: 'a' }, { level: 'a' }], [{ level: 'a', rating: 5 }]);
    const { pack } = await withResults(game, early, late, late);
    expect(totalsOf(pack)).toMatchObject({ attempts: 2, wins: 2, rating: 5, ratings: 1 });
    expect((await withResults(game, late, early)).pack).toEqual(pack);
    const again = await withResults(pack, late);
    expect(again.files).toMatchObject([{ attempts: 0, feedback: 0, repeated: 2 }]);
    expect(again.records).toEqual({ testers: [], attempts: [], feedback: [] });
  });

  it('follow a level through a rename', async () => {
    const renamed = { ...game, name: 'Other', levels: [{ ...game.levels[0], id: 'b', name: 'New' }] };
    expect(totalsOf((await withResults(renamed, ana)).pack).wins).toBe(1);
  });

  it('do not count for a changed level, and are checked if it changes back', async () => {
    const { pack } = await withResults(changed, ana);
    expect(totalsOf(pack)).toMatchObject({ attempts: 0, rating: null });
    expect(withoutOlderVersions(pack)).toBeUndefined();
    const back = { ...pack, levels: game.levels };
    expect(totalsOf(back)).toMatchObject({ attempts: 0, rating: 4 });
    expect(totalsOf((await withResults(back)).pack)).toMatchObject({ attempts: 1, wins: 1 });
  });

  it('have a win on any kind confirmed by replay, and a false one refuted', async () => {
    const samples = samplePack();
    const firstOf = ({ name }) => [samples, samples.levels.find(({ kind }) => kind === name)];
    for (const [pack, level] of [...kinds.map(firstOf), ...[village()].map((world) => [world, world.levels[0]])]) {
      const { seed, moves } = analyzeLevel(level, { runs: 10 }, contextIn(pack, level)).replay;
      const claims = [moves, moves.slice(0, -1), [null], [{}], ['x', 7]];
      const file = resultsFile(
        pack,
        'Ana',
        claims.map((claim) => ({ level: level.id, seed, moves: claim })),
      );
      const { records, warnings } = await withResults(pack, file);
      expect(
        records.attempts.map(({ confirmed }) => confirmed),
        kindOf(level).name,
      ).toEqual([true, false, false, false, false]);
      expect(warnings.map(english)).toEqual(['4 wins do not count, as the recorded moves do not win']);
    }
  });

  it('say which results are for levels that are gone', async () => {
    const file = resultsFile(game, 'Ana', [{ level: 'a' }, { level: 'b' }]);
    const { warnings, pack } = await withResults({ ...game, levels: game.levels.slice(1) }, file);
    expect(warnings.map(english)).toEqual(['file-1: 1 result was left out, for levels that the pack no longer has']);
    expect(pack.playtests.attempts).toHaveLength(1);
  });

  it.each(
    [
      [resultsFile(createPack('Other', [pairLevel('c')]), 'Bo', [{ level: 'c' }]), /for another pack, “Other”/],
      [ana.slice(0, -30), /cut short/],
      [textOf(game), /not saved by “Send results”/],
      [ana.replace('"version":1', '"version":2'), /newer Tilewright/],
      [ana.replace('"undos":0', '"undos":-1'), /attempts\[0\]\.undos/],
      [resultsFile(game, 'Bo', []), /holds no results/],
      [ana + ' '.repeat(2 ** 24), /17 MB is over the limit of 16 MB/],
    ].map(([text, reason]) => ({ text, reason })),
  )('are refused with $reason, and hold up no other', async ({ text, reason }) => {
    const { refusals, pack } = await withResults(game, text, `\ufeff${ana}\r\n`);
    expect(refusals.map(english)).toEqual([expect.stringMatching(new RegExp(`^file-1: .*${reason.source}`))]);
    expect(totalsOf(pack).wins).toBe(1);
  });

  it('are refused past the limit of attempts in a pack', async () => {
    const file = JSON.parse(ana);
    file.attempts = Array.from({ length: 20_001 }, (_, index) => ({ ...file.attempts[0], id: String(index) }));
    const { refusals, pack } = await withResults(game, JSON.stringify(file));
    expect([english(refusals[0]), pack.playtests]).toEqual([expect.stringMatching(/limit of 20,000/), undefined]);
  });
});

describe('results in a pack', () => {
  it('are saved, a record to a line, and open as they were', async () => {
    const { pack } = await withResults(game, ana);
    expect(readPack(writePack(pack))).toEqual(pack);
    expect(
      textOf(pack)
        .split('\n')
        .filter((line) => line.includes('id-Ana')),
    ).toHaveLength(3);
    expect(estimateFileBytes(pack, kinds)).toBeGreaterThan(writePack(pack).length);
  });

  it('show in the table of levels, whose file has no private notes', async () => {
    const { pack } = await withResults({ ...game, levels: [{ ...game.levels[0], privateNotes: 'paywall' }] }, ana);
    const cells = columnsToExport(pack, pack.levels).map((column) => [
      column.name,
      column.read(pack.levels[0], withoutResults(pack)),
    ]);
    expect(cells).toContainEqual(['testersRate', '100%']);
    expect(cells.flat()).not.toContain('paywall');
  });

  it('become players’ results, and tell where those have more attempts', async () => {
    const { pack } = await withResults(game, ana);
    const update = playersUpdateFor(pack.levels[0], pack);
    expect(update).toMatchObject({ players: { attempts: 1, wins: 1 }, losesAttempts: false });
    const [level] = withPlayersUpdated(pack.levels, [update]);
    expect(playersUpdateFor(level, pack)).toBeUndefined();
    const live = { ...level, players: { ...level.players, attempts: 900 } };
    expect(playersUpdateFor(live, pack).losesAttempts).toBe(true);
  });

  it('merge without a clash: what a side adds is kept, and what it removes is gone', async () => {
    const [bo, cy, di] = ['Bo', 'Cy', 'Di'].map((name) => resultsFile(game, name, [{ level: 'b' }]));
    const added = async (pack, ...files) => (await withResults(pack, ...files)).pack;
    const namesIn = ({ playtests }) => playtests.attempts.map(({ tester }) => tester.slice(3)).join();

    const first = {
      base: textOf(game),
      ours: textOf(await added(game, ana, cy)),
      theirs: textOf(await added(game, bo, cy)),
    };
    for (const { pack, clashes } of [byDriver(first), ...mergedByGit(first).map(({ text }) => opened(text))])
      expect([namesIn(pack), clashes]).toEqual(['Ana,Bo,Cy', []]);

    const base = await added(game, ana, bo);
    const ours = await added({ ...base, playtests: withoutTesters(base, ['id-Ana']) }, cy);
    const { pack } = byDriver({ base: textOf(base), ours: textOf(ours), theirs: textOf(await added(base, di)) });
    expect([namesIn(pack), pack.playtests.feedback, pack.playtests.testers.length]).toEqual(['Bo,Cy,Di', [], 3]);
  });
});
