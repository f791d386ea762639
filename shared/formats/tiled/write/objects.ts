import { deepEqual } from 'fast-equals';
import { ALIGNMENTS, placed } from '../../../autotile/figure.ts';
import { findSheet } from '../../../autotile/sheet-tiles.ts';
import type { Sheet } from '../../../autotile/sheet.ts';
import { tileRef, type TileRef } from '../../../autotile/tile-ref.ts';
import type { Point } from '../../../grid/grid.ts';
import { FLIP_X, FLIP_Y } from '../../../grid/orientation.ts';
import { objectPoint, scenePoint } from '../../../map/object-space.ts';
import { classOf, objectTypeOf, propertiesOf } from '../../../map/object-types.ts';
import type { MapObject, TileObject } from '../../../map/objects.ts';
import type { MapSettings } from '../../../map/settings.ts';
import type { PackContext } from '../../../pack/context.ts';
import { normalize } from '../../../paths.ts';
import { SHAPE_KEYS, writeFigure, writeText } from '../figures.ts';
import { objectSchema, type Json, type TiledProperty, type TiledTemplate } from '../model.ts';
import { ownType } from '../own-data.ts';
import { alignmentIn, originPoint, shifted } from '../positions.ts';
import { writeProperties, type ReferenceWriter } from '../properties.ts';
import { noteOf, unlessEmpty } from '../rest.ts';
import { tilesetLinkOf } from '../templates.ts';
import { localTile, requireSheet, type LocalTile, type MapGids } from './gids.ts';
import type { Destination } from './model.ts';
import type { SharedTilesets } from './tilesets.ts';

/** The defaults for fields that an object's file leaves out. */
const FIELD_DEFAULTS: Json = { name: '', type: '', width: 0, height: 0, rotation: 0, visible: true };

interface Template {
  /** The path to write. */
  link: string;
  file: TiledTemplate;
  sheet: Sheet | undefined;
}

/** Writes one map's objects. */
export class ObjectWriter {
  private readonly templates = new Map<string, Template | undefined>();
  private readonly origin: Point;

  constructor(
    private readonly settings: MapSettings,
    private readonly gids: MapGids,
    private readonly shared: SharedTilesets,
    private readonly destination: Destination,
    private readonly context: PackContext,
  ) {
    this.origin = originPoint(settings);
  }

  /** Adds what the object needs to the map and to the export. The result writes it, once all tiles are known. */
  plan(object: MapObject): (id: number | undefined, writeReference: ReferenceWriter) => Json {
    const template = this.templateOf(object);
    const instance = noteOf(object, '$instance');
    const sheet = object.shape === 'tile' ? requireSheet(object.tile.tileset, this.context) : undefined;
    let tile: LocalTile | undefined;
    if (object.shape === 'tile' && sheet) {
      tile = localTile(this.shared.ofSheet(sheet), tileOf(object));
      const { tileset, object: base } = template?.file ?? {};
      const isInherited = template?.sheet === sheet && tile.gid + (tileset?.firstgid ?? 1) - 1 === base?.gid;
      if (isInherited && !instance?.fields.includes('gid')) tile = undefined;
      else this.gids.use({ ...tile, tileset: this.gids.add(tile.tileset) });
    }

    return (id, writeReference) => {
      const { context, origin } = this;
      const type = objectTypeOf(object, context);
      const properties = [
        ...writeProperties({ ...object, properties: propertiesOf(object, context) }, writeReference),
        ...(type ? [ownType.write(type.uid)] : []),
      ];
      // Tiled sorts them by name, and would move every line at its next save.
      if (type && noteOf(this.settings, '$syntax')) properties.sort((a, b) => (a.name < b.name ? -1 : 1));
      const position = object.shape === 'tile' && sheet ? this.alignedPosition(object, sheet) : object;
      const written = writeFigure(
        { ...object, ...shifted(position, origin.x, origin.y) },
        {
          id,
          class: type ? classOf(object, context) : object.class,
          gid: tile && this.gids.gidOf(tile),
          opacity: object.opacity,
          text: object.shape === 'text' ? writeText(object) : undefined,
          properties: unlessEmpty(properties),
        },
      );
      return template && instance ? overrides(written, properties, template, instance) : written;
    };
  }

  /** A template instance cannot remove one of its template's fields, so such an object is written in full. */
  private templateOf(object: MapObject): Template | undefined {
    const reference = noteOf(object, '$instance')?.template;
    if (reference === undefined) return undefined;
    if (!this.templates.has(reference)) this.templates.set(reference, this.findTemplate(reference));
    const template = this.templates.get(reference);
    if (!template) return undefined;
    const base = template.file.object;
    const keepsProperties = base.properties.every(({ name }) => object.properties?.some((own) => own.name === name));
    const keepsName = !(base.name && !object.name) && !((base.type || base.class) && !object.class && !object.type);
    const wasBox = !base.gid && !base.text && !SHAPE_KEYS.some((key) => base[key]);
    const keepsShape = (object.shape !== 'rectangle' || wasBox) && (object.shape === 'tile' || !base.gid);
    return keepsProperties && keepsName && keepsShape ? template : undefined;
  }

  private findTemplate(reference: string): Template | undefined {
    if (noteOf(this.settings, '$missingTemplates')?.includes(reference)) {
      return { link: reference, file: { object: objectSchema.parse({}) }, sheet: undefined };
    }
    const file = noteOf(this.settings, '$templates')?.[reference];
    if (!file) return undefined;
    const oldLink = tilesetLinkOf(reference, file);
    const entry = this.settings.tiledSheets?.find(({ link }) => link !== undefined && normalize(link) === oldLink);
    const sheet = entry && findSheet(this.context.tilesets, entry.tileset);
    const tileset = sheet && this.destination.tileset(sheet, entry.link);
    if (oldLink !== undefined && tileset === undefined) return undefined;
    const link = this.destination.template(reference, file, tileset);
    return link === undefined ? undefined : { link, file, sheet };
  }

  /** In Tiled, the tileset decides which point of the picture is at the object's position. */
  private alignedPosition(object: TileObject, sheet: Sheet): Point {
    const [from, to] = [ALIGNMENTS[object.align], ALIGNMENTS[alignmentIn(this.settings, sheet)]];
    if (from === to) return object;
    const upright = { ...object, ...scenePoint(this.settings, object) };
    return objectPoint(
      this.settings,
      placed(upright, { x: (to.x - from.x) * object.width, y: (to.y - from.y) * object.height }),
    );
  }
}

function tileOf(object: TileObject): TileRef {
  const { tile, flipX, flipY } = object;
  return tileRef(tile.column, tile.row, (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0)) | (noteOf(object, '$turn') ?? 0);
}

/** The instance's original overrides, and the fields that were changed since. */
function overrides(
  { id, x, y, ...written }: Json,
  all: readonly TiledProperty[],
  { link, file: { object: base } }: Template,
  own: { fields: string[]; properties: string[] },
): Json {
  const fields = Object.entries(written).filter(
    ([key, value]) =>
      key !== 'properties' &&
      (key === 'gid' || own.fields.includes(key) || !deepEqual(value, base[key] ?? FIELD_DEFAULTS[key])),
  );
  const properties = all.filter(
    (property) => own.properties.includes(property.name) || !base.properties.some((each) => deepEqual(each, property)),
  );
  return { id, template: link, x, y, ...Object.fromEntries(fields), properties: unlessEmpty(properties) };
}
