import { deepEqual } from 'fast-equals';
import { tileSizeOf } from '../../../autotile/tile-data.ts';
import { columnOf, HEX_TURN, orientationOf, rowOf, tileRef } from '../../../autotile/tile-ref.ts';
import { within } from '../../../errors.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../../grid/orientation.ts';
import { validate } from '../../../json.ts';
import { objectTypeOf } from '../../../map/object-types.ts';
import type { MapObject } from '../../../map/objects.ts';
import type { MapSettings } from '../../../map/settings.ts';
import { msg, type Localizable } from '../../../messages.ts';
import type { Definition } from '../../../pack/model.ts';
import { freeUid } from '../../../pack/uids.ts';
import type { Property } from '../../../properties.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { readFigure, readText } from '../figures.ts';
import { templateSchema, type TiledObject, type TiledTemplate } from '../model.ts';
import { ownType } from '../own-data.ts';
import { alignmentIn, originPoint, shifted } from '../positions.ts';
import { uidOfNumber } from '../properties.ts';
import { defined, kept, unlessEmpty, without } from '../rest.ts';
import { tilesetLinkOf, withTemplate } from '../templates.ts';
import { GID_MASK } from '../tile-ids.ts';
import { readLinked } from './files.ts';
import { isStale } from './sort-tiles.ts';
import { findTile, type MapTileset, type TilesetReader } from './tilesets.ts';

export interface ObjectOptions {
  /** Its layers are not looked at. */
  settings: MapSettings;
  /** In rising order of gid. */
  tilesets: readonly MapTileset[];
  tilesetReader: TilesetReader;
  /** The object types that came with the map. */
  definitions: readonly Definition[];
  /** The id for the first object that has none. */
  nextId: number;
}

const TURN_BITS = (tileRef(0, 0, FLIP_DIAGONAL) ^ tileRef(0, 0)) | HEX_TURN;

export class ObjectReader {
  /** By their paths from the map. */
  readonly templates = new Map<string, TiledTemplate>();
  readonly missingTemplates = new Set<string>();
  /** The tilesets of those templates. */
  readonly templateSheets: MapTileset[] = [];
  nextId: number;
  private readonly uids = new Set<string>();

  constructor(
    private readonly options: ObjectOptions,
    private readonly source: ImportSource,
    private readonly notes: Localizable[],
  ) {
    this.nextId = options.nextId;
  }

  read(object: TiledObject): MapObject {
    // As in Tiled, an object of an old map gets its id as it is read.
    const id = object.id || this.nextId++;
    const uid = freeUid(uidOfNumber(id), this.uids);
    this.uids.add(uid);
    const read = within(msg('object {id}', { id: `${id}` }), () =>
      this.readShape(uid, { ...object, id }, uid !== uidOfNumber(id)),
    );
    const origin = originPoint(this.options.settings);
    return this.typed({ ...read, ...shifted(read, -origin.x, -origin.y) }, ownType.read(object.properties));
  }

  private readShape(uid: string, instance: TiledObject, sharesId: boolean): MapObject {
    const template = instance.template ? this.template(instance.template) : undefined;
    const object = template ? withTemplate(instance, template) : instance;
    const $instance = instance.template
      ? {
          template: instance.template,
          fields: Object.keys(without(defined(instance), ['id', 'template', 'x', 'y', 'properties'])),
          properties: instance.properties.map(({ name }) => name),
        }
      : undefined;
    const text = object.text && readText(object.text);
    const figure = readFigure(object, ['template', 'gid', 'text', 'opacity'], {
      ...text?.notes,
      $instance,
      $sharesId: sharesId || undefined,
    });
    const common = defined({ uid, ...figure, opacity: object.opacity === 1 ? undefined : object.opacity });
    const box = without(common, ['points']) as typeof common;
    if (text) return { ...box, shape: 'text', text: text.text, style: text.style };

    const found = this.tileOf(instance, template);
    if (!found) return common;
    const { tileset, tile } = found;
    if (isStale(tileset, tile)) {
      this.notes.push(
        msg('Some objects show a tile that the tileset "{name}" does not have. Their ids are kept.', {
          name: tileset.sheet.name,
        }),
      );
    }
    const size = tileSizeOf(tileset.sheet, tile);
    return defined({
      ...box,
      ...kept(box.tiled ?? {}, { $turn: tile & TURN_BITS || undefined }),
      shape: 'tile',
      width: figure.width || size.width,
      height: figure.height || size.height,
      tile: { tileset: tileset.sheet.id, column: columnOf(tile), row: rowOf(tile) },
      align: alignmentIn(this.options.settings, tileset.sheet),
      flipX: (orientationOf(tile) & FLIP_X) !== 0 || undefined,
      flipY: (orientationOf(tile) & FLIP_Y) !== 0 || undefined,
    });
  }

  private tileOf(instance: TiledObject, template: TiledTemplate | undefined): ReturnType<typeof findTile> | undefined {
    if (instance.gid && instance.gid & GID_MASK) return findTile(this.options.tilesets, instance.gid);
    const link = template && tilesetLinkOf(instance.template ?? '', template);
    if (!template?.tileset || !template.object.gid || link === undefined) return undefined;
    const tileset = { ...this.options.tilesetReader.readLink(link), firstGid: template.tileset.firstgid, link };
    if (!this.templateSheets.some(({ sheet }) => sheet === tileset.sheet)) this.templateSheets.push(tileset);
    return findTile([tileset], template.object.gid);
  }

  private template(reference: string): TiledTemplate | undefined {
    if (!this.templates.has(reference) && !this.missingTemplates.has(reference)) {
      readLinked<unknown>(
        this.source,
        reference,
        ({ json }) => this.templates.set(reference, validate(templateSchema, json)),
        (reason) => {
          this.missingTemplates.add(reference);
          this.notes.push(msg('A template cannot be shown, but its objects keep their link: {reason}', { reason }));
        },
      );
    }
    return this.templates.get(reference);
  }

  /**
   * An object that was exported with a type gets it back, unless its class was changed. It keeps only the values that
   * differ from the type's.
   */
  private typed(object: MapObject, uid: string | undefined): MapObject {
    const type = objectTypeOf({ ...object, type: uid }, { tilesets: [], definitions: this.options.definitions });
    if (!type || (object.class !== type.name && object.class !== type.uid)) return object;
    const defaults = type.data.fields.map(({ name, initial }) => ({ name, ...initial }));
    const own = (object.properties ?? []).filter((property) => !defaults.some((each) => deepEqual(each, property)));
    const placeOf = ({ name }: Property): number => [...defaults, { name }].findIndex((each) => each.name === name);
    own.sort((a, b) => placeOf(a) - placeOf(b));
    return defined({ ...object, type: uid, class: undefined, properties: unlessEmpty(own) });
  }
}
