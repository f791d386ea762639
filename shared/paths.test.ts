import fc from 'fast-check';
import { posix, win32 } from 'node:path';
import { expect, it } from 'vitest';
import { dirname, isAbsolute, join, normalize, parse, relative, resolve } from './paths.ts';

const names = fc.array(fc.constantFrom('art', 'Art', 'a b', '关卡', 'x.png', '..', '.'), { maxLength: 4 });
const under = (roots, separator) =>
  fc.tuple(fc.constantFrom(...roots), names).map(([root, rest]) => root + rest.join(separator));
const slashed = (path) => path.replaceAll('\\', '/');

it.each([
  ['Windows', win32, ['C:\\', 'E:\\', '\\\\nas\\art\\', '\\\\nas\\maps\\'], ['', '\\']],
  ['Linux and macOS', posix, ['/'], ['']],
])('agrees with Node on the paths of %s', (_, node, roots, partialRoots) => {
  const absolute = under(roots, node.sep);
  fc.assert(
    fc.property(absolute, absolute, under([...roots, ...partialRoots], node.sep), (folder, path, reference) => {
      expect(resolve(folder, reference)).toBe(slashed(node.resolve(folder, reference)));
      expect(join(folder, '..', 'a')).toBe(slashed(node.join(folder, '..', 'a')));
      expect(dirname(path)).toBe(slashed(node.dirname(node.resolve(path))));
      expect(isAbsolute(reference)).toBe(node.isAbsolute(reference));
      const sameRoot = node.parse(folder).root === node.parse(path).root;
      expect(relative(folder, path)).toBe(slashed(sameRoot ? node.relative(folder, path) : node.resolve(path)));
    }),
    { numRuns: 500 },
  );
});

it('keeps shares, drive roots and relative paths', () => {
  expect(normalize('\\\\nas\\art')).toBe('//nas/art/');
  expect(dirname('e:\\map.tmx')).toBe('E:/');
  expect(resolve('//nas/art/maps', '../../../sheet.png')).toBe('//nas/art/sheet.png');
  expect(relative('//NAS/Art/maps', '//nas/art/sheet.png')).toBe('../sheet.png');
  expect(resolve(dirname('map.tmx'), '../sheet.png')).toBe('../sheet.png');
  expect(parse('C:\\a.b\\level.1.csv')).toEqual({ base: 'level.1.csv', name: 'level.1', ext: '.csv' });
});
