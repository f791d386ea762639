import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../errors.ts';
import { gridToRows } from '../../grid/grid.ts';
import { maskOf } from '../../puzzles/board/mask.ts';
import { inWords } from '../../testing/words.ts';
import { encodeText } from '../../text.ts';
import { ldtkImporter } from './index.ts';

const walls = { __identifier: 'Walls', __type: 'IntGrid', __cWid: 3, __cHei: 2, intGridCsv: [0, 1, 1, 1, 0, 0] };
const cave = (...layerInstances) => ({ identifier: 'Cave', layerInstances });
const json = (value) => encodeText(JSON.stringify(value));
const read = (project, source = {}) => ldtkImporter.read({ path: '/game/world.ldtk', bytes: json(project), ...source });

describe('the LDtk importer', () => {
  it.each([undefined, 'link', 'mines'])('makes a mask of an IntGrid layer for the kind %s', (kind) => {
    const { levels, notes } = read({ levels: [cave(walls)] }, { kind });
    expect(levels).toMatchObject([{ id: 'world', name: 'Cave', kind: kind ?? 'match3' }]);
    expect(gridToRows(maskOf(levels[0]))).toEqual([
      [0, 1, 1],
      [1, 0, 0],
    ]);
    expect(notes).toEqual([]);
  });

  it('keeps the levels of several worlds and layers apart', () => {
    const worlds = [
      { identifier: 'Day', levels: [cave(walls, { ...walls, __identifier: 'Water' })] },
      { identifier: 'Night', levels: [cave(walls)] },
    ];
    expect(read({ levels: [], worlds }).levels.map(({ id }) => id)).toEqual([
      'Day-Cave-Walls',
      'Day-Cave-Water',
      'Night-Cave',
    ]);
  });

  it('follows a level to its own file', () => {
    const files = { '/game/world/Cave.ldtkl': json(cave(walls)) };
    const entry = { identifier: 'Cave', layerInstances: null, externalRelPath: 'world/Cave.ldtkl' };
    expect(read({ levels: [entry] }, { readFile: (path) => files[path] })).toEqual(read({ levels: [cave(walls)] }));
  });

  it('says what it left out', () => {
    const actors = { ...walls, __identifier: 'Actors', __type: 'Entities', intGridCsv: [] };
    const { notes } = read({
      levels: [cave(actors, { ...walls, intGridCsv: [0, 1, 2, 3, 0, 0], autoLayerTiles: [{}] })],
    });
    expect(inWords(notes)).toEqual([
      'Left out of Cave: the Entities layer Actors, the automatic tiles of Walls.',
      'The 3 IntGrid values of Cave all became land.',
    ]);
  });

  it.each([
    [
      { levels: [cave({ ...walls, __cHei: 3 })] },
      'level Cave: layer Walls: intGridCsv has 6 values, but the layer is 3×3',
    ],
    [{ levels: [cave({ ...walls, __cWid: 1e9 })] }, 'over the limit of 64×64'],
    [{ levels: [cave({ ...walls, __cWid: '3' })] }, 'levels[0].layerInstances[0].__cWid'],
    [{ levels: [cave()] }, 'no IntGrid layer'],
  ])('names the place and the cause of fault %#', (project, message) => {
    expect(() => read(project)).toThrow(message);
  });

  it('refuses a kind without a mask', () => {
    expect(() => read({ levels: [cave(walls)] }, { kind: 'xiangqi' })).toThrow('xiangqi levels have no mask');
  });

  it('gives levels or an InputError for a damaged file', () => {
    const whole = json({ levels: [cave(walls)] });
    fc.assert(
      fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, byte) => {
        try {
          return read(null, { bytes: whole.with(at, byte) }).levels.length === 1;
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { numRuns: 500 },
    );
  });
});
