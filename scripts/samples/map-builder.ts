import { classicDecorations, classicSheet } from '../../shared/autotile/classic-sheet.ts';
import { houseTiles } from '../../shared/autotile/house-sheet.ts';
import { cornerPatternAt } from '../../shared/autotile/patterns.ts';
import { classicTerrain, paintVertices } from '../../shared/autotile/terrain.ts';
import { tileRef } from '../../shared/autotile/tile-ref.ts';
import type { Grid, Size } from '../../shared/grid/grid.ts';
import { boundsOf, cellRect, forEachCell, spanning } from '../../shared/grid/rect.ts';
import { solidPattern } from '../../shared/map/layer-art.ts';
import type { MarkerType } from '../../shared/map/markers.ts';
import { createLayer, defaultSettings } from '../../shared/map/settings.ts';
import type { Layer, MapLevel, MapSettings } from '../../shared/map/settings.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createLevel, type LevelOptions } from '../../shared/pack/level.ts';
import type { Property } from '../../shared/pack/model.ts';
import { bytePlane } from '../../shared/pack/plane.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { forEachRun, largestRegion } from '../../shared/puzzles/terrain/play/regions.ts';
import { walkMapOf } from '../../shared/puzzles/terrain/play/walk-map.ts';
import { hash } from '../../shared/random.ts';

export type Spot = [x: number, y: number];
type Disc = [x: number, y: number, radiusX: number, radiusY?: number];
type Decoration = keyof typeof classicDecorations;

const ROAD_COST = 0.5;

const asWalkway = (layer: Layer): Layer => (layer.type === 'corner' ? layer : { ...layer, walkway: ROAD_COST });

const [ground, roads, walls, decor] = defaultSettings.layers;
const layers = [
  ground,
  asWalkway(roads),
  asWalkway(createLayer('bridges', 'Bridges', classicSheet)),
  walls,
  decor,
  { ...createLayer('obstacles', 'Obstacles', classicSheet), blocking: true },
];

interface Extras {
  /** On top of the usual ones. */
  layers?: Layer[];
  /** Roads that reach the edge go on into the next map. */
  roadsLeave?: boolean;
}

/** Puts a block of a sheet's tiles with its top left on each spot. */
export function putTiles(
  edit: LevelEdit<MapSettings>,
  layer: string,
  { column, row, ...size }: Size & { column: number; row: number },
  spots: readonly Spot[],
): void {
  for (const [left, top] of spots) {
    forEachCell(boundsOf(size), (x, y) => edit.set(layer, left + x, top + y, tileRef(column + x, row + y)));
  }
}

/** Draws a sample map from shapes. */
export class MapBuilder {
  private readonly edit: LevelEdit<MapSettings>;

  constructor(options: LevelOptions<MapSettings>, background: number, extras: Extras = {}) {
    const all = [...layers, ...(extras.layers ?? [])].map((layer) =>
      extras.roadsLeave && layer.id === roads.id ? { ...layer, continues: true } : layer,
    );
    const level = createLevel(terrain, { ...options, settings: { ...defaultSettings, layers: all } });
    this.edit = new LevelEdit(terrain, level);
    this.edit.fill(ground.id, boundsOf(bytePlane(level, ground.id)), background);
  }

  private get level(): MapLevel {
    return this.edit.level;
  }

  /** Paints ellipses of terrain, measured in vertices. */
  paint(terrain: number, ...discs: Disc[]): this {
    this.edit.write(ground.id, boundsOf(bytePlane(this.level, ground.id)), (corners, area) =>
      forEachCell(area, (x, y) => {
        if (discs.some((disc) => covers(disc, x, y)))
          paintVertices(corners as Grid, classicTerrain, terrain, cellRect({ x, y }));
      }),
    );
    return this;
  }

  /** Paints a band of terrain through these points. */
  band(terrain: number, radius: number, ...points: Spot[]): this {
    const discs = points.slice(1).flatMap(([x, y], index) => {
      const [fromX, fromY] = points[index];
      const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) * 2);
      const along = (step: number): Disc => [
        fromX + ((x - fromX) * step) / steps,
        fromY + ((y - fromY) * step) / steps,
        radius,
      ];
      return Array.from({ length: steps + 1 }, (_, step) => along(step));
    });
    return this.paint(terrain, ...discs);
  }

  /** Fills the rectangle between each point and the next. */
  line(layer: 'roads' | 'walls', ...points: Spot[]): this {
    points.slice(1).forEach(([x, y], index) => {
      this.edit.fill(layer, spanning({ x: points[index][0], y: points[index][1] }, { x, y }), 1);
    });
    return this;
  }

  put(layer: 'bridges' | 'decor' | 'obstacles', decoration: Decoration, ...spots: Spot[]): this {
    putTiles(this.edit, layer, classicDecorations[decoration], spots);
    return this;
  }

  /** On an extra layer with the id `houses`. */
  putHouse(name: keyof typeof houseTiles, ...spots: Spot[]): this {
    putTiles(this.edit, 'houses', houseTiles[name], spots);
    return this;
  }

  mark(type: MarkerType, name: string, [x, y]: Spot, ...properties: Property[]): this {
    this.edit.update({ markers: [...this.level.markers, { type, name, x, y, properties }] });
    return this;
  }

  /** Decorates a share of the free cells of one terrain, everywhere or inside some ellipses. */
  scatter(layer: 'decor' | 'obstacles', terrain: number, share: number, choices: Decoration[], ...discs: Disc[]): this {
    const corners = bytePlane(this.level, ground.id);
    forEachCell(boundsOf(this.level), (x, y) => {
      const roll = hash(this.level.seed + choices.length + terrain * 16, x, y);
      const inside = discs.length === 0 || discs.some((disc) => covers(disc, x, y));
      if (
        inside &&
        roll % 1000 < share * 1000 &&
        cornerPatternAt(corners, x, y) === solidPattern(terrain) &&
        this.isFree(x, y)
      ) {
        this.put(layer, choices[(roll >>> 12) % choices.length], [x, y]);
      }
    });
    return this;
  }

  /** Fills the gaps that scattered trees have enclosed with more trees. They would otherwise count as regions. */
  finish(): MapLevel {
    const { regions } = walkMapOf(this.level);
    forEachRun(regions, boundsOf(regions), (run, region) => {
      if (region !== largestRegion(regions)) forEachCell(run, (x, y) => this.put('obstacles', 'pine', [x, y]));
    });
    return this.level;
  }

  private isFree(x: number, y: number): boolean {
    const nearMarker = this.level.markers.some((marker) => Math.abs(marker.x - x) + Math.abs(marker.y - y) <= 1);
    return !nearMarker && this.level.settings.layers.slice(1).every(({ id }) => !this.edit.get(id, x, y));
  }
}

function covers([centreX, centreY, radiusX, radiusY = radiusX]: Disc, x: number, y: number): boolean {
  return Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY) <= 1;
}
