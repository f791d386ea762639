import { expect, it } from 'vitest';
import { shownLayer } from '../../shared/map/layers.ts';
import { defaultSettings } from '../../shared/map/settings.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { Random } from '../../shared/random.ts';
import { PartReceiver, PartSender } from './kept-parts.ts';

function crowdedMap(name) {
  const objects = Array.from({ length: 300 }, (_, x) => ({ shape: 'point', uid: `${x}`, name, x, y: 0 }));
  const layers = [{ type: 'objects', id: 'things', name, ...shownLayer, objects }];
  return createLevel(terrain, { width: 2, height: 2, settings: { ...defaultSettings, layers } });
}

it('sends a map’s objects once, and gives every task its whole input', () => {
  const [sender, receiver, random] = [new PartSender(), new PartReceiver(), Random.seeded(1)];
  const maps = [...'abcdefg'].map(crowdedMap);
  const sizes = Array.from({ length: 30 }, (_, task) => {
    const levels = Array.from({ length: task < 2 ? 1 : 6 }, () => (task < 2 ? maps[0] : random.pick(maps)));
    const input = { levels: [...levels, 'text'], sizes: new Map([['a', 1]]) };
    const sent = structuredClone(sender.shorten(input));
    expect(receiver.restore(sent)).toEqual(input);
    return JSON.stringify(sent).length;
  });
  expect(sizes[1]).toBeLessThan(sizes[0] / 20);
});

it('sends a pack’s definitions once, and again when they change', () => {
  const [sender, receiver] = [new PartSender(), new PartReceiver()];
  const definitions = Array.from({ length: 300 }, (_, n) => ({ uid: `${n}`, type: 'enum', name: '', data: {} }));
  const sizes = [definitions, definitions, definitions.slice(1)].map((list) => {
    const input = { context: { tilesets: [], definitions: list } };
    const sent = structuredClone(sender.shorten(input));
    expect(receiver.restore(sent)).toEqual(input);
    return JSON.stringify(sent).length;
  });
  expect(sizes[1]).toBeLessThan(Math.min(sizes[0], sizes[2]) / 20);
});
