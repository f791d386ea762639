import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import { english, setLanguage } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import { edited } from '../../pack/merge/testing/versions.ts';
import { createPack } from '../../pack/model.ts';
import { addVariants } from '../../pack/variant-edits.ts';
import { analyzeLevel } from '../../puzzles/analyze.ts';
import { kindNamed } from '../../puzzles/registry.ts';
import { runSteps } from '../../steps.ts';
import { samplePack, textOf } from '../../testing/packs.ts';
import { encodeText } from '../../text.ts';
import { groupEdits, renameEdits, reseedEdits, usualIdPattern } from './batch.ts';
import { planEdits } from './cell-edits.ts';
import { shownIn, withoutResults } from './column.ts';
import { columnsFor, sortLevels } from './columns.ts';
import { joinUses, longestGap, pieceUses } from './pieces.ts';
import { readLevelsCsv } from './read-csv.ts';
import { findColumn, planUpdate } from './csv-update.ts';
import { markAsText, readClipboard, unmark, writeCsv, writeRow } from './spreadsheet.ts';

const sample = samplePack();
const level = (id, fields = {}, kind = 'match3') => createLevel(kindNamed(kind), { id, uid: `u${id}`, ...fields });
const pack = createPack('Game', [level('001'), level('002', { target: 1 / 3 }), level('1e5', {}, 'link')]);

const csvOf = (each) => runSteps(writeCsv(each.levels, columnsFor(each), withoutResults(each)));
const column = (name, each = pack) => findColumn(name, columnsFor(each));

function outcome(plan) {
  const changes = plan.changes.map(({ level, column, after }) => `${level.id} ${column.name}=${english(after)}`);
  return { ...plan, changes, problems: plan.problems.map(english), notes: plan.notes?.map(english) };
}

function update(text, each = pack, encoding?) {
  const bytes = typeof text === 'string' ? encodeText(text) : text;
  return outcome(runSteps(planUpdate(each, readLevelsCsv({ bytes, encoding }))));
}

const type = (each, target, name, text) =>
  outcome(runSteps(planEdits(each, [{ level: target, column: column(name, each), text }])));

afterEach(() => setLanguage('en'));

describe('cells', () => {
  it('of every sample level take back what they give and what they show', () => {
    const source = withoutResults(sample);
    for (const each of columnsFor(sample).filter(({ write }) => write)) {
      for (const one of sample.levels.filter((other) => each.read(other, source) !== undefined)) {
        for (const text of [each.read(one, source), english(shownIn(each, one, source))])
          expect(each.read(each.write(one, text, sample), source), `${one.id} ${each.name}`).toBe(
            each.read(one, source),
          );
      }
    }
  });

  it.each([
    ['moves', '２５', ['moves=25']],
    ['colors', '4', ['colors=4']],
    ['colors', '4,5', ['colors=4.5']],
    ['goals', 'score 12,000', ['goals=Points 12000', 'stars=12000; 14400; 16800']],
    ['goals', '20 red, Crates; all jelly; bomb:3', ['goals=Red 20; Crate; Jelly; Bomb 3', 'stars=500; 8000; 12000']],
    ['stars', '1 2 3', ['stars=1; 2; 3']],
    ['play', 'TAP', ['play=Tap']],
    ['target', '0,7', ['target=70% win rate']],
    ['seed', '1.234.567', ['seed=1234567']],
    ['tags', '#a，b', ['tags=a, b']],
  ])('read %s from "%s"', (name, text, changes) => {
    expect(type(pack, pack.levels[0], name, text).changes).toEqual(changes.map((change) => `001 ${change}`));
  });

  it.each([
    ['moves', '2.5', '"2.5" is not a whole number from 1 to 999'],
    ['goals', 'red', '"red" needs an amount, as in "red 20"'],
    ['goals', 'pink 4', '"pink" is not one of score, red'],
    ['target', '1', '"1" may mean 1% or 100%'],
    ['id', '002', 'another level has the id "002"'],
    ['id', ' ', 'a level needs an id'],
  ])('refuse for %s "%s"', (name, text, problem) => {
    expect(type(pack, pack.levels[0], name, text)).toMatchObject({
      changes: [],
      problems: [expect.stringContaining(problem)],
    });
  });

  it('type a script’s settings, and keep one that is named like another column apart', () => {
    const game = sample.definitions.find(({ type }) => type === 'game');
    const settings = [
      { name: 'name', default: 'x' },
      { name: 'speed', default: 0.5, min: 0, max: 2000 },
      { name: 'dark', default: false },
      { name: 'mode', default: 'easy', choices: ['easy', 'hard'] },
    ];
    const definitions = [{ ...game, data: { ...game.data, outline: { ...game.data.outline, settings } } }];
    const levels = [{ ...sample.levels.find((each) => each.settings.game === game.uid), id: 'a' }];
    const own = { ...sample, definitions, levels };
    expect(update('id;rules.name;speed;dark;mode\na;y;1,25;TRUE;Hard', own).levels[0].settings.values).toEqual({
      name: 'y',
      speed: 1.25,
      dark: true,
      mode: 'hard',
    });
    expect(update('id;speed\na;1,250', own).problems).toEqual([
      'row 2, column speed: "1,250" may mean 1250 or 1.25; write one of those',
    ]);
  });

  it('show results, and sort levels without one last', () => {
    const levels = [sample.levels[0], level('invalid'), level('none')];
    const reports = new Map(levels.slice(0, 2).map((each) => [each, analyzeLevel(each, { runs: 20 }, sample)]));
    const source = { pack: { ...sample, levels }, reportOf: (each) => reports.get(each) ?? null };
    const rate = `${Math.round(reports.get(levels[0]).winRate * 100)}%`;
    const columns = ['verdict', 'measured', 'greedyBot'].map((name) => column(name));
    expect(levels.map((each) => writeRow(each, columns, source, ','))).toEqual([
      `winnable,${rate},${rate}`,
      'invalid,,',
      ',,',
    ]);
    const sorted = (descending) =>
      sortLevels(levels, columns[0], descending, source).map((each) => levels.indexOf(each));
    expect([sorted(false), sorted(true)]).toEqual([
      [1, 0, 2],
      [0, 1, 2],
    ]);
  });

  it('mark a quick pass on screen, and leave out the rates of ten games', () => {
    const [first] = sample.levels;
    const bots = [
      { bot: 'greedy', runs: 100, winRate: 0.82 },
      { bot: 'novice', runs: 10, winRate: 0.8 },
    ];
    const report = { verdict: 'winnable', difficulty: 0.18, runs: 100, byMoveLimit: [], moveLimit: 20, bots };
    const source = { pack: sample, reportOf: () => report, isQuick: () => true };
    const columns = ['measured', 'greedyBot', 'noviceBot'].map((name) => column(name));
    expect(columns.map((each) => english(shownIn(each, first, source)))).toEqual(['≈82% win rate', '≈82%', '']);
    expect(writeRow(first, columns, source, ',')).toBe('82%,82%,');
  });

  it('sort names by the numbers in them', () => {
    const levels = ['Level 10', 'Level 9', 'Level 11'].map((name) => level(name));
    const sorted = sortLevels(levels, column('name'), false, withoutResults(pack));
    expect(sorted.map(({ name }) => name)).toEqual(['Level 9', 'Level 10', 'Level 11']);
  });
});

describe('text in a spreadsheet', () => {
  it('is marked where it would become a formula, a number or a date', () => {
    const risky = [
      '=1+1',
      '+a',
      '-a',
      '@a',
      ' =a',
      '＝a',
      '\ta',
      "'a",
      '001',
      '1e5',
      '1-2',
      '3/4',
      'Mar 1',
      '1月2日',
      'true',
    ];
    expect(risky.map(markAsText)).toEqual(risky.map((text) => `'${text}`));
    const plain = ['Level 1', 'a=b', 'match3-01', '第1关', 'e', ''];
    expect(plain.map(markAsText)).toEqual(plain);
    expect(unmark("'Tis")).toBe("'Tis");
  });

  it('comes back the same from a file and from the clipboard', () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'=+-@\'",;\t\n 01e关'), maxLength: 6 })
      .map((each) => each.trim());
    fc.assert(
      fc.property(text, text, (notes, other) => {
        const written = createPack('', [level('001', { notes })]);
        expect(update(csvOf(written), createPack('', [level('001', { notes: 'old' })])).levels[0].notes).toBe(notes);
        const row = writeRow(
          level('a', { notes, name: other }),
          [column('notes'), column('name')],
          withoutResults(pack),
          '\t',
        );
        expect(readClipboard(`${row}\r\n`).map((cells) => cells.map(unmark))).toEqual([[notes, other]]);
      }),
    );
  });

  it('is not one of the spreadsheet’s own errors, unless it is marked', () => {
    expect(update("id,name\n001,#NAME?\n002,'#REF!")).toMatchObject({
      changes: ['002 name=#REF!'],
      problems: [expect.stringMatching(/^row 2, column name: "#NAME\?" is an error of the spreadsheet/)],
    });
  });

  it('may start with a quotation mark on the clipboard', () => {
    expect(readClipboard('"Big" cave\t5\r\n')).toEqual([['"Big" cave', '5']]);
  });
});

describe('a table that comes back', () => {
  it('changes nothing as it went out, in any language', () => {
    const varied = edited(sample, (edit) => addVariants(edit, [sample.levels[0].id]));
    const csv = csvOf(varied);
    setLanguage('zh', { Name: '名称', Shuffled: '随机', Red: '红' });
    expect(csvOf(varied)).toBe(csv);
    const plan = update(csv, varied);
    expect(plan).toMatchObject({ changes: [], problems: [], notes: [] });
    expect(textOf({ ...varied, levels: plan.levels })).toBe(textOf(varied));
    expect(update('id,名称,goals\n001,甲,红 5').changes.slice(0, 2)).toEqual(['001 name=甲', '001 goals=Red 5']);
  });

  it.each([
    ['commas', 'id,moves,target\n001,25,70%\n'],
    ['semicolons and decimal commas', '\ufeffsep=;\r\nTarget;Moves;ID\r\n0,7;25,00;001\r\n'],
    ['a title, empty rows and spaces', 'Week 3, draft\n\n id \t moves\ttarget\t\n\n 001\t25 \t70 %\t\n\t\t\t\n'],
    ['an id that lost its zeros', 'id,moves,target\n1,25,70.00%'],
    ['only a uid', 'uid,moves,target,verdict\nu001,25,70,invalid'],
  ])('may have %s', (_, text) => {
    expect(update(text)).toMatchObject({ changes: ['001 target=70% win rate', '001 moves=25'], problems: [] });
  });

  it('may be in an encoding that is named, and is refused in one that is not', () => {
    const bytes = Uint8Array.from([...encodeText('id,name\n001,'), 0xb9, 0xd8, 0xbf, 0xa8]);
    expect(update(bytes, pack, 'gbk').changes).toEqual(['001 name=关卡']);
    expect(() => update(bytes)).toThrow('not UTF-8');
  });

  it('renames levels by their uids, and lets two exchange ids', () => {
    expect(update('uid,id\nu001,002\nu002,001').levels.map(({ id }) => id)).toEqual(['002', '001', '1e5']);
    const blocked = update('uid,id\nu001,002\nu002,1e5');
    expect([blocked.changes, blocked.problems.length]).toEqual([[], 2]);
  });

  it('keeps what a spreadsheet only spelled anew or rounded, and says so', () => {
    const plan = update('uid,id,name,target\nu001,1,1,\nu002,2,002,0.67\nu1e5,1.00E+05,100000,');
    expect(plan).toMatchObject({
      levels: pack.levels,
      notes: [expect.stringContaining('keeps its own id, name in rows 2, 3, 4')],
    });
    expect(update("uid,id\nu001,'1").changes).toEqual(['001 id=1']);
  });

  it('names the row and the column of each problem, and plans the rest', () => {
    expect(update('id,moves,owner\n001,many\n002,9\n003,9\n002,8\n1e5,7\n001,1,5,x\n,45')).toMatchObject({
      changes: ['002 moves=9'],
      problems: [
        'row 4: there is no level with the id "003"',
        'row 5: row 3 is about the level "002" too',
        expect.stringContaining('row 7: it has more cells than there are headings'),
        'row 2, column moves: "many" is not a whole number from 1 to 999',
      ],
      notes: [
        expect.stringMatching(/ignored: owner$/),
        expect.stringMatching(/ignored: 8$/),
        expect.stringMatching(/^1 cell was skipped/),
      ],
    });
  });

  it.each([
    ['name,moves\na,1', 'no row of headings has "id" or "uid"'],
    ['id,moves,Moves\n001,1,2', 'two columns are headed "moves"'],
    ['id,name\n001,a\n002,"b\n', 'row 3: a quotation mark is not closed'],
    [`id\n${'a\n'.repeat(30_000)}`, 'over 20,050 rows'],
  ])('is refused as a whole: %#', (text, message) => {
    expect(() => update(text)).toThrow(message);
  });
});

describe('batches', () => {
  const five = edited(
    createPack(
      '',
      [...'abcde'].map((id) => level(id)),
    ),
    (edit) => addVariants(edit, ['b']),
  );
  const after = (each, edits) => ({ ...each, levels: runSteps(planEdits(each, edits)).levels });
  const all = (each, field) => each.levels.map((one) => one[field] ?? '-').join(' ');
  const grouped = after(five, groupEdits(five, five.levels, { name: 'E{n}', size: 2, start: 1 }));

  it('make groups, and names and ids from them, with the variants following', () => {
    expect(all(grouped, 'group')).toBe('E1 E1 - E2 E2 E3');
    const renamed = (field, pattern, levels = grouped.levels) =>
      all(after(grouped, renameEdits(grouped, levels, { field, pattern, start: 9 })), field);
    expect(renamed('id', '{g}-{gn:2}')).toBe('1-01 1-02 1-02-b 2-01 2-02 3-01');
    expect(renamed('name', '{group}/{name}{n}', grouped.levels.slice(1, 4))).toBe('a E1/b9 E1/b9 B E2/c10 d e');
    expect(() => renamed('id', '{number}')).toThrow('the pattern cannot have {number}; use {n}');
    expect(
      [
        ['lv07', 'lv3'],
        ['a', 'b'],
      ].map((ids) => usualIdPattern(ids.map((id) => level(id)))),
    ).toEqual(['lv{n:2}', '{n:3}']);
  });

  it('give distinct new seeds, the same for the same seed', () => {
    const seeds = (seed) => all(after(five, reseedEdits(five, five.levels, seed)), 'seed');
    expect(new Set([...seeds(1).split(' '), '1']).size).toBe(7);
    expect([seeds(1) === seeds(1), seeds(1) === seeds(2)]).toEqual([true, false]);
  });
});

it('finds where the pieces of every game appear, the same in one run or in several', () => {
  const uses = (first, last?) => pieceUses({ levels: sample.levels.slice(first - 1, last), context: sample, first });
  const whole = uses(1);
  expect(joinUses([...uses(1, 7), ...uses(8)])).toEqual(whole);
  const found = whole.map(({ game, id }) => `${game} ${id}`);
  expect(found).toEqual(expect.arrayContaining(['match3 crate', 'link wall', 'terrain door', 'sokoban box']));
  expect(whole.some(({ id }) => sample.definitions.some(({ uid }) => uid === id))).toBe(true);
  const jellied = sample.levels.flatMap(({ planes }, index) => (planes.jelly ? index + 1 : []));
  expect(whole.find(({ id }) => id === 'jelly').positions).toEqual(jellied);
  expect(longestGap({ positions: [3, 4, 9, 11] })).toBe(4);
});
