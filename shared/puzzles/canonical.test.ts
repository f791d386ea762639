import { webcrypto } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { createLevel } from '../pack/level.ts';
import { createPack } from '../pack/model.ts';
import { versionOf } from '../planning/attempts/versions.ts';
import { projectFile } from '../testing/packs.ts';
import { fingerprintOf } from './fingerprint.ts';
import { usualSpecials } from './match3/definitions/built-in.ts';
import { readPack } from './pack-file.ts';
import { kindNamed, kindOf } from './registry.ts';
import { inputDigester } from './report-cache.ts';
import { gameFrom, panda } from './scripted/testing/games.ts';
import { readLevels } from './scripted/text.ts';

const game = gameFrom(panda);
const [walk] = readLevels('PB#H', game, 'a').levels;
const withSettings = (level, settings) => ({ ...level, settings: { ...level.settings, ...settings } });
const levelOf = (kind) => (kind === 'scripted' ? walk : createLevel(kindNamed(kind)));

async function keysOf(level, definition = game) {
  const pack = { ...createPack('Game', [level]), definitions: [definition] };
  const context = { tilesets: [], definitions: [definition] };
  return { fingerprint: fingerprintOf(level, pack), digest: await inputDigester(webcrypto.subtle)({ level, context }) };
}

describe('the fingerprint and the cache key', () => {
  it.each([
    ['scripted', { values: { steps: 16 } }],
    ['scripted', { values: { steps: 999, gone: 1 }, skin: 'stone' }],
    ['scripted', { pieces: [...walk.settings.pieces, 'erased'] }],
    ['match3', { skin: 'stone', play: 'swap', scoring: { gem: 20 }, specials: usualSpecials.toReversed() }],
    ['match3', { placed: [], dropTables: ['erased'] }],
    ['link', { skin: 'stone' }],
    ['mines', { skin: 'stone', mineCount: 3, noGuess: true }],
    ['xiangqi', { pieceStyle: 'latin', characters: 'traditional', goalMoves: 4 }],
    ['terrain', { renderOrder: 'right-down', background: '#102030', sheets: ['erased'] }],
  ])('of a %s level stay with %j', async (kind, settings) => {
    expect(await keysOf(withSettings(levelOf(kind), settings))).toEqual(await keysOf(levelOf(kind)));
  });

  it.each([
    ['scripted', { values: { steps: 12 } }],
    ['scripted', { pieces: walk.settings.pieces.toReversed() }],
    ['match3', { play: 'tap' }],
    ['match3', { scoring: { gem: 21 } }],
    ['match3', { specials: [] }],
    ['link', { fillPictures: 4 }],
    ['mines', { layout: 'random' }],
    ['xiangqi', { goal: 'mate' }],
  ])('of a %s level change with %j', async (kind, settings) => {
    const [before, after] = [await keysOf(levelOf(kind)), await keysOf(withSettings(levelOf(kind), settings))];
    expect(after.fingerprint).not.toBe(before.fingerprint);
    expect(after.digest).not.toBe(before.digest);
  });

  it('stay when a piece of a game gets another picture', async () => {
    const redrawn = { ...game, data: { ...game.data, pictures: { rock: 'shapes/star-red' } } };
    expect(await keysOf(walk, redrawn)).toEqual(await keysOf(walk));
  });

  it('differ in the notation, which only a report shows', async () => {
    const level = levelOf('xiangqi');
    const [before, after] = [await keysOf(level), await keysOf(withSettings(level, { notation: 'chinese' }))];
    expect(after.fingerprint).toBe(before.fingerprint);
    expect(after.digest).not.toBe(before.digest);
  });
});

it('still finds the version that a saved pack has results for', () => {
  const pack = readPack(projectFile('fixtures/packs/version-2.tilepack'));
  const level = pack.levels.find(({ players }) => players);
  expect(versionOf(level, pack)).toBe(level.players.fingerprint);
});

it('does not store a script’s setting that is set back to its default', () => {
  const context = { tilesets: [], definitions: [game] };
  const changed = withSettings(walk, { values: { steps: 12 } });
  const { listing, targeting } = kindOf(walk);
  expect(listing.rules(walk, context)[0].write(changed, '16').values).toEqual({});
  expect(targeting.knobs(walk, context)[0].turn(changed, 16).settings.values).toEqual({});
});
