import { describe, expect, it } from 'vitest';
import * as library from '../../index.ts';
import { changeObjects } from '../../map/editing/objects.ts';
import { reshapedGrid } from '../../map/grids.ts';
import { placeMap } from '../../map/worlds/editing.ts';
import { boxInWorld } from '../../map/worlds/model.ts';
import { english } from '../../messages.ts';
import { removeLevels } from '../../pack/level-list.ts';
import { edited, setRules } from '../../pack/merge/testing/versions.ts';
import { Random } from '../../random.ts';
import { runAnalyses } from '../analysis-runner.ts';
import { performStep } from '../analysis-steps.ts';
import { analyzeLevel, checkInPack, checkLevel } from '../analyze.ts';
import { contextIn, firstLevels, linkedLevels } from '../linked-levels.ts';
import { writePack } from '../pack-file.ts';
import { finalState } from '../session.ts';
import { terrainRules as rules } from './play/rules.ts';
import { village, worldOf } from './testing/worlds.ts';

const step = (x, y) => ({ type: 'step', x, y });
const walk = (x, y) => ({ type: 'walk', x, y });
const levelOf = (pack, id) => pack.levels.find((level) => level.id === id) ?? pack.levels[0];
const after = (pack, moves, id?) =>
  finalState(rules, levelOf(pack, id), { seed: 1, moves }, contextIn(pack, levelOf(pack, id)));
const where = (state) => state && `${state.level} ${state.unit.x},${state.unit.y}`;
const reportOf = (pack, id?) => analyzeLevel(levelOf(pack, id), {}, contextIn(pack, levelOf(pack, id)));
const problemsOf = (pack) =>
  pack.levels.flatMap((level) =>
    [...checkLevel(level, contextIn(pack, level)), ...checkInPack(level, pack)].map(
      ({ code }) => `${level.id} ${code}`,
    ),
  );

describe('a unit', () => {
  it('goes through a door in a wall, and back', () => {
    expect(where(after(village(), [step(0, -1)]))).toBe('cottage 1,1');
    expect(where(after(village(), [step(0, -1), step(0, -1), step(0, 1)]))).toBe('village 1,0');
    expect(where(after(village(), [walk(1, 0), walk(1, 1)]))).toBe('village 1,0');
  });

  it('opens a locked door only with its key', () => {
    expect(after(village(), [walk(3, 0)])).toBeNull();
    expect(after(village(), [walk(3, 1), step(0, -1)])).toBeNull();
    const end = after(village(), [walk(1, 0), walk(0, 0), walk(1, 1), walk(3, 0), walk(1, 0)]);
    expect([where(end), rules.outcome(end).result, end.steps]).toEqual(['hall 1,0', 'won', 10]);
  });

  it('walks round a door that it was not sent to, and through a gate that it has the key of', () => {
    const pack = worldOf({ a: ['S1.', '...'], b: ['2.'] }, { to: { 1: '2', 2: '1' } });
    expect(where(after(pack, [walk(2, 0)]))).toBe('a 2,0');
    const gated = worldOf({ a: ['kS1G'] }, { locks: { 1: 'k' } });
    expect(after(gated, [walk(3, 0)])).toBeNull();
    expect(rules.outcome(after(gated, [walk(0, 0), walk(3, 0)])).result).toBe('won');
    expect(problemsOf(gated)).toEqual([]);
  });

  it('goes through any cell of a wide door, and walks along it without leaving', () => {
    const widen = (object) => (object.uid === '1' ? { ...object, width: 96 } : object);
    const maps = worldOf({ a: ['1##', '..S'], b: ['2', '.'] }, { to: { 1: '2', 2: '1' } });
    const pack = edited(maps, (edit) => edit.level('a', (level) => changeObjects(level, widen)));
    expect(where(after(pack, [step(0, -1)]))).toBe('b 0,0');
    expect(where(after(pack, [step(0, -1), walk(0, 0), step(-1, 0)]))).toBe('a 0,0');
    expect(where(after(pack, [step(0, -1), walk(0, 0), walk(0, 0)]))).toBe('b 0,0');
  });

  it('crosses an edge by a step or a walk, but not into a wall, a gap or another floor', () => {
    expect(where(after(village(), [walk(4, 1), step(1, 0)]))).toBe('wood 0,1');
    const far = after(village(), [walk(7, 1)]);
    expect([where(far), far.resources, far.steps]).toEqual(['wood 2,1', [], 6]);
    for (const wood of [
      [5, 1],
      [6, 0],
      [5, 0, 1],
    ]) {
      expect(after(village({ at: { village: [0, 0], wood } }), [walk(4, 1), step(1, 0)])).toBeNull();
    }
  });

  it('lands on the first cell of a neighbour with smaller cells', () => {
    const maps = worldOf({ a: ['S'], b: ['..', '..', '..', '..'] }, { at: { a: [0, 0], b: [1, 0] } });
    const pack = edited(maps, setRules('b', { cell: { width: 8, height: 8 } }));
    expect(where(after(pack, [step(1, 0)]))).toBe('b 0,2');
  });

  it('crosses between isometric maps whose diamonds meet', () => {
    const pack = edited(worldOf({ a: ['.S', '..'], b: ['..', '..'] }), (edit) => {
      for (const { id, settings } of edit.pack.levels)
        setRules(id, { cell: { width: 64, height: 32 }, grid: reshapedGrid(settings, 'isometric') })(edit);
      const { width, height } = boxInWorld(edit.pack.levels[0]);
      placeMap(edit, 'a', { world: 'land', x: 0, y: 0 });
      placeMap(edit, 'b', { world: 'land', x: width / 2, y: height / 2 });
    });
    expect(where(after(pack, [step(1, 0)]))).toBe('b 0,0');
    expect(problemsOf(pack)).toEqual([]);
  });

  it('begins at the world’s start on a map without one', () => {
    expect(where(after(village(), [], 'hall'))).toBe('village 1,1');
    expect(firstLevels(village()).map(({ id }) => id)).toEqual(['village']);
  });

  it('is led to the key and then to the goal by hints', () => {
    const said = [];
    let state = after(village(), []);
    while (!rules.outcome(state)) {
      const { move, explanation } = rules.hint(state);
      said.push(english(explanation).split(/[,:]/)[0]);
      state = rules.play(state, move).state;
    }
    expect(said).toEqual([
      'Go through 1',
      'Fetch a',
      'Go through 3',
      'Go through 2',
      'Goal 1 is the cheapest to reach',
    ]);
    expect(rules.outcome(state).result).toBe('won');
  });
});

describe('checks', () => {
  it('find nothing in a sound world', () => expect(problemsOf(village())).toEqual([]));

  it.each([
    [
      'a door without a destination',
      { to: { 1: '3', 3: '1', 2: '4' } },
      ['village one-way-door', 'hall door-leads-nowhere'],
    ],
    ['a key behind its own lock', { locks: { 1: 'a' } }, ['cottage unreachable-map', 'cottage key-behind-lock']],
    [
      'a lock that is no key',
      { locks: { 1: '2' } },
      ['village missing-key', 'cottage unreachable-map', 'cottage unreachable-marker'],
    ],
    [
      'a map that nothing joins',
      { at: { village: [0, 0], wood: [9, 0] } },
      ['wood unreachable-map', 'wood unreachable-marker'],
    ],
    [
      'maps that overlap',
      { at: { village: [0, 0], wood: [5, 0], cottage: [0, -4], hall: [2, -4] } },
      ['cottage maps-overlap', 'hall maps-overlap'],
    ],
  ])('find %s', (_, changes, expected) => expect(problemsOf(village(changes))).toEqual(expected));

  it('say once that a door’s map is gone', () => {
    expect(problemsOf(edited(village(), (edit) => removeLevels(edit, ['hall'])))).toEqual([
      'village door-leads-nowhere',
    ]);
  });

  it('find two keys behind each other’s locks, a walled-in door, and goals without any start', () => {
    expect(problemsOf(worldOf({ m: ['a1S2b'] }, { locks: { 1: 'b', 2: 'a' } }))).toEqual([
      'm key-behind-lock',
      'm key-behind-lock',
    ]);
    expect(problemsOf(worldOf({ m: ['S2#1'] }, { to: { 1: '2', 2: '1' } }))).toEqual([
      'm one-way-door',
      'm door-blocked',
    ]);
    expect(problemsOf(worldOf({ a: ['.1'], b: ['2G'] }, { to: { 1: '2', 2: '1' } }))).toEqual(['b no-start']);
  });

  it('leave maps of one world apart that each have a start and do not touch', () => {
    const pack = worldOf({ a: ['SG'], b: ['SG'] }, { at: { a: [0, 0], b: [3, 0] } });
    expect([linkedLevels(pack, pack.levels[0]), problemsOf(pack)]).toEqual([undefined, []]);
  });
});

describe('analysis', () => {
  it('gives every map the verdict of the whole game, with its route', () => {
    for (const id of ['village', 'hall']) {
      const { verdict, replay, world } = reportOf(village(), id);
      expect([verdict, rules.outcome(after(village(), replay.moves, id)).result]).toEqual(['winnable', 'won']);
      expect(world.stops.map(({ marker, map }) => `${marker.name} in ${map}`)).toEqual([
        'a in cottage',
        'Goal 1 in hall',
      ]);
    }
  });

  it('names the key that makes a goal unreachable', () => {
    const { verdict, summary } = reportOf(village({ locks: { 1: 'a', 2: 'a' } }));
    expect([verdict, english(summary)]).toEqual([
      'unwinnable',
      'No way leads from Start 1 in village to Goal 1 in hall. a lies behind a door that it unlocks.',
    ]);
  });

  it('takes one-way doors in the only order that wins', () => {
    const maps = { top: ['1S.2'], pit: ['3G'], ledge: ['4G5'] };
    expect(reportOf(worldOf(maps, { to: { 1: '3', 2: '4', 5: '3' } })).world.stops.map(({ map }) => map)).toEqual([
      'ledge',
      'pit',
    ]);
    expect(reportOf(worldOf(maps, { to: { 1: '3', 2: '4' } })).verdict).toBe('unwinnable');
  });

  /** Tries every step from every state. */
  function canBeWon(opening) {
    const states = new Map([['', opening]]);
    for (const state of states.values()) {
      if (rules.outcome(state)?.result === 'won') return true;
      for (const move of rules.moves(state)) {
        const next = rules.play(state, move).state;
        const name = [where(next), ...[...next.goals, ...next.keys].map(({ level, uid }) => level + uid)].join();
        if (!states.has(name)) states.set(name, next);
      }
    }
    return false;
  }

  it('agrees with a search of every move, on random worlds', () => {
    const random = Random.seeded(5);
    const verdicts = { winnable: 0, unwinnable: 0 };
    for (let round = 0; round < 100; round++) {
      const cells = random.shuffle([...'SGGab123456#######'.padEnd(36, '.')]).join('');
      const [a, b, c] = [0, 12, 24].map((first) => [0, 4, 8].map((row) => cells.slice(first + row, first + row + 4)));
      const some = (share, choices) =>
        Object.fromEntries(
          [...'123456'].filter(() => random.fraction() < share).map((door) => [door, random.pick([...choices])]),
        );
      const at = { a: [0, 0], b: [4 + random.below(2), random.below(3)], c: [random.below(3), -3 - random.below(2)] };
      const pack = worldOf({ a, b, c }, { to: some(0.7, '123456'), locks: some(0.3, 'ab'), at });
      const { id } = pack.levels.find(({ markers }) => markers.some(({ type }) => type === 'start'));
      const { verdict, replay } = reportOf(pack, id);
      expect(verdict, `round ${round}`).toBe(canBeWon(after(pack, [], id)) ? 'winnable' : 'unwinnable');
      if (replay) expect(rules.outcome(after(pack, replay.moves, id)).result).toBe('won');
      verdicts[verdict]++;
    }
    expect(Math.min(verdicts.winnable, verdicts.unwinnable)).toBeGreaterThan(15);
  });
});

it('a program plays and analyses a world with the calls that it uses for one map', () => {
  const pack = library.readPack(writePack(village()));
  const hall = levelOf(pack, 'hall');
  const { verdict, replay } = library.analyzeLevel(hall);
  expect([verdict, library.checkLevel(hall, pack)]).toEqual(['winnable', []]);
  expect(library.terrain.rules.outcome(library.finalState(library.terrain.rules, hall, replay)).result).toBe('won');
  levelOf(pack, 'cottage').planes.walls.cells[1] = 1;
  expect(library.analyzeLevel(hall, {}, pack).verdict).toBe('unwinnable');
});

it('solves a world once for all of its maps, with the reports that each would get alone', async () => {
  const pack = village();
  const steps = [];
  const perform = async (step) => (steps.push(step), performStep(structuredClone(step)));
  const requests = pack.levels.toReversed().map((level) => ({ level, context: contextIn(pack, level) }));
  const reports = await runAnalyses(requests, { size: 2, perform });

  expect(steps).toHaveLength(1);
  expect(reports).toEqual(requests.map(({ level }) => reportOf(structuredClone(pack), level.id)));
  expect(new Set(reports.map(({ replay }) => replay.moves)).size).toBe(1);
});
