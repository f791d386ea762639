import { classicSheet } from '../shared/autotile/classic-sheet.ts';
import { godotBlob } from '../shared/autotile/layouts/layouts.ts';
import { rulesOfLayout } from '../shared/autotile/rules/from-layout.ts';
import type { Rule } from '../shared/autotile/rules/model.ts';
import type { Rect } from '../shared/grid/grid.ts';
import { cellRect, forEachCell, grow } from '../shared/grid/rect.ts';
import { shownLayer, type RuleLayer } from '../shared/map/layers.ts';
import { ruleSetDefinition } from '../shared/map/rules/rule-sets.ts';
import { layerKeys } from '../shared/map/scene.ts';
import type { MapLevel } from '../shared/map/settings.ts';
import { createLevel } from '../shared/pack/level.ts';
import { terrain } from '../shared/puzzles/terrain/index.ts';
import { hash } from '../shared/random.ts';
import { ms, timeInTurn, type Benchmark } from './measure.ts';

const [SMALL, LARGE] = [32, 2048];
const ROUNDS = 300;
const TARGET = 1.5;

const grass = {
  pattern: [
    { x: 0, y: 0, value: 1 },
    { x: 0, y: -1, not: true },
  ],
  choices: [{ tiles: [{ column: 0, row: 0 }] }],
  continues: true,
  noise: { seed: 1, scale: 0.2, octaves: 2 },
  jitter: { min: { x: -8, y: -40 }, max: { x: 8, y: -20 } },
};
const rules = [grass, ...rulesOfLayout(godotBlob, { x: 0, y: 0 }, 1)].map((rule, seed): Rule => ({
  ...rule,
  uid: `${seed}`,
  seed,
}));
const tileset = classicSheet.id;
const data = { tileset, values: [], groups: [{ uid: 'all', name: '', rules }] };
const context = { tilesets: [], definitions: [{ uid: 'caves', type: ruleSetDefinition.type, name: '', data }] };
const layer: RuleLayer = {
  type: 'rules',
  id: 'caves',
  name: '',
  tileset,
  ...shownLayer,
  blocking: false,
  stretch: true,
  rules: 'caves',
};

function caves(side: number): MapLevel {
  const size = { width: side, height: side };
  const cells = new Uint8Array(side * side).map((_, at) => hash(1, (at % side) >> 1, Math.floor(at / side) >> 1) % 2);
  const settings = { ...terrain.defaultSettings, layers: [layer] };
  return createLevel(terrain, { ...size, uid: 'caves', settings, planes: { caves: { ...size, cells } } });
}

function solveAround(level: MapLevel, dab: Rect): void {
  const keys = layerKeys(level, layer, context);
  forEachCell(grow(dab, keys.reads ?? 1), (x, y) => keys.keyAt(x, y));
}

export const run: Benchmark = async () => {
  const [small, large, dab] = [caves(SMALL), caves(LARGE), cellRect({ x: 16, y: 16 })];
  const [ours, baseline] = await timeInTurn(
    ROUNDS,
    () => solveAround(large, dab),
    () => solveAround(small, dab),
  );
  const ratio = ours / baseline;
  return [
    {
      work: `Solve ${rules.length} rules around a dab, ${LARGE}×${LARGE}`,
      ours: ms(ours),
      baseline: `${ms(baseline)} on ${SMALL}×${SMALL}`,
      ratio,
      target: `at most ${TARGET}`,
      met: ratio <= TARGET,
    },
  ];
};
