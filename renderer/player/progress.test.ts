import { describe, expect, it } from 'vitest';
import { levelToContinue, Progress, unlockedCount } from './progress.ts';
import { createStorage } from './testing/storage.ts';

const levels = ['a', 'b', 'c'].map((id) => ({ id, fingerprint: '1' }));
const open = (storage, build = levels, name = 'Game') => new Progress(name, build, () => storage);
const winsOf = (progress) => Object.fromEntries(progress.store.getState().wins);
const won = (stars?) => ({ result: 'won', stars });

describe('progress', () => {
  it('keeps the best stars of wins, and of a loss only that it ended', () => {
    const storage = createStorage();
    const progress = open(storage);
    for (const stars of [1, 3, 2]) progress.recordOutcome('a', won(stars));
    progress.recordOutcome('b', won());
    progress.recordOutcome('c', { result: 'lost' });
    expect(winsOf(open(storage))).toEqual({ a: 3, b: 0 });
    expect([open(storage).hasFinished(levels[2]), open(createStorage()).hasFinished(levels[2])]).toEqual([true, false]);
  });

  it('does not count a win for a level that has changed, nor lose it in the old build', () => {
    const storage = createStorage();
    for (const id of ['a', 'b']) open(storage).recordOutcome(id, won(2));
    const rebuilt = open(storage, levels.with(0, { id: 'a', fingerprint: '2' }));
    expect(winsOf(rebuilt)).toEqual({ b: 2 });
    rebuilt.recordOutcome('a', won(1));
    expect([winsOf(rebuilt).a, winsOf(open(storage)).a]).toEqual([1, 2]);
  });

  it('keeps the wins of two tabs', () => {
    const storage = createStorage();
    const [first, second] = [open(storage), open(storage)];
    first.recordOutcome('a', won(3));
    second.recordOutcome('b', won(1));
    second.recordOutcome('a', won(1));
    first.refresh();
    expect([winsOf(first), winsOf(second)]).toEqual(Array(2).fill({ a: 3, b: 1 }));
  });

  it('says at once that storage is refused, and still remembers while the page is open', () => {
    const progress = new Progress('Game', levels, () => {
      throw new Error('Access denied');
    });
    expect(progress.store.getState().isSaved).toBe(false);
    progress.recordOutcome('a', won(2));
    expect(winsOf(progress)).toEqual({ a: 2 });
    progress.reset();
    expect(progress.store.getState()).toMatchObject({ wins: new Map(), isSaved: false });
  });

  it('saves a refused win when there is room again', () => {
    const storage = createStorage();
    const progress = open(storage);
    storage.isFull = true;
    progress.recordOutcome('a', won(2));
    expect(progress.store.getState().isSaved).toBe(false);
    storage.isFull = false;
    progress.recordLeaving('b');
    expect([progress.store.getState().isSaved, winsOf(open(storage))]).toEqual([true, { a: 2 }]);
  });

  it('resets one pack only', () => {
    const storage = createStorage();
    const [game, other] = [open(storage), open(storage, levels, 'Game":x')];
    for (const progress of [game, other]) progress.recordOutcome('a', won(1));
    game.reset();
    other.refresh();
    expect([winsOf(game), winsOf(other)]).toEqual([{}, { a: 1 }]);
  });

  it('takes over the wins that a page of version 0.1 stored, for one version of each level', () => {
    const storage = createStorage();
    storage.setItem('tilewright:Game', '[["a",2],["b",null],["gone",3]]');
    expect(winsOf(open(storage))).toEqual({ a: 2, b: 0 });
    expect(winsOf(open(storage, levels.with(0, { id: 'a', fingerprint: '2' })))).toEqual({ b: 0 });
    expect(storage.getItem('tilewright:Game')).toContain('gone');
    open(storage).reset();
    expect(winsOf(open(storage))).toEqual({});
  });

  it('unlocks the level after the last win, and passes one that cannot be played', () => {
    const count = (won, broken = '') =>
      unlockedCount(levels, new Map([...won].map((id) => [id, 0])), ({ id }) => !broken.includes(id));
    expect([count(''), count('a'), count('b'), count('abc'), count('', 'a'), count('a', 'bc')]).toEqual([
      1, 2, 3, 3, 2, 3,
    ]);
  });

  it('continues past a level that was left, and comes back to it last', () => {
    const progress = open(createStorage());
    const next = () => levelToContinue(levels, progress.store.getState())?.id;
    expect(next()).toBe('a');
    progress.recordLeaving('a');
    expect(next()).toBe('b');
    for (const id of ['b', 'c']) progress.recordOutcome(id, won());
    expect(next()).toBe('a');
    progress.recordOutcome('a', won());
    expect(next()).toBeUndefined();
  });
});
