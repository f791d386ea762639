import { describe, expect, it } from 'vitest';
import { defaultSkin } from '../../shared/autotile/skins.ts';
import {
  freeTilesetId,
  levelsUsing,
  newImages,
  relinkByName,
  withoutTileset,
  withoutUnusedArt,
  withTileset,
} from './pack-art.ts';

const image = (id) => ({ id, path: `/art/${id}.png` });
const sheet = (id) => ({ type: 'sheet', id, image: `${id}-image` });
const ids = (items) => items.map(({ id }) => id);

const frame = { ...defaultSkin, id: 'frame', floor: { type: 'set', tileset: 'floor', set: 'grass' } };
const pack = {
  tilesets: [sheet('map'), sheet('floor'), sheet('spare'), frame],
  images: ['map-image', 'floor-image', 'spare-image', 'link/1', 'stray'].map(image),
  definitions: [],
  levels: [
    { id: 'island', kind: 'terrain', properties: [], markers: [], settings: { layers: [{ tileset: 'map' }] } },
    { id: 'board', kind: 'mines', properties: [], markers: [], settings: { skin: 'frame' } },
  ],
};

describe('a pack’s art', () => {
  it('is used by layers, by skins and by their floors', () => {
    expect(ids(pack.tilesets).map((id) => ids(levelsUsing(pack, id)))).toEqual([['island'], ['board'], [], ['board']]);
  });

  it('loses only what nothing uses', () => {
    const { tilesets, images } = withoutUnusedArt(pack, new Set(['link/1']));
    expect(ids(tilesets)).toEqual(['map', 'floor', 'frame']);
    expect(ids(images)).toEqual(['map-image', 'floor-image', 'link/1']);
  });

  it('drops an image with the last tileset that uses it', () => {
    const shared = withTileset(pack, { ...sheet('twin'), image: 'spare-image' }, []);
    expect(withoutTileset(shared, 'spare').images).toEqual(pack.images);
    expect(ids(withoutTileset(pack, 'spare').images)).not.toContain('spare-image');
  });

  it('keeps an edited tileset in its place, with only the images that it ends up using', () => {
    const { tilesets, images } = withTileset(pack, { ...sheet('map'), image: 'new' }, [image('tried'), image('new')]);
    expect(ids(tilesets)).toEqual(ids(pack.tilesets));
    expect(ids(images)).toEqual(['floor-image', 'spare-image', 'link/1', 'stray', 'new']);
  });

  it('gets ids that clash with nothing, in any script', () => {
    const names = ['Map', 'Garden', 'classic', 'Пустыня 2', '沙漠', '!!'];
    expect(names.map((name) => freeTilesetId(pack, name))).toEqual([
      'map-2',
      'garden-2',
      'classic-2',
      'пустыня-2',
      '沙漠',
      'art',
    ]);
    expect(ids(newImages([image('own/a/x')], 'a', ['/1/x.png', '/2/X.jpg']))).toEqual(['own/a/x-2', 'own/a/x-3']);
  });

  it('is relinked by file name', () => {
    const keyed = { ...image('a'), colorKey: '#ff00ff' };
    expect(relinkByName([keyed, image('b')], ['/moved/A.png', '/moved/c.png'])).toEqual([
      { ...keyed, path: '/moved/A.png' },
    ]);
  });
});
