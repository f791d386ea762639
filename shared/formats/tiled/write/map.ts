import { InputError, within } from '../../../errors.ts';
import { isMap } from '../../../map/format.ts';
import { cornerSetOf } from '../../../map/layer-art.ts';
import { membersOf } from '../../../map/layer-tree.ts';
import { isCellLayer, type ImageLayer, type MapLayer } from '../../../map/layers.ts';
import { MARKER_LAYER } from '../../../map/level-objects.ts';
import { pointOfPosition } from '../../../map/object-space.ts';
import { costOf, type CornerLayer, type MapLevel, type MapSettings } from '../../../map/settings.ts';
import { memoize } from '../../../memoize.ts';
import { msg } from '../../../messages.ts';
import type { PackContext } from '../../../pack/context.ts';
import type { ExportContext } from '../../../puzzles/file-format.ts';
import { writeColor } from '../colors.ts';
import type { Json, TiledProperty } from '../model.ts';
import { ownRules } from '../own-data.ts';
import { originPoint, shifted } from '../positions.ts';
import { numberOfUid, writeProperties, type ReferenceWriter } from '../properties.ts';
import { defined, noteOf, unlessEmpty, withRest, without } from '../rest.ts';
import { CellLayerWriter } from './cell-layer.ts';
import { definitionProperties, FORMAT_VERSION, levelProperties, markerLayers } from './common.ts';
import { MapGids } from './gids.ts';
import { encodingOf, writeCells } from './layer-data.ts';
import type { Destination } from './model.ts';
import { numberingOf, type Numbering } from './numbering.ts';
import { ObjectWriter } from './objects.ts';
import type { SharedTilesets } from './tilesets.ts';

/**
 * A map that is written in two steps. The first call adds its tiles to the shared tilesets. After all maps have done
 * that, call its result to get the map in the shape of Tiled's JSON.
 */
export type PlannedMap = () => () => Json;

/** The fields of one type of layer: those that follow its name, those that follow its properties, and our own data. */
type LayerContent = () => { area?: Json; content: Json; own?: TiledProperty };

const numberingFor = memoize(numberingOf);

export function planMap(
  level: MapLevel,
  shared: SharedTilesets,
  destination: Destination,
  context: ExportContext,
): PlannedMap {
  const writer = within(
    msg('level "{id}"', { id: level.id }),
    () => new MapWriter(level, shared, destination, context),
  );
  return () => {
    writer.build();
    return () => writer.write();
  };
}

class MapWriter {
  private readonly gids: MapGids;
  private readonly objects: ObjectWriter;
  private readonly numbering: Numbering;
  private readonly cellLayers: CellLayerWriter[] = [];
  private readonly contents = new Map<MapLayer, LayerContent>();

  constructor(
    private readonly level: MapLevel,
    private readonly shared: SharedTilesets,
    private readonly destination: Destination,
    private readonly context: ExportContext,
  ) {
    const { settings } = level;
    this.numbering = numberingFor(level);
    this.gids = new MapGids(settings, shared, destination, context.art);
    this.objects = new ObjectWriter(settings, this.gids, shared, destination, context.art);
    for (const layer of settings.layers) {
      this.contents.set(
        layer,
        within(msg('layer "{name}"', { name: layer.name }), () => this.plan(layer)),
      );
    }
  }

  build(): void {
    for (const layer of this.cellLayers) layer.build();
  }

  write(): Json {
    const { level, numbering, writeReference } = this;
    const { settings } = level;
    const { cell, origin, parallaxOrigin } = settings;
    const { width, height } = origin?.size ?? level;
    const { version = FORMAT_VERSION } = settings.tiled ?? {};
    const start = originPoint(settings);
    const markers = markerLayers(level.markers, {
      id: numbering.layers.ids.get(MARKER_LAYER),
      idOf: ({ uid }) => numbering.objects.ids.get(uid),
      pointOf: (position) => shifted(pointOfPosition(settings, position), start.x, start.y),
      writeReference,
    });
    const fields = {
      type: 'map',
      // Programs that read JSON expect a different structure if the version is 1.0.
      version: this.destination.syntax === 'json' && Number(version) <= 1 ? FORMAT_VERSION : version,
      class: settings.class,
      orientation: settings.grid?.orientation ?? noteOf(settings, '$orientation') ?? 'orthogonal',
      renderorder: settings.renderOrder ?? 'right-down',
      ...{ width, height, tilewidth: cell.width, tileheight: cell.height, infinite: origin !== undefined },
      ...writeStagger(settings),
      parallaxoriginx: parallaxOrigin?.x,
      parallaxoriginy: parallaxOrigin?.y,
      backgroundcolor: writeColor(settings.background),
      nextlayerid: numbering.layers.next,
      nextobjectid: numbering.objects.next,
      properties: unlessEmpty([
        ...writeProperties({ properties: level.properties, tiled: settings.tiled }, writeReference),
        ...levelProperties(level, noteOf(settings, '$name')),
        ...definitionProperties(this.context.pack, level),
      ]),
      tilesets: this.gids.describe(),
      layers: [...this.writeLayers(), ...markers],
    };
    return withRest(fields, settings);
  }

  private readonly writeReference: ReferenceWriter = ({ level: uid = this.level.uid, object }) => {
    if (uid === this.level.uid) return this.numbering.objects.ids.get(object);
    const other = this.context.allLevels.find((level) => level.uid === uid);
    const id = other && isMap(other) ? numberingFor(other).objects.ids.get(object) : undefined;
    return `${other?.id ?? uid}#${id ?? numberOfUid(object) ?? 0}`;
  };

  private plan(layer: MapLayer): LayerContent {
    const { level, context, destination } = this;
    if (layer.type === 'group') return () => ({ content: { layers: this.writeLayers(layer.id) } });
    if (layer.type === 'image') return this.planImage(layer);
    if (layer.type === 'objects') {
      const planned = layer.objects.map((object) => this.objects.plan(object));
      return () => ({
        content: {
          color: writeColor(layer.color),
          draworder: layer.keepOrder ? 'index' : 'topdown',
          objects: planned.map((write, at) =>
            write(this.numbering.objects.ids.get(layer.objects[at].uid), this.writeReference),
          ),
        },
      });
    }
    const writer = new CellLayerWriter(level, layer, this.gids, this.shared, context);
    this.cellLayers.push(writer);
    return () => {
      const { gids, own } = writer.finish();
      const encoding = encodingOf(level.settings, layer, destination, context);
      return { ...writeCells(level.settings, layer, gids, encoding, destination.syntax), own };
    };
  }

  private planImage({ image: id, repeatX, repeatY }: ImageLayer): LayerContent {
    const image = this.context.pack.images.find((each) => each.id === id);
    if (id !== undefined && !image) throw new InputError(msg('its image is not in the pack'));
    const path = image ? this.destination.image(image) : '';
    return () => ({ content: { image: path, transparentcolor: image?.colorKey, repeatx: repeatX, repeaty: repeatY } });
  }

  private writeLayers(group?: string): Json[] {
    return membersOf(this.level.settings, group).map((layer) => {
      const {
        area = { x: layer.tiled?.x ?? 0, y: layer.tiled?.y ?? 0 },
        content,
        own,
      } = this.contents.get(layer)?.() ?? {};
      const { name, visible, opacity, offset, parallax } = layer;
      const rules = own ? defined({ overUnit: layer.overUnit || undefined }) : rulesOf(layer, this.context.art);
      const fields = {
        type: isCellLayer(layer) ? 'tilelayer' : LAYER_TYPES[layer.type],
        ...{ id: this.numbering.layers.ids.get(layer.id), name, class: layer.class, ...area, visible, opacity },
        locked: layer.locked || undefined,
        tintcolor: writeColor(layer.tint),
        offsetx: offset?.x,
        offsety: offset?.y,
        parallaxx: parallax?.x,
        parallaxy: parallax?.y,
        properties: unlessEmpty([
          ...writeProperties(layer, this.writeReference),
          ...(own ? [own] : []),
          ...(Object.keys(rules).length > 0 ? [ownRules.write(rules)] : []),
        ]),
        ...content,
      };
      return withRest(fields, { tiled: without(layer.tiled ?? {}, ['encoding', 'compression']) });
    });
  }
}

const LAYER_TYPES = { objects: 'objectgroup', image: 'imagelayer', group: 'group' } as const;

/** The layer's movement rules, where they differ from the defaults for a layer from Tiled. */
function rulesOf(layer: MapLayer, context: PackContext): Parameters<typeof ownRules.write>[0] {
  return defined({
    overUnit: layer.overUnit || undefined,
    blocking: ('blocking' in layer && layer.blocking) || undefined,
    walkway: 'walkway' in layer ? layer.walkway : undefined,
    costs: layer.type === 'corner' ? unlessEmpty(costsOf(layer, context)) : undefined,
  });
}

/** A Wang set has no place for costs, so its layers carry them. */
function costsOf(layer: CornerLayer, { tilesets }: PackContext): CornerLayer['costs'] {
  const set = cornerSetOf(layer, tilesets);
  if (!set?.terrains.some(({ cost }) => cost !== undefined)) return layer.costs;
  return set.terrains.map((_, terrain) => costOf(layer, terrain, set));
}

function writeStagger({ grid, origin }: MapSettings): Json {
  if (!grid || grid.orientation === 'isometric') return {};
  // The level counts its rows from its own first one, and Tiled from the map's.
  const isSwapped = (origin?.[grid.staggerAxis] ?? 0) % 2 !== 0;
  return {
    hexsidelength: grid.orientation === 'hexagonal' ? grid.sideLength : undefined,
    staggeraxis: grid.staggerAxis,
    staggerindex: (grid.staggerIndex === 'odd') !== isSwapped ? 'odd' : 'even',
  };
}
