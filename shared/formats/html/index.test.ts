import { describe, expect, it } from 'vitest';
import { defaultSkin } from '../../autotile/skins.ts';
import { createBitmap } from '../../draw/bitmap.ts';
import { english } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { originalPicture } from '../../pack/own-pictures.ts';
import { levelFromCells } from '../../puzzles/link/cells.ts';
import { mines } from '../../puzzles/mines/index.ts';
import { readPack } from '../../puzzles/pack-file.ts';
import { decodeText, encodeText } from '../../text.ts';
import { planExport } from '../export-plan.ts';
import { htmlExporter } from './index.ts';
import { openPayload } from './payload.ts';

const [before, after] = ['<body><script id="payload" type="application/json">', '</script></body>'];

async function exported(pack, options = {}) {
  const art = {
    tilesets: pack.tilesets,
    imageIds: pack.images.map(({ id }) => id),
    bitmap: () => createBitmap({ width: 8, height: 8 }),
  };
  const host = { art, encodePng: () => Uint8Array.of(0, 128, 255), playerTemplate: () => before + after };
  const data = decodeText(await planExport(htmlExporter, pack, options, host).files[0].bytes()).slice(
    before.length,
    -after.length,
  );
  const payload = JSON.parse(data);
  const { levels, options: play } = openPayload(payload);
  return {
    data,
    payload,
    listed: levels,
    play,
    pack: { ...readPack(encodeText(payload.pack)), levels: levels.map((each) => each.level()) },
  };
}

describe('the playable pack', () => {
  it('keeps names and notes as text', async () => {
    const text = "</script><!-- $& $' 关卡 Уровень \u2028";
    const pack = createPack(text, [levelFromCells([[1, 1]], {}, { name: text, notes: text })]);
    const page = await exported(pack);
    expect(page.data).not.toContain('<');
    expect(page.pack).toEqual(pack);
  });

  it('holds the art in use and no other, and no path', async () => {
    const skins = ['used', 'spare'].map((id) => ({ ...defaultSkin, id }));
    const images = [21, 22].map((picture) => ({ id: `link/${picture}`, path: `/home/designer/${picture}.png` }));
    const level = levelFromCells([[3, 3, 21, 21, 0, 0]], { skin: 'used', deal: 'shuffled', fillPictures: 1 });
    const { data, payload, pack } = await exported({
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

  it("holds a level's own pictures, and the original of one that the pack replaces", async () => {
    const images = ['link/1', 'joined'].map((id) => ({ id, path: `/${id}.png` }));
    const ownPictures = { 'link/1': originalPicture('link/1'), 'link/2': 'joined' };
    const level = { ...levelFromCells([[1, 1, 2, 2]]), ownPictures };
    const { payload } = await exported({ ...createPack('Game', [level]), images });
    expect(payload.images.map(([id]) => id)).toEqual(['joined']);
    expect(payload.builtIn.map(([id]) => id).filter((id) => /link\/\d/.test(id))).toEqual(['link/1']);
  });

  it("has a level's group, and nothing else of the designer's plan", async () => {
    const level = { ...levelFromCells([[1, 1]]), group: 'Forest', tags: ['paywall'], target: 0.123 };
    const { data, listed, play } = await exported(createPack('Game', [level]));
    expect(listed[0].group).toBe('Forest');
    expect(data).not.toMatch(/paywall|0\.123/);
    expect(play).toEqual({ undo: true, hints: true, newSeeds: false, unlockInOrder: false });
  });

  it('holds a level that was dealt', async () => {
    const level = createLevel(mines, { settings: { ...mines.defaultSettings, layout: 'random' } });
    level.planes.mask.cells.fill(1);
    const { pack } = await exported(createPack('Game', [level]), { deal: true });
    expect(pack.levels.map(({ settings }) => settings.layout)).toEqual(['painted']);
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

  it('gives a level another fingerprint only if it would play differently', async () => {
    const level = levelFromCells([[1, 2, 2, 1]]);
    const fingerprint = async (changed) =>
      (await exported(createPack('Game', [{ ...level, ...changed }]))).listed[0].fingerprint;
    const reordered = Object.fromEntries(Object.entries(level.settings).reverse());
    const same = [{ name: 'Other', notes: 'More', tags: ['hard'], uid: 'other' }, { settings: reordered }];
    const different = [
      { seed: level.seed + 1 },
      { settings: { ...level.settings, timeLimit: 7 } },
      { planes: levelFromCells([[2, 1, 1, 2]]).planes },
      levelFromCells([[1, 2, 2, 1, 0]]),
    ];
    expect(new Set(await Promise.all([{}, ...same].map(fingerprint))).size).toBe(1);
    expect(new Set(await Promise.all([{}, ...different].map(fingerprint))).size).toBe(5);
  });
});
