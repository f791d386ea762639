import { describe, expect, it } from 'vitest';
import { english } from '../../messages.ts';
import { joinPack } from '../../pack/join.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { addLevel } from '../../pack/level-list.ts';
import { mergeFiles } from '../../pack/merge/marks/files.ts';
import { createPack } from '../../pack/model.ts';
import { scriptOf } from '../../sandbox/script.ts';
import { artWithoutPixels, documentOf, textOf } from '../../testing/packs.ts';
import { analyzeLevel, checkLevel } from '../analyze.ts';
import { readPack, writePack } from '../pack-file.ts';
import { whyNoGame } from '../playable.ts';
import { kinds } from '../registry.ts';
import { finalState } from '../session.ts';
import { buildLevel } from './build-level.ts';
import { budgets } from './budgets.ts';
import { generateContent } from './generation/content.ts';
import { scripted } from './index.ts';
import { paintedPieces, startingLevel } from './level.ts';
import { exampleText, gameFrom, ice, levelOf } from './testing/games.ts';
import { legendTextExporter, readLevels } from './text.ts';

const { rules } = scripted;
const [sokoban, lights, pegs, template] = ['sokoban', 'lights', 'pegs', 'template'].map((name) =>
  exampleText(`${name}.game.js`),
);

const analyse = ({ level, context }, options = {}) => analyzeLevel(level, { effort: 'quick', ...options }, context);
const problemsOf = ({ level, context }) =>
  checkLevel(level, context).map(({ code, message }) => `${code}: ${english(message)}`);
const resultOf = ({ level, context }, game) => rules.outcome(finalState(rules, level, game, context))?.result;

describe('the solver', () => {
  it.each([
    ['ice', ice, ['S..#', '....', '#...', '..E.'], 2],
    ['the template', template, ['@.$', '.#.', 'E..'], 6],
    ['Sokoban', sokoban, ['######', '#@$ .#', '######'], 2],
    ['a game of taps', lights, ['OOo', 'OoO', 'oOO'], 2],
    ['a game of drags', pegs, ['oo.o.'], 2],
  ])('finds the shortest win of %s', (_, source, rows, length) => {
    const subject = levelOf(source, ...rows);
    const report = analyse(subject);
    expect(problemsOf(subject)).toEqual([]);
    expect(report).toMatchObject({ verdict: 'winnable', shortest: true });
    expect(report.replay.moves).toHaveLength(length);
    expect(resultOf(subject, report.replay)).toBe('won');
  });

  it('proves that there is no win', () => {
    expect(analyse(levelOf(ice, 'S..', '.E.', '...'))).toMatchObject({ verdict: 'unwinnable', states: 4 });
    expect(analyse(levelOf(sokoban, '#####', '#$ @#', '#  .#', '#####')).verdict).toBe('unwinnable');
  });

  it('shows where moves lead in a level that cannot be won', () => {
    const { reach } = analyse(levelOf(ice, 'S..', '.E.', '...'));
    expect(reach.reached.map(String).sort()).toEqual(['0,0', '0,2', '2,0', '2,2']);
    expect(reach.fatal).toEqual([]);
    expect(analyse(levelOf(sokoban, '######', '# $@.#', '######')).reach.fatal).toEqual([[1, 1]]);
  });

  it.each([
    ['its estimate', sokoban],
    ['no estimate', sokoban.replace('estimate(', 'unused(')],
  ])('finds any win past the budget for the shortest, with %s', (_, source) => {
    const subject = levelOf(source, '---------', '-@$---.--', '---------', '--$---.--', '---------');
    const { quick } = budgets;
    budgets.quick = { ...quick, breadth: 50, best: 20_000, work: 1000 };
    const report = analyse(subject);
    budgets.quick = quick;
    expect(report).toMatchObject({ verdict: 'winnable', shortest: false });
    expect(resultOf(subject, report.replay)).toBe('won');
  });

  it('says so when it cannot decide', () => {
    const endless = ice.replace(
      'return { x, y };\n  },\n  outcome: (',
      'return { x, y, n: ++globalThis.n };\n  },\n  outcome: (',
    );
    expect(analyse(levelOf(`globalThis.n = 0;${endless}`, 'S..', '.E.', '...')).verdict).toBe('unknown');
  });

  it('finds dead ends, and the pieces that no solution needs', () => {
    const { survey } = analyse(levelOf(sokoban, '#######', '#     #', '# @$. #', '#     #', '#######'));
    expect(survey.deadEnds.isExact).toBe(true);
    expect(survey.deadEnds.states).toBeGreaterThan(0);
    expect(analyse(levelOf(pegs, '.oo.o')).survey).toMatchObject({
      steps: [{ choices: 2, traps: 1 }, { traps: 0 }],
      trapCells: [[0, 0]],
    });
    expect(analyse(levelOf(ice, 'S..#', '....', '#...', '..E.')).spare).toEqual({
      isExact: true,
      spare: [{ piece: 'rock', x: 0, y: 2 }],
    });
  });

  it('rates a longer search as harder', () => {
    const easy = analyse(levelOf(sokoban, '#####', '#@$.#', '#####'));
    const harder = analyse(levelOf(sokoban, '#######', '#   ###', '# $  .#', '#@$  .#', '#   ###', '#######'));
    expect(easy.difficulty).toBeLessThan(harder.difficulty);
  });

  it('gives hints that lead to a win, and says when none is left', () => {
    const { level, context } = levelOf(pegs, '.oo...o');
    expect(rules.hint(rules.start(level, 1, context)).move).toBeNull();

    const room = levelOf(sokoban, '#######', '#   ###', '# $  .#', '#@$  .#', '#   ###', '#######');
    let state = rules.start(room.level, 1, room.context);
    while (!rules.outcome(state)) state = rules.play(state, rules.hint(state).move).state;
    expect(state).toMatchObject({ outcome: 'won', made: analyse(room).replay.moves });
  });
});

describe('a game of chance', () => {
  const thinIce = ice
    .replace('play({ x, y }, move, level) {', 'play({ x, y }, move, level, random) {')
    .replace(
      'return { x, y };\n  },\n  outcome: ({ x, y }, level) => (',
      "return { x, y, wet: random() < 0.5 };\n  },\n  outcome: ({ x, y, wet }, level) => (wet ? 'lost' : ",
    );

  it('gets a win rate and a winning replay, the same each time', () => {
    const subject = levelOf(thinIce, 'S.E');
    const report = analyse(subject, { runs: 200 });
    expect(report.bots.runs).toBe(200);
    expect(report.bots.wins / 200).toBeCloseTo(0.5, 0.7);
    expect(resultOf(subject, report.replay)).toBe('won');
    expect(analyse(subject, { runs: 200 })).toEqual(report);
    expect(scripted.analysis.fields(report, subject.level, subject.context)).toMatchObject({
      solution: null,
      shortest: false,
    });
  });

  it('is never proved unwinnable, and still gets a legal hint', () => {
    const subject = levelOf(thinIce, 'S..', '.E.', '...');
    expect(analyse(subject, { runs: 5 })).toMatchObject({ verdict: 'unknown', difficulty: 1 });
    const state = rules.start(subject.level, 3, subject.context);
    expect(rules.play(state, rules.hint(state).move)).not.toBeNull();
  });
});

describe('a faulty script', () => {
  it('is named with the line and the moves, in play and in analysis', () => {
    const subject = levelOf(
      ice.replace('const [dx', "if (x === 2 && move === 'down') nothing();\n const [dx"),
      'S..',
      '.E.',
      '...',
    );
    const message = "test.game.js, line 15: at move 2 (right, down): ReferenceError: 'nothing' is not defined";
    expect(() => resultOf(subject, { seed: 1, moves: ['right', 'down'] })).toThrow(message);
    expect(english(analyse(subject).summary)).toBe(message);
    expect(analyse(subject).verdict).toBe('invalid');
  });

  it.each([
    [
      'play({ x, y }, move, level) {',
      'play(state, move, level) { let { x, y } = state; state.x = 9;',
      /line 14.*read-only/,
    ],
    ['return { x, y };', 'return { x, y, seen: new Set() };', /"seen" is a Set/],
    ["{ piece: 'skater', ...state", "{ piece: 'skier', ...state", /view\[1\]\.piece/],
    ["? 'won' : null", "? 'won' : 'playing'", /outcome must return/],
    ['return null;', 'return;', /play returned nothing/],
  ])('is told what is wrong: %#', (right, wrong, message) => {
    expect(problemsOf(levelOf(ice.replace(right, wrong), 'S.E'))[0]).toMatch(message);
  });

  it.each([
    ["input: 'arrows',", '', 'input: a game with rules needs one'],
    ['view:', 'look:', 'also needs view'],
    ["E: ['exit']", "E: ['door']", 'legend["E"]: "door" is not a piece'],
    ["['skater'] },", "['skater', 'rock'] },", 'the piece "rock" is listed twice'],
    ["name: 'ice',", "name: 'ice', settings: { lives: { default: 0, min: 1 } },", 'settings.lives.default'],
  ])('is refused for its members: %#', (right, wrong, message) => {
    expect(() => gameFrom(ice.replace(right, wrong))).toThrow(message);
  });

  it('leaves a pack that opens and saves', () => {
    const { level, game } = levelOf(ice, 'S.E');
    const broken = { ...game, data: { ...game.data, script: scriptOf('ice.js', 'export default {') } };
    const pack = { ...createPack('Ice', [level]), definitions: [broken] };
    expect(textOf(readPack(writePack(pack)))).toBe(textOf(pack));
    expect(problemsOf({ level, context: pack })).toEqual([expect.stringMatching(/^script-error: ice\.js, line 1/)]);
  });
});

describe('levels', () => {
  it('keep and report the cells of a piece that is gone, whatever is painted beside it', () => {
    const { level, context } = levelOf(ice, 'S#E');
    const changed = gameFrom(ice.replace("'rock', 'exit'", "'exit'").replace("'#': ['rock'],", ''));
    const now = { ...context, definitions: [changed] };
    expect(checkLevel(level, now)).toMatchObject([{ severity: 'warning', code: 'unknown-piece', cells: [[1, 0]] }]);

    const edit = new LevelEdit(scripted, level);
    const [exit] = scripted.editing.brushes(level, { art: { ...artWithoutPixels, ...now } });
    exit.paint(edit, { x: 1, y: 0, width: 1, height: 1 });
    expect(
      paintedPieces(edit.level)
        .filter(({ x }) => x === 1)
        .map(({ piece }) => piece),
    ).toEqual(['rock', 'exit']);
  });

  it('merge, with two designers’ changes to the script', () => {
    const version = (source, row) => {
      const { level, game } = levelOf(source, row);
      const pack = { ...createPack('Ice', [{ ...level, uid: 'same' }]), definitions: [game] };
      return { name: 'ice.tilepack', bytes: writePack(pack) };
    };
    const [renamed, noted] = [(text) => text.replaceAll('steps', 'ways'), (text) => `${text}\n// The end.`];
    const sides = {
      base: version(ice, 'S...'),
      ours: version(renamed(ice), 'S#..'),
      theirs: version(noted(ice), 'S..E'),
    };
    const { pack, clashes } = mergeFiles(sides, kinds);
    expect(clashes).toEqual([]);
    expect(pack.definitions).toEqual([gameFrom(noted(renamed(ice)))]);
    expect(paintedPieces(pack.levels[0]).map(({ piece }) => piece)).toEqual(['skater', 'rock', 'exit']);
  });

  it('keep their own rules in a pack that has another version of the game, and count by its name', () => {
    const [ours, theirs] = [levelOf(ice, 'S.E'), levelOf(ice.replace("'won'", "'lost'"), 'S.E')];
    const packOf = ({ level, context }) => ({ ...createPack('', [{ ...level, id: 'ice-01' }]), ...context });
    const { pack } = joinPack(packOf(ours), packOf(theirs), kinds);
    expect(pack.levels.map((level) => analyse({ level, context: pack }).verdict)).toEqual(['winnable', 'unwinnable']);

    const game = gameFrom(pegs);
    const document = documentOf({ ...pack, definitions: [...pack.definitions, game] });
    expect(document.transact('', (edit) => addLevel(edit, { kind: scripted, name: '', ...startingLevel(game) }))).toBe(
      'pegs-01',
    );
  });

  it('of a script without rules are painted and exported, but not played', () => {
    const subject = levelOf(
      "export default { name: 'farm', layers: { crops: ['corn'] }, legend: { c: ['corn'] } };",
      'cc',
    );
    expect(problemsOf(subject)).toEqual([]);
    expect(english(whyNoGame(subject.level, subject.context))).toBe('Farm levels have no rules to play by.');
    expect(analyse(subject)).toMatchObject({ verdict: 'unknown', withoutGoal: true });
    expect(scripted.exportFields(subject.level, subject.context).pieces).toHaveLength(2);
  });

  it('come from a script’s generator, by seed', () => {
    const game = gameFrom(lights);
    const request = { width: 3, height: 3, settings: { diagonal: false }, difficulty: 0.5 };
    const content = generateContent(game, request, 7);
    expect(generateContent(game, request, 7)).toEqual(content);
    expect(generateContent(game, request, 8)).not.toEqual(content);
    const level = buildLevel(game, content, { width: 3, height: 3 });
    expect(analyse({ level, context: { tilesets: [], definitions: [game] } }).verdict).toBe('winnable');
  });
});

describe('text levels', () => {
  const game = gameFrom(sokoban);
  const summarise = (text) =>
    readLevels(text, game, 'set').levels.map(({ id, name, width, height, notes }) => [id, name, width, height, notes]);

  it.each(['\n', '\r\n', '\r'])('are named by the lines above them, with any line ending: %j', (ending) => {
    const text = ['; 1', '', ' ####', '#@$.#', '###', '', '; 2', "'Last'", '', '#@$.#', ''].join(ending);
    expect(summarise(text)).toEqual([
      ['set-1', '1', 5, 3, ''],
      ['set-2', '2 Last', 5, 1, ''],
    ]);
  });

  it('take the fields under them, as .sok files have it', () => {
    expect(summarise('#@$.#\nTitle: One\nAuthor: Me\n\n#@-$.#\nTitle: Two\n')).toEqual([
      ['set-1', 'One', 5, 1, 'Author: Me'],
      ['set-2', 'Two', 6, 1, ''],
    ]);
  });

  it('warn of a row with a stray character, and refuse a text without levels', () => {
    expect(readLevels('#####\n#@X.#\n#####', game, 'a').notes.map(english)).toEqual([
      expect.stringContaining('Line 2'),
    ]);
    expect(() => readLevels('Hello', game, 'a')).toThrow('there is no level');
  });

  it('are written so that they read back', () => {
    const { level, context } = levelOf(sokoban, '#+*$#', '-----', '#$ .#');
    const [file] = legendTextExporter.files({ pack: { ...createPack('', [level]), ...context } });
    expect(paintedPieces(readLevels(new TextDecoder().decode(file.bytes()), game, 'a').levels[0])).toEqual(
      paintedPieces(level),
    );
  });
});

it('uses the seed only if the script calls random, and then for the rest of the game', () => {
  const usesSeed = (source) => {
    const { level, context } = levelOf(source, 'S..', '..E');
    const first = rules.start(level, 1, context);
    return [first, rules.play(first, 'right').state].map(rules.usesSeed);
  };
  expect(usesSeed(ice)).toEqual([false, false]);
  expect(usesSeed(ice.replace('start(level) {', 'start(level, random) { random();'))).toEqual([true, true]);
  expect(usesSeed(ice.replace('move, level) {', 'move, level, random) { random();'))).toEqual([true, true]);
});
