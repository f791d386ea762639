import { describe, expect, it } from 'vitest';
import { boundsOf, forEachCell, grow, contains } from '../grid/rect.ts';
import { contextOf } from '../pack/context.ts';
import { LevelEdit } from '../pack/level-edit.ts';
import { createLevel } from '../pack/level.ts';
import { reframed } from '../pack/reframe.ts';
import { highestValue } from '../pack/rows.ts';
import { Random } from '../random.ts';
import { artWithoutPixels, samplePack, contentOf } from '../testing/packs.ts';
import { randomStroke } from '../testing/random-edits.ts';
import { analyzeLevel, checkLevel } from './analyze.ts';
import { contextIn } from './linked-levels.ts';
import { kinds, kindOf } from './registry.ts';
import { finalState, gameOf, playMove, startSession, undo } from './session.ts';

const pack = samplePack();
const samples = pack.levels;
const context = contextOf(pack);
const art = { ...artWithoutPixels, ...context };

/** Every state of a game of random legal moves. */
function playOut({ rules }, level, seed, most = 25) {
  const random = Random.seeded(seed);
  const game = { seed, moves: [] };
  const states = [rules.start(level, seed, contextIn(pack, level))];
  while (game.moves.length < most && !rules.outcome(states.at(-1))) {
    const move = random.pick(rules.moves(states.at(-1)));
    game.moves.push(move);
    states.push(rules.play(states.at(-1), move).state);
  }
  return { game, states };
}

const snapshot = (state) => structuredClone(state);

it('has a sample pack of at least 20 levels', () => {
  expect(samples.length).toBeGreaterThanOrEqual(20);
});

describe.each(kinds)('the $name kind', (kind) => {
  const { rules } = kind;
  const levels = samples.filter((level) => level.kind === kind.name);

  it('has sample levels without problems', () => {
    expect(levels.length).toBeGreaterThan(0);
    expect(levels.flatMap((level) => checkLevel(level, contextIn(pack, level)))).toEqual([]);
  });

  it('plays the same game from the same seed and moves, also after a trip through JSON', () => {
    for (const level of levels) {
      const { game, states } = playOut(kind, level, 11);
      expect(finalState(rules, level, JSON.parse(JSON.stringify(game)), contextIn(pack, level))).toEqual(states.at(-1));
    }
  });

  it('never changes the level or an earlier state', () => {
    for (const level of levels) {
      const before = contentOf(level);
      const { game } = playOut(kind, level, 12, 8);
      let state = rules.start(level, game.seed, contextIn(pack, level));
      for (const move of game.moves) {
        const kept = snapshot(state);
        const next = rules.play(state, move).state;
        expect(snapshot(state)).toEqual(kept);
        expect(rules.play(state, move).state).toEqual(next);
        state = next;
      }
      expect(contentOf(level)).toBe(before);
    }
  });

  it('undoes to the opening state', () => {
    for (const level of levels) {
      const { game, states } = playOut(kind, level, 13, 10);
      let session = game.moves.reduce(
        (sofar, move) => playMove(sofar, move),
        startSession(rules, level, contextIn(pack, level), game.seed),
      );
      expect(gameOf(session)).toEqual(game);
      for (let step = 0; step < game.moves.length; step++) session = undo(session);
      expect(session.state).toEqual(states[0]);
    }
  });

  it('hints at a legal move, with a reason', () => {
    const { states } = playOut(kind, levels[0], 14, 1);
    const state = states.findLast((candidate) => !rules.outcome(candidate));
    const hint = rules.hint(state);
    expect(hint.explanation).not.toBe('');
    if (hint.move !== null) expect(rules.play(state, hint.move)).not.toBeNull();
  });

  it('calls a level winnable only with a replay that wins, and refuses moves after it', () => {
    const reports = levels.map((level) => analyzeLevel(level, { effort: 'quick', runs: 10 }, contextIn(pack, level)));
    expect(reports.map(({ verdict }) => verdict)).toContain('winnable');
    reports.forEach(({ verdict, replay }, index) => {
      expect(['winnable', 'unknown']).toContain(verdict);
      if (verdict !== 'winnable') return;
      const end = finalState(rules, levels[index], replay, contextIn(pack, levels[index]));
      expect(rules.outcome(end).result).toBe('won');
      expect(rules.play(end, replay.moves.at(-1))).toBeNull();
    });
  });

  it('analyses with a single run, takes an undefined option as its default, and refuses no runs', () => {
    const [level] = levels;
    const report = analyzeLevel(level, { effort: 'quick', runs: 1, seed: undefined }, context);
    expect(report).toEqual(analyzeLevel(level, { effort: 'quick', runs: 1, seed: level.seed }, context));
    expect(() => analyzeLevel(level, { runs: 0 }, context)).toThrow(/^runs: /);
  });

  it('gives the same report whatever order its jobs run in', () => {
    const [level] = levels;
    const options = { seed: 5, effort: 'quick' };
    const parts = kind.analysis
      .plan(level, options, context)
      .toReversed()
      .map((job) => snapshot(kind.analysis.run(snapshot(level), snapshot(job), context)));
    expect(kind.analysis.report(level, parts.toReversed(), options, context)).toEqual(
      analyzeLevel(level, options, context),
    );
  });

  it('changes its picture only within one cell of what a stroke marks dirty', () => {
    const random = Random.seeded(15);
    const picture = (level) => {
      const { bounds, layers } = kind.scene(level, art, 'finished');
      const cells = new Map();
      forEachCell(bounds, (x, y) => {
        cells.set(`${x} ${y}`, layers.map((layer) => layer.keyAt(x, y) && layer.tile(layer.keyAt(x, y)).name).join());
      });
      return cells;
    };
    for (let round = 0; round < 60; round++) {
      const edit = new LevelEdit(kind, reframed(kindOf(random.pick(levels)), random.pick(levels)));
      const before = picture(edit.level);
      randomStroke(edit, random, kind.identify && art);
      // New settings redraw everything.
      if (edit.level.settings !== edit.original.settings) continue;
      const dirty = edit.takeDirty().map((area) => grow(area, 1));
      const missed = [...picture(edit.level)].filter(
        ([cell, look]) =>
          look !== before.get(cell) && !dirty.some((area) => contains(area, ...cell.split(' ').map(Number))),
      );
      expect(missed).toEqual([]);
    }
  });

  it('checks, draws and exports whatever its planes can hold, and plays it if there is no error', () => {
    const random = Random.seeded(16);
    for (let round = 0; round < 150; round++) {
      const side = (name) => Math.min(kind.size.max[name], kind.size.min[name] + random.below(7));
      const level = createLevel(kind, {
        width: side('width'),
        height: side('height'),
        settings: random.pick(levels).settings,
      });
      for (const spec of kind
        .planes(level.settings)
        .filter(({ values, optional }) => values !== 'tiles' && !optional)) {
        const density = spec.name === 'mask' ? 0.9 : random.fraction() ** 4;
        const { cells } = level.planes[spec.name];
        cells.forEach(
          (_, index) => random.fraction() < density && (cells[index] = 1 + random.below(highestValue(spec))),
        );
      }
      const problems = checkLevel(level, context);
      for (const [x, y] of problems.flatMap(({ cells }) => cells)) expect(contains(boundsOf(level), x, y)).toBe(true);
      for (const look of ['raw', 'finished']) {
        const { bounds, layers } = kind.scene(level, art, look);
        for (const layer of layers) forEachCell(bounds, (x, y) => layer.keyAt(x, y) && layer.tile(layer.keyAt(x, y)));
      }
      expect(() => JSON.stringify(kind.exportFields(level, context))).not.toThrow();
      if (problems.every(({ severity }) => severity !== 'error'))
        expect(playOut(kind, level, round, 5).states.at(-1)).toBeDefined();
    }
  });
});
