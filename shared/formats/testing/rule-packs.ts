import { shownLayer } from '../../map/layers.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { join } from '../../paths.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { Random } from '../../random.ts';
import { folderWith } from './disk.ts';
import { noiseImage } from './tiled-files.ts';

export const TILE = 8;

const slots = (...pairs) => ({ tiles: pairs.map(([column, row]) => ({ column, row })) });
const [wall, water] = [1, 2].map((value) => ({ x: 0, y: 0, value }));
const open = (x, y) => ({ x, y, value: 1, not: true });

const values = [
  { value: 1, name: 'Wall', color: '#888888', cost: null },
  { value: 2, name: 'Water', color: '#3366cc', cost: 3 },
  { value: 3, name: 'Trigger', color: '#cc3333' },
];

/** Rules that use every feature that can affect other cells. */
const wallRules = [
  {
    pattern: [wall, open(0, -1)],
    chance: 0.5,
    continues: true,
    jitter: { min: { x: -3, y: -9 }, max: { x: 3, y: -5 } },
    choices: [slots([0, 1]), slots([1, 1])],
  },
  {
    pattern: [wall, open(-2, 0)],
    flipX: true,
    continues: true,
    opacity: 0.5,
    pivot: { x: 1, y: 0.5 },
    choices: [slots([2, 1], [3, 1], [2, 2], [3, 2])],
  },
  { pattern: [wall], every: { x: 3, y: 2 }, checker: 'rows', choices: [slots([1, 0])] },
  { pattern: [wall], choices: [slots([0, 0])] },
  { pattern: [water], noise: { seed: 1, scale: 0.3, octaves: 2 }, choices: [slots([2, 0])] },
  { pattern: [water], choices: [slots([3, 0])] },
];
const shadowRules = [{ pattern: [{ x: 0, y: -1, value: 1 }, open(0, 0)], choices: [slots([0, 3])] }];

function ruleSet(uid, rules, ownValues) {
  const groups = [
    { uid: 'main', name: 'Main', rules: rules.map((rule, seed) => ({ uid: `r${seed}`, seed, outside: 0, ...rule })) },
  ];
  return { uid, type: 'rule-set', name: uid, data: { tileset: 'cave', values: ownValues, groups } };
}

export function ruleLayer(id, fields = {}) {
  return {
    type: 'rules',
    id,
    name: id,
    tileset: 'cave',
    ...shownLayer,
    blocking: false,
    stretch: true,
    rules: id,
    ...fields,
  };
}

/** A map with values at random on the layer `walls`, and the layer `shadows` that draws them too. */
export function rulePack({ seed = 1, width = 12, height = 10, settings = {}, walls = {} } = {}) {
  const random = Random.seeded(seed);
  const cells = Uint8Array.from({ length: width * height }, () => random.pick([0, 0, 1, 1, 2, 3]));
  const layers = [ruleLayer('shadows', { source: 'walls' }), ruleLayer('walls', walls)];
  const level = createLevel(terrain, {
    ...{ id: 'map', width, height, seed, planes: { walls: { width, height, cells } } },
    settings: { cell: { width: TILE, height: TILE }, layers, ...settings },
  });
  const path = join(folderWith({ 'cave.png': noiseImage(4 * TILE, 4 * TILE) }), 'cave.png');
  const cut = { tileWidth: TILE, tileHeight: TILE, margin: 0, spacing: 0 };
  return {
    ...createPack('Caves', [level]),
    images: [{ id: 'cave', path }],
    tilesets: [{ type: 'sheet', id: 'cave', name: 'Cave', image: 'cave', ...cut, sets: [] }],
    definitions: [ruleSet('walls', wallRules, values), ruleSet('shadows', shadowRules, [])],
  };
}
