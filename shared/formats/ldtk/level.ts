import { classicSheet } from '../../autotile/classic-sheet.ts';
import { activeRules } from '../../autotile/rules/model.ts';
import type { RuleTile } from '../../autotile/rules/solver.ts';
import type { Sheet } from '../../autotile/sheet.ts';
import { clamp } from '../../clamp.ts';
import { InputError, within } from '../../errors.ts';
import { freeId } from '../../free-id.ts';
import { createGrid, isInside, type Grid, type Point, type Size } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { requireCellCount } from '../../limits.ts';
import { mapFormat } from '../../map/format.ts';
import { layerIdFor, MAX_RULE_SCALE, shownLayer, type Layer, type MapLayer, type RuleLayer } from '../../map/layers.ts';
import { LayerSolver } from '../../map/rules/layer-solver.ts';
import { MAX_LAYERS, type MapLevel } from '../../map/settings.ts';
import { msg } from '../../messages.ts';
import { createLevel, requireLevelSize } from '../../pack/level.ts';
import type { Plane } from '../../pack/model.ts';
import { defined } from '../tiled/rest.ts';
import { tileOf } from './art.ts';
import type { ProjectDefinitions } from './definitions.ts';
import { backgroundLayer, fieldContext, readEntities } from './objects.ts';
import { readFields } from './fields.ts';
import { requireWholeGrid } from './masks.ts';
import { chosenGroups, uidOf } from './rules.ts';
import type { ProjectParts } from './project-parts.ts';
import type { LdtkLayer, LdtkLevel } from './schema.ts';

const USUAL_GRID = 16;

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** Makes one level into a map. Its cells are the largest that fit the grid of every layer. */
export class LevelReader {
  /** Bottom first. */
  private readonly layers: LdtkLayer[];
  private readonly cell: number;
  private readonly size: Size;
  private readonly ids = new Map<LdtkLayer, string>();
  private readonly taken = new Set<string>();
  private readonly planes: Record<string, Plane> = {};

  constructor(
    private readonly level: LdtkLevel,
    private readonly project: ProjectParts,
  ) {
    const layers = (this.layers = (level.layerInstances ?? []).toReversed());
    const grids = layers.filter(({ __type }) => __type !== 'Entities').map(({ __gridSize }) => __gridSize);
    this.cell = grids.reduce(commonDivisor, 0) || (layers.at(0)?.__gridSize ?? USUAL_GRID);
    const cells = (pixels: number | undefined, count: '__cWid' | '__cHei'): number =>
      Math.ceil(
        (pixels ?? layers.reduce((most, each) => Math.max(most, each[count] * each.__gridSize), 1)) / this.cell,
      );
    this.size = { width: cells(level.pxWid, '__cWid'), height: cells(level.pxHei, '__cHei') };
    requireLevelSize(mapFormat, this.size);
    requireCellCount(grids.length * this.size.width * this.size.height);
    for (const layer of layers) this.ids.set(layer, this.freeLayerId(layer.__identifier));
  }

  read(id: string, uid: string): MapLevel {
    const { level, project, cell } = this;
    const background = backgroundLayer(level, project);
    const layers = [
      ...(background ? [{ ...background, id: this.freeLayerId(background.id) }] : []),
      ...this.layers.flatMap((layer) => inLayer(layer, () => this.readLayer(layer))),
    ];
    if (layers.length === 0)
      layers.push({ type: 'objects', id: 'objects', name: 'Objects', ...shownLayer, objects: [] });
    const map = createLevel(mapFormat, {
      ...{ id, uid, name: level.identifier, ...this.size, planes: this.planes },
      // Each layer has a seed of its own, which is added to this one.
      seed: 0,
      properties: readFields(level.fieldInstances, fieldContext(level, cell, project)),
      settings: defined({ cell: { width: cell, height: cell }, background: level.__bgColor, layers }),
    });
    const withTiles = layers.map((layer) => {
      const source = this.layers.find((each) => this.ids.get(each) === layer.id);
      return layer.type === 'rules' && source ? inLayer(source, () => this.withStoredTiles(map, layer, source)) : layer;
    });
    return { ...map, settings: { ...map.settings, layers: withTiles } };
  }

  private freeLayerId(name: string): string {
    if (this.taken.size >= MAX_LAYERS)
      throw new InputError(msg('the map is over the limit of {limit} layers', { limit: MAX_LAYERS }));
    const id = freeId(layerIdFor(name), this.taken);
    this.taken.add(id);
    return id;
  }

  private readLayer(layer: LdtkLayer): MapLayer[] {
    const { __identifier: name, visible, __opacity: opacity } = layer;
    const { parallaxFactorX: x = 0, parallaxFactorY: y = 0, parallaxScaling } = this.definitionOf(layer) ?? {};
    if (x !== 0 && parallaxScaling)
      this.project.notes.push(msg('The layer {name} scrolls with its parallax, but is not scaled by it.', { name }));
    const common = defined({
      ...{ id: this.ids.get(layer) ?? name, name, visible, locked: false, opacity },
      parallax: x || y ? { x: 1 - x, y: 1 - y } : undefined,
    });
    if (layer.__type === 'Tiles') return this.readTiles(layer, common);
    if (layer.__type !== 'Entities') return [this.readRules(layer, common)];
    const objects = readEntities(layer, this.level, this.project);
    return [{ type: 'objects', ...common, keepOrder: true, ...this.offsetOf(layer), objects }];
  }

  private definitionOf(layer: LdtkLayer): ReturnType<ProjectDefinitions['layer']> {
    return this.project.definitions.layer(layer.layerDefUid);
  }

  private scaleOf({ __gridSize: grid }: LdtkLayer): number {
    return grid / this.cell;
  }

  /**
   * LDtk places a tile in its cell by the layer's pivot. Here its bottom is `foot` pixels below the top of that cell.
   */
  private offsetOf(layer: LdtkLayer, sheet?: Sheet, foot = layer.__gridSize): { offset?: Point } {
    const { tilePivotX = 0, tilePivotY = 0 } = this.definitionOf(layer) ?? {};
    const tile = sheet?.tileWidth ?? layer.__gridSize;
    const x = layer.__pxTotalOffsetX + tilePivotX * (layer.__gridSize - tile);
    const y = layer.__pxTotalOffsetY + tilePivotY * (layer.__gridSize - tile) + tile - foot;
    return x || y ? { offset: { x, y } } : {};
  }

  private artOf(sheet: Sheet | undefined): Pick<Layer, 'tileset' | 'blocking' | 'stretch'> {
    return { tileset: (sheet ?? classicSheet).id, blocking: false, stretch: !sheet || sheet.tileWidth === this.cell };
  }

  /** A cell holds one tile, so stacked tiles and tiles of different opacity go on separate layers. */
  private readTiles(layer: LdtkLayer, common: CommonFields): Layer[] {
    const { size } = this;
    const sheet = this.project.art.sheet(layer.__tilesetDefUid)?.sheet;
    const scale = this.scaleOf(layer);
    // A large tile goes on the lowest of its cells, unless that can be outside the map.
    const drop = size.height % scale === 0 ? scale - 1 : 0;
    const fields = {
      type: 'tiles' as const,
      ...common,
      ...this.artOf(sheet),
      ...this.offsetOf(layer, sheet, (drop + 1) * this.cell),
    };
    const parts: { opacity: number; tiles: Grid<Uint32Array> }[] = [];
    let outside = 0;
    for (const tile of sheet ? layer.gridTiles : []) {
      const [x, y] = tile.px.map((pixel) => Math.floor(pixel / layer.__gridSize) * scale);
      if (!sheet || !isInside(size, x, y)) {
        outside++;
        continue;
      }
      const at = (y + drop) * size.width + x;
      const top = parts.findLastIndex(({ tiles }) => tiles.cells[at] !== 0);
      let part = parts.find(({ opacity }, index) => index > top && opacity === tile.a);
      if (!part) {
        requireCellCount((this.layers.length + parts.length) * size.width * size.height);
        parts.push((part = { opacity: tile.a, tiles: { ...size, cells: new Uint32Array(size.width * size.height) } }));
      }
      part.tiles.cells[at] = tileOf(sheet, tile);
    }
    const { notes } = this.project;
    const values = { name: common.name, level: this.level.identifier, count: outside };
    if (outside > 0)
      notes.push(
        msg('{level}: {count, plural, one {# tile} other {# tiles}} of {name} outside the level left out.', values),
      );
    if (parts.length > 1)
      notes.push(msg('The stacked tiles of {name} are on layers of their own.', { name: common.name }));
    if (parts.length === 0) return [fields];
    return parts.map(({ opacity, tiles }, index) => {
      const name = index === 0 ? common.name : `${common.name} ${index + 1}`;
      const id = index === 0 ? common.id : this.freeLayerId(name);
      this.planes[id] = tiles;
      return { ...fields, id, name, opacity: common.opacity * opacity };
    });
  }

  private readRules(layer: LdtkLayer, common: CommonFields): RuleLayer {
    const [definition, scale] = [this.definitionOf(layer), this.scaleOf(layer)];
    if (scale > MAX_RULE_SCALE) {
      const values = { grid: layer.__gridSize, cell: this.cell, limit: MAX_RULE_SCALE };
      throw new InputError(
        msg('its grid of {grid} pixels is over {limit} times the {cell} that all layers share', values),
      );
    }
    const idOf = (uid: number | null | undefined): string | undefined => {
      const other = this.layers.find(({ layerDefUid }) => typeof uid === 'number' && layerDefUid === uid);
      return other && this.ids.get(other);
    };
    if (layer.__type === 'IntGrid') this.planes[common.id] = this.valuesOf(layer);
    const sheet = this.project.art.sheet(layer.__tilesetDefUid)?.sheet;
    const options = definition ? chosenGroups(definition, layer, this.level.fieldInstances) : [];
    return defined({
      type: 'rules',
      ...common,
      ...this.artOf(sheet),
      rules: this.project.definitions.ruleSet(layer).uid,
      source: layer.__type === 'AutoLayer' ? idOf(definition?.autoSourceLayerDefUid) : undefined,
      options: options.length > 0 ? options : undefined,
      avoids: idOf(definition?.autoTilesKilledByOtherLayerUid),
      seed: layer.seed,
      scale: scale > 1 ? scale : undefined,
      ...this.offsetOf(layer, sheet),
    });
  }

  private valuesOf(layer: LdtkLayer): Grid {
    const { __cWid: width, __cHei: height, intGridCsv, intGrid } = layer;
    if (intGridCsv.length > 0) requireWholeGrid(layer);
    const sparse = new Map(intGrid.map(({ coordId, v }) => [coordId, v + 1]));
    const [values, scale] = [createGrid(this.size.width, this.size.height), this.scaleOf(layer)];
    forEachCell(boundsOf(values), (x, y) => {
      const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
      const at = row * width + column;
      if (column < width && row < height) values.cells[y * values.width + x] = intGridCsv.at(at) ?? sparse.get(at) ?? 0;
    });
    return values;
  }

  /** The layer, with LDtk's stored tiles wherever our rule solver gives different ones. */
  private withStoredTiles(map: MapLevel, layer: RuleLayer, source: LdtkLayer): RuleLayer {
    const { art, definitions } = this.project;
    const [sheet, set] = [art.sheet(source.__tilesetDefUid)?.sheet, definitions.ruleSet(source)];
    if (!sheet) return layer;
    const solver = new LayerSolver(map, layer, sheet, { tilesets: [sheet], definitions: definitions.all });
    const ranks = new Map(activeRules(set.data, layer.options).map(({ uid }, rank) => [uid, rank]));
    const { __gridSize: grid, __cWid: columns } = source;
    const { width, height } = solver.blocks.bounds;
    const inside = (value: number, count: number): number => clamp(Math.floor(value), 0, count - 1);
    const theirs = new Map<number, RuleTile[]>();
    for (const stored of source.autoLayerTiles) {
      const { px, d, a: opacity } = stored;
      const matched = d.length >= 2 ? [d[1] % columns, d[1] / columns] : [px[0] / grid, px[1] / grid];
      const [column, row] = [inside(matched[0], width), inside(matched[1], height)];
      const [x, y] = [Math.round(px[0] - column * grid) + 0, Math.round(px[1] - row * grid) + 0];
      const tile = { tile: tileOf(sheet, stored), x, y, opacity, rank: ranks.get(uidOf({ uid: d[0] })) ?? 0 };
      theirs.set(row * width + column, [...(theirs.get(row * width + column) ?? []), tile]);
    }
    const imported = solver.importedTiles((x, y) => theirs.get(y * width + x) ?? []);
    return imported ? { ...layer, imported } : layer;
  }
}

type CommonFields = Pick<Layer, 'id' | 'name' | 'visible' | 'locked' | 'opacity' | 'parallax'>;

function inLayer<Value>({ __identifier: name }: LdtkLayer, read: () => Value): Value {
  return within(msg('layer {name}', { name }), read);
}
