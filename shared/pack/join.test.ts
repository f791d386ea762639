import { describe, expect, it } from 'vitest';
import { spriteTile } from '../draw/scene.ts';
import { english } from '../messages.ts';
import { sheetWith } from '../autotile/testing/sheets.ts';
import { joinPack } from './join.ts';
import { createPack } from './model.ts';
import { artFor, builtInPicture, tileFor } from './own-pictures.ts';
import { contentFor } from './references.ts';
import { club, golf, hole } from './testing/golf.ts';

const packOf = (fields) => ({ ...createPack(''), ...fields });
const join = (ours, theirs, options?) => joinPack(packOf(ours), packOf(theirs), [golf], options);

describe('references', () => {
  it('are followed only where they are declared', () => {
    const art = (margin) => ({ ...sheetWith(), id: 'art', margin });
    const { pack } = join({ tilesets: [art(0)] }, { tilesets: [art(5)], levels: [hole('a')] });
    expect(pack.tilesets.map(({ id }) => id)).toEqual(['art', 'art-2']);
    expect(pack.levels[0].settings.skin).toBe('art');
  });

  it('between added levels survive new ids and uids', () => {
    const levels = [hole('a', { next: 'b' }), hole('b', { next: 'a' })];
    const [, , first, second] = join({ levels }, { levels }).pack.levels;
    expect([first.id, first.settings.next, second.settings.next]).toEqual(['a-2', second.uid, first.uid]);
    expect([first.uid, second.uid]).not.toContain('a');
  });

  it('lead to all that a level needs, and no more', () => {
    const definitions = [
      club('spare', { picture: 'steel' }),
      club('unused', { picture: 'wood' }),
      club('putter', { spare: 'spare' }),
    ];
    const images = ['steel', 'wood'].map((id) => ({ id, path: id }));
    const needed = contentFor(packOf({ definitions, images }), [hole('a', { club: 'putter' })], [golf]);
    expect([needed.definitions, needed.images]).toEqual([[definitions[0], definitions[2]], [images[0]]]);
  });
});

describe('definitions', () => {
  const ours = { definitions: [club('putter', { spare: 'wedge' }), club('wedge'), club('driver')] };
  const theirs = {
    definitions: ours.definitions.with(1, club('wedge', { loft: 9 })),
    levels: [hole('a', { club: 'putter' })],
  };

  it('come in as copies where they differ, or refer to one that does', () => {
    const { definitions, levels } = join(ours, theirs).pack;
    const [putter, wedge] = definitions.slice(3);
    expect(definitions).toHaveLength(5);
    expect([levels[0].settings.club, putter.data.spare, wedge.data.loft]).toEqual([putter.uid, wedge.uid, 9]);
  });

  it('are not copied again by a second import', () => {
    const once = join(ours, theirs).pack;
    expect(join(once, theirs).pack.definitions).toBe(once.definitions);
  });
});

describe('replaced pictures', () => {
  const withBall = (id, path?) => ({ levels: [hole(id)], images: path ? [{ id: 'golf/ball', path }] : [] });
  /** The file that each level's ball comes from, in play and in a scene. */
  function balls({ images, levels }) {
    const bitmap = (id) => images.find((image) => image.id === id)?.path ?? `built-in ${builtInPicture(id)}`;
    const art = { imageIds: images.map(({ id }) => id), bitmap };
    return levels.map((level) => {
      const inPlay = artFor(level, art).bitmap('golf/ball');
      expect(bitmap(tileFor(level, spriteTile('golf/ball')).parts[0].image)).toBe(inPlay);
      return inPlay;
    });
  }

  it.each([
    ['a.png', 'b.png'],
    ['a.png', undefined],
    [undefined, 'b.png'],
  ])('stay with their levels: %s and %s', (first, second) => {
    const { pack, notes } = join(withBall('a', first), withBall('b', second), { isPack: true });
    const expected = [first, second].map((path) => path ?? 'built-in golf/ball');
    expect(balls(pack)).toEqual(expected);
    expect(notes.map(english)).toEqual([expect.stringContaining('1 level keeps the pictures')]);
    expect(balls(join(withBall('c', 'c.png'), pack, { isPack: true }).pack)).toEqual(['c.png', ...expected]);
  });

  it('are shared where both packs agree, and by a level that has no look of its own', () => {
    for (const { pack, notes } of [
      join(withBall('a', 'a.png'), withBall('b', 'a.png'), { isPack: true }),
      join(withBall('a', 'a.png'), withBall('b')),
    ]) {
      expect([balls(pack), pack.levels[1].ownPictures, notes]).toEqual([['a.png', 'a.png'], undefined, []]);
    }
  });
});
