import { createNoise2D } from 'simplex-noise';
import { isometricSheet, propDecorations, propSheet } from '../../autotile/built-in-sheets.ts';
import { classicDecorations } from '../../autotile/classic-sheet.ts';
import { cornerPatternAt } from '../../autotile/patterns.ts';
import type { CornerSet } from '../../autotile/sheet.ts';
import { blendTerrain } from '../../autotile/terrain-paint.ts';
import { GRASS, graphOf, terrainSetOf, UNJOINED } from '../../autotile/terrain-set.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import { nameLabel } from '../../default-names.ts';
import { InputError } from '../../errors.ts';
import { createGrid, type Grid, type Size } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { MapEdit } from '../../map/editing/paint.ts';
import { cornerSetOf, solidPattern } from '../../map/layer-art.ts';
import { cellLayers } from '../../map/layer-tree.ts';
import { newMarker } from '../../map/markers.ts';
import { layerPlanes } from '../../map/planes.ts';
import { groundOf, isClassicGround, type MapLevel } from '../../map/settings.ts';
import { msg } from '../../messages.ts';
import type { NewMarker } from '../../pack/model.ts';
import { hash, Random } from '../../random.ts';
import { forEachRun, largestRegion } from './play/regions.ts';
import { walkMapOf } from './play/walk-map.ts';

type Field = (x: number, y: number) => number;

/** Noise is sampled at most this many times a side, and interpolated between. */
const SAMPLES = 512;
const BEACH_HEIGHT = 0.07;
const PEAK_HEIGHT = 0.6;

/** Replaces every unlocked layer with an island, and puts a start and a goal at its ends. */
export function generateIsland(edit: MapEdit, seed: number, tilesets: readonly Tileset[]): void {
  const { level } = edit;
  const { layers } = level.settings;
  const ground = groundOf(level.settings);
  const set = ground && cornerSetOf(ground, tilesets);
  if (!ground || !set) throw new InputError(msg('An island needs a layer of corner terrain; add one under Layers'));
  if (ground.locked) throw new InputError(msg('The layer "{name}" is locked', { name: nameLabel(ground.name) }));
  const random = Random.seeded(seed);
  const corners = islandCorners({ width: level.width + 1, height: level.height + 1 }, set, random);
  const kept = new Set(
    cellLayers(level.settings)
      .flatMap((layer) => (layer.locked ? layerPlanes(layer) : []))
      .map(({ name }) => name),
  );
  const planes = Object.fromEntries(Object.entries(level.planes).filter(([name]) => kept.has(name)));
  planes[ground.id] = corners;
  const markers = endsOfMainland({ ...level, planes });
  const isIsometric = ground.tileset === isometricSheet.id;
  const decorSheet = isIsometric ? propSheet.id : ground.tileset;
  const decor = cellLayers(level.settings).find(
    ({ type, tileset, locked, blocking }) => type === 'tiles' && tileset === decorSheet && !locked && !blocking,
  );
  if (decor && (isIsometric || isClassicGround(ground))) {
    planes[decor.id] = plantWoods(level, corners, markers, random, isIsometric ? propDecorations : classicDecorations);
  }
  // The sea becomes the map's background, which fills the cells that are erased, moved or added.
  const [sea] = terrainsFromTheSea(set);
  const settings = { ...level.settings, layers: layers.with(layers.indexOf(ground), { ...ground, empty: sea }) };
  edit.update({ settings, planes, markers });
}

function islandCorners(size: Size, set: CornerSet, random: Random): Grid {
  const [sea, ...land] = terrainsFromTheSea(set);
  const [beach = sea, ...inland] = land;
  const lowlands = inland.length > 1 ? inland.slice(0, -1) : inland;
  const peak = inland.at(-1) ?? beach;
  const relief = noise(size, 2.4, random);
  const heightAt = sampled(size, (x, y) => {
    const fromCentre = Math.hypot((2 * x) / (size.width - 1) - 1, (2 * y) / (size.height - 1) - 1);
    return 0.5 + 0.42 * relief(x, y) - 0.8 * fromCentre ** 3;
  });
  const corners = createGrid(size.width, size.height);
  forEachCell(boundsOf(size), (x, y) => {
    const height = heightAt(x, y);
    const onRim = x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
    let terrain = peak;
    if (onRim || height < 0) terrain = sea;
    else if (height < BEACH_HEIGHT || lowlands.length === 0) terrain = beach;
    else if (height < PEAK_HEIGHT) terrain = lowlands[Math.floor((height / PEAK_HEIGHT) * lowlands.length)];
    corners.cells[y * size.width + x] = terrain;
  });
  blendTerrain(corners, terrainSetOf(set), boundsOf(corners));
  return corners;
}

/** The sea is the first terrain that is named like water, or else the base. */
function terrainsFromTheSea(set: CornerSet): number[] {
  const named = set.terrains.findIndex(({ name }) => /water|sea|ocean/i.test(name));
  const steps = graphOf(terrainSetOf(set)).steps.subarray((named < 0 ? set.base : named) * 256);
  return [...set.terrains.keys()].filter((terrain) => steps[terrain] !== UNJOINED).sort((a, b) => steps[a] - steps[b]);
}

/** From about -1 to 1, with `waves` across the map, and finer detail for as long as cells can show it. */
function noise({ width, height }: Size, waves: number, random: Random): Field {
  const simplex = createNoise2D(() => random.fraction());
  const side = Math.max(width, height);
  return (x, y) => {
    let sum = 0;
    for (let scale = waves / side, strength = 0.75; strength > 0.02 && scale < 0.25; scale *= 2, strength /= 2) {
      // The offset keeps the octaves from all being zero at the origin.
      sum += strength * simplex(x * scale + strength * 97, y * scale - strength * 53);
    }
    return sum;
  };
}

function sampled(size: Size, field: Field): Field {
  const step = Math.ceil(Math.max(size.width, size.height) / SAMPLES);
  const width = Math.ceil(size.width / step) + 1;
  const height = Math.ceil(size.height / step) + 1;
  const samples = new Float32Array(width * height);
  forEachCell(boundsOf({ width, height }), (x, y) => (samples[y * width + x] = field(x * step, y * step)));
  return (x, y) => {
    const [column, row] = [Math.floor(x / step), Math.floor(y / step)];
    const index = row * width + column;
    const across = x / step - column;
    const top = samples[index] + (samples[index + 1] - samples[index]) * across;
    const bottom = samples[index + width] + (samples[index + width + 1] - samples[index + width]) * across;
    return top + (bottom - top) * (y / step - row);
  };
}

function endsOfMainland(level: MapLevel): NewMarker[] {
  const { regions } = walkMapOf(level);
  const mainland = largestRegion(regions);
  let west = { x: Infinity, y: 0 };
  let east = { x: -Infinity, y: 0 };
  forEachRun(regions, boundsOf(level), ({ x, y, width }, region) => {
    if (region !== mainland) return;
    const inset = Math.min(1, Math.floor((width - 1) / 2));
    if (x + inset < west.x) west = { x: x + inset, y };
    if (x + width - 1 - inset > east.x) east = { x: x + width - 1 - inset, y };
  });
  return west.x < east.x ? [newMarker('start', west, []), newMarker('goal', east, [])] : [];
}

function plantWoods(
  size: Size,
  corners: Grid,
  markers: readonly NewMarker[],
  random: Random,
  decorations: typeof propDecorations,
): Grid<Uint32Array> {
  const { tree, appleTree, pine, pines, bush, redFlowers, yellowFlowers } = decorations;
  const refs = (...slots: { column: number; row: number }[]): number[] =>
    slots.map(({ column, row }) => tileRef(column, row));
  const woods = refs(tree, tree, tree, appleTree, pine, pine, pines);
  const meadow = refs(bush, tree, redFlowers, yellowFlowers);
  const damp = sampled(size, noise(size, 3 + Math.max(size.width, size.height) / 40, random));
  const salt = random.below(2 ** 31);
  const grass = solidPattern(GRASS);
  const cells = new Uint32Array(size.width * size.height);
  forEachCell(boundsOf(size), (x, y) => {
    if (cornerPatternAt(corners, x, y) !== grass) return;
    const roll = hash(salt, x, y);
    const isWood = damp(x, y) > 0.15;
    const plants = isWood ? woods : meadow;
    if (roll % 100 < (isWood ? 70 : 6)) cells[y * size.width + x] = plants[(roll >>> 8) % plants.length];
  });
  for (const { x, y } of markers) cells[y * size.width + x] = 0;
  return { width: size.width, height: size.height, cells };
}
