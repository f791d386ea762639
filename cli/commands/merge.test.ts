import { describe, expect, test } from 'vitest';
import { repositoryIn, styles } from '../../shared/pack/merge/testing/git.ts';
import { add, all, opened, paint, setRules, textsOf, threeLevels } from '../../shared/pack/merge/testing/versions.ts';
import { textOf } from '../../shared/testing/packs.ts';
import { useCommand } from '../testing/command.ts';

const { path, read, write, run, list, shellWords } = useCommand();

const base = { ...threeLevels(), images: [{ id: 'logo', path: '../art/logo.png' }] };
const addAs = (name) => (edit) => add(edit, { name });
const limitTo = (moveLimit) => setRules('002', { moveLimit });

function branched(texts) {
  const repository = repositoryIn(path(''));
  repository.branch(texts);
  return repository;
}

function useDriver({ git }) {
  write('.gitattributes', '*.tilepack merge=tilewright\n');
  git('config', 'merge.tilewright.driver', `${shellWords()} merge %O %A %B`);
}

describe('as the merge driver', () => {
  test('lets git commit two new levels and two strokes in one row', () => {
    const repository = branched(
      textsOf(base, all(addAs('Cave'), paint('001', 'mask', [3, 4])), all(addAs('Lake'), paint('001', 'mask', [5, 4]))),
    );
    useDriver(repository);
    const { isClean, stdout, text } = repository.merge();
    expect(isClean).toBe(true);
    expect(stdout).toContain('“Lake” is now "004-2"');
    expect(text).toContain('"###.#.###"');
    expect(opened(text)).toMatchObject({ ids: ['001', '002', '003', '004', '004-2'], images: base.images, notes: [] });
  });

  test('stops git at a clash, with both versions in a pack that opens', () => {
    const repository = branched(textsOf(base, limitTo(5), limitTo(6)));
    useDriver(repository);
    const { isClean, stdout, text } = repository.merge();
    expect(isClean).toBe(false);
    expect(stdout).toContain('Level "002": Both sides changed: Move limit.');
    expect(opened(text)).toMatchObject({ ids: ['001', '002', '002-theirs', '003'], notes: [] });
    expect(run('check game.tilepack').stdout).toMatch(/002-theirs: warning: .*unsettled-clash/);
    expect(run('merge game.tilepack')).toMatchObject({ status: 1, stdout: expect.stringContaining('"002-theirs"') });
    expect(read('game.tilepack')).toBe(text);
  });

  test('merges a file that both branches added', () => {
    const repository = branched({ ...textsOf(base, addAs('Cave'), addAs('Lake')), base: undefined });
    useDriver(repository);
    const { isClean, text } = repository.merge();
    expect([isClean, opened(text).ids]).toEqual([true, ['001', '002', '003', '004', '004-2']]);
  });

  test('redoes a merge that git left with marks', () => {
    const repository = branched(textsOf(base, paint('001', 'mask', [3, 4]), paint('001', 'mask', [5, 4])));
    expect(repository.merge().isClean).toBe(false);
    useDriver(repository);
    repository.git('checkout', '--merge', 'game.tilepack');
    expect(read('game.tilepack')).toContain('"###.#.###"');
  });

  test('leaves ours alone if a side cannot be read', () => {
    for (const name of ['base', 'ours']) write(name, textOf(base));
    write('theirs', '{"format": 1');
    expect(run('merge base ours theirs')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: theirs: line 1/),
    });
    expect(run('merge base ours')).toMatchObject({ status: 2, stderr: expect.stringContaining('three versions') });
    expect(read('ours')).toBe(textOf(base));
  });
});

describe('on one pack', () => {
  test.each(styles)('mends conflict marks of the %s style in place', (style) => {
    branched(textsOf(base, addAs('Cave'), addAs('Lake'))).merge(style);
    expect(run('merge game.tilepack')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('5 levels, nothing left to choose'),
    });
    expect(opened(read('game.tilepack'))).toMatchObject({
      ids: ['001', '002', '003', '004', '004-2'],
      images: base.images,
      notes: [],
    });
    expect(list()).toEqual(['.git', 'game.tilepack']);
  });

  test('names what clashed and exits 1; the other commands only warn', () => {
    const { text } = branched(textsOf({ ...base, images: [] }, limitTo(5), limitTo(6))).merge();
    const warned = { status: 0, stderr: expect.stringMatching(/conflict marks[^]*"002-theirs"/) };
    expect(run('check game.tilepack')).toMatchObject(warned);
    expect(run('export game.tilepack --format csv -o out')).toMatchObject(warned);
    expect(run('import game.tilepack -o copy.tilepack')).toMatchObject(warned);
    expect(read('game.tilepack')).toBe(text);
    expect(run('merge game.tilepack')).toMatchObject({ status: 1, stdout: expect.stringContaining('"002-theirs"') });
    expect(opened(read('game.tilepack')).ids).toEqual(['001', '002', '002-theirs', '003']);
  });

  test('renames a repeated id, and then leaves the pack as it is', () => {
    write('game.tilepack', textOf(base).replace('"id": "003"', '"id": "001"'));
    expect(run('merge game.tilepack')).toMatchObject({ status: 0, stdout: expect.stringContaining('is now "001-2"') });
    const unusual = JSON.stringify(JSON.parse(read('game.tilepack')));
    write('game.tilepack', unusual);
    expect(run('merge game.tilepack')).toMatchObject({ status: 0, stdout: expect.stringContaining('left as it is') });
    expect(read('game.tilepack')).toBe(unusual);
  });
});
