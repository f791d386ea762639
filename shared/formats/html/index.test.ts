import { describe, expect, it } from 'vitest';
import { defaultSkin } from '../../autotile/skins.ts';
import { createBitmap } from '../../draw/bitmap.ts';
import { english } from '../../messages.ts';
import { createPack } from '../../pack/model.ts';
import { originalPicture } from '../../pack/own-pictures.ts';
import { levelFromCells } from '../../puzzles/link/cells.ts';
import { readPack } from '../../puzzles/pack-file.ts';
import { decodeText, encodeText } from '../../text.ts';
import { planExport } from '../export-plan.ts';
import { htmlExporter } from './index.ts';

const [before, after] = ['<body><script id="payload" type="application/json">', '</script></body>'];

function exported(pack) {
  const art = {
    tilesets: pack.tilesets,
    imageIds: pack.images.map(({ id }) => id),
    bitmap: () => createBitmap({ width: 8, height: 8 }),
  };
  const context = {
    pack,
    allLevels: pack.levels,
    art,
    encodePng: () => Uint8Array.of(0, 128, 255),
    playerTemplate: () => before + after,
  };
  const data = decodeText(htmlExporter.files(context)[0].bytes()).slice(before.length, -after.length);
  const payload = JSON.parse(data);
  return { data, payload, pack: readPack(encodeText(payload.pack)) };
}

describe('the playable pack', () => {
  it('keeps names and notes as text', () => {
    const text = "</script><!-- $& $' 关卡 Уровень \u2028";
    const pack = createPack(text, [levelFromCells([[1, 1]], {}, { name: text, notes: text })]);
    const page = exported(pack);
    expect(page.data).not.toContain('<');
    expect(page.pack).toEqual(pack);
  });

  it('holds the art in use and no other, and no path', () => {
    const skins = ['used', 'spare'].map((id) => ({ ...defaultSkin, id }));
    const images = [21, 22].map((picture) => ({ id: `link/${picture}`, path: `/home/designer/${picture}.png` }));
    const level = levelFromCells([[3, 3, 21, 21, 0, 0]], { skin: 'used', deal: 'shuffled', fillPictures: 1 });
    const { data, payload, pack } = exported({
      name: 'Own art',
      images,
      tilesets: skins,
      definitions: [],
      levels: [level],
    });
    expect(payload.images).toEqual([['link/21', 'AID/']]);
    const builtIn = payload.builtIn.map(([id]) => id);
    expect(builtIn.filter((id) => id.startsWith('link/'))).toEqual(['link/1', 'link/3', 'link/back', 'link/tile']);
    expect(builtIn.filter((id) => !/^(link|skins\/garden)\//.test(id))).toEqual([]);
    expect(pack.tilesets.map(({ id }) => id)).toEqual(['used']);
    expect(data).not.toContain('designer');
  });

  it("holds a level's own pictures, and the original of one that the pack replaces", () => {
    const images = ['link/1', 'joined'].map((id) => ({ id, path: `/${id}.png` }));
    const ownPictures = { 'link/1': originalPicture('link/1'), 'link/2': 'joined' };
    const level = { ...levelFromCells([[1, 1, 2, 2]]), ownPictures };
    const { payload } = exported({ ...createPack('Game', [level]), images });
    expect(payload.images.map(([id]) => id)).toEqual(['joined']);
    expect(payload.builtIn.map(([id]) => id).filter((id) => /link\/\d/.test(id))).toEqual(['link/1']);
  });

  it('leaves out a level of an unknown kind, and says so', () => {
    const known = levelFromCells([[1, 1]], {}, { id: 'known' });
    const pack = createPack('Game', [{ ...known, id: 'strange', uid: 'other', kind: 'sokoban', unread: {} }, known]);
    const { levels, refused } = planExport(htmlExporter, pack, {}, {}).summary;
    expect([levels, refused.map(({ id, message }) => `${id}: ${english(message)}`)]).toEqual([
      1,
      ['strange: This version of Tilewright does not know the kind “sokoban”, so it cannot play it.'],
    ]);
  });

  it('gives a level another fingerprint only if it would play differently', () => {
    const level = levelFromCells([[1, 2, 2, 1]]);
    const fingerprint = (changed) => exported(createPack('Game', [{ ...level, ...changed }])).payload.fingerprints[0];
    const reordered = Object.fromEntries(Object.entries(level.settings).reverse());
    const same = [{ name: 'Other', notes: 'More', tags: ['hard'], uid: 'other' }, { settings: reordered }];
    const different = [
      { seed: level.seed + 1 },
      { settings: { ...level.settings, timeLimit: 7 } },
      { planes: levelFromCells([[2, 1, 1, 2]]).planes },
      levelFromCells([[1, 2, 2, 1, 0]]),
    ];
    expect(new Set([{}, ...same].map(fingerprint)).size).toBe(1);
    expect(new Set([{}, ...different].map(fingerprint)).size).toBe(5);
  });
});
