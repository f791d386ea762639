import { findSheet } from '../../../autotile/sheet-tiles.ts';
import type { Sheet } from '../../../autotile/sheet.ts';
import type { TileRef } from '../../../autotile/tile-ref.ts';
import { InputError } from '../../../errors.ts';
import type { MapSettings } from '../../../map/settings.ts';
import { msg } from '../../../messages.ts';
import type { PackContext } from '../../../pack/context.ts';
import type { Json } from '../model.ts';
import { flagsOfTile, GID_MASK, idOfTile } from '../tile-ids.ts';
import type { Destination } from './model.ts';
import type { SheetTileset } from './sheet-tileset.ts';
import { isSourceSheet, SourceTileset } from './source-tileset.ts';
import type { AnyTileset, SharedTilesets } from './tilesets.ts';

/** A tile, with the gid that it would have if its tileset were the map's first. */
export interface LocalTile {
  tileset: AnyTileset;
  gid: number;
}

export function requireSheet(id: string, { tilesets }: PackContext): Sheet {
  const sheet = findSheet(tilesets, id);
  if (!sheet) throw new InputError(msg('the tileset "{tileset}" is not in the pack', { tileset: id }));
  return sheet;
}

export function localTile(tileset: SourceTileset | SheetTileset, tile: TileRef, stretched = false): LocalTile {
  if (!(tileset instanceof SourceTileset)) return { tileset, gid: tileset.gidOfSlot(tile, stretched) };
  return { tileset, gid: idOfTile(tile, tileset.columns) + 1 + flagsOfTile(tile) };
}

interface Entry {
  /** The path to its own file. */
  link: string | undefined;
  /** Its first gid in the original Tiled map. */
  wanted: number | undefined;
  /** How many gids the map's tiles need. */
  used: number;
}

/** One map's tilesets, and the gids of their tiles. Those that the map had in Tiled keep their places. */
export class MapGids {
  private readonly entries = new Map<AnyTileset, Entry>();
  private firstGids?: Map<AnyTileset, number>;

  constructor(
    private readonly settings: MapSettings,
    private readonly shared: SharedTilesets,
    private readonly destination: Destination,
    context: PackContext,
  ) {
    for (const { tileset, firstGid, link } of settings.tiledSheets ?? []) {
      const sheet = findSheet(context.tilesets, tileset);
      if (sheet && firstGid !== undefined && isSourceSheet(sheet)) this.add(shared.source(sheet), firstGid, link);
    }
  }

  has(tileset: AnyTileset): boolean {
    return this.entries.has(tileset);
  }

  add<Tileset extends AnyTileset>(tileset: Tileset, wanted?: number, oldLink?: string): Tileset {
    if (this.entries.has(tileset)) return tileset;
    let link: string | undefined;
    if (tileset instanceof SourceTileset) {
      link = this.destination.tileset(tileset.sheet, oldLink ?? this.linkTo(tileset.sheet));
      if (link === undefined) for (const image of tileset.images) this.destination.image(image);
    }
    this.entries.set(tileset, { link, wanted, used: 0 });
    return tileset;
  }

  /** Call this for every tile before asking for the first gid. */
  use(tile: LocalTile): LocalTile {
    const entry = this.entries.get(tile.tileset);
    if (entry) entry.used = Math.max(entry.used, tile.gid & GID_MASK);
    return tile;
  }

  gidOf({ tileset, gid }: LocalTile): number {
    return gid + (this.placed().get(tileset) ?? 1) - 1;
  }

  describe(): Json[] {
    const { destination, shared } = this;
    return [...this.entries].map(([tileset, { link }]) => ({
      firstgid: this.placed().get(tileset),
      ...(link !== undefined
        ? { source: link }
        : tileset instanceof SourceTileset
          ? tileset.describe(destination.syntax, (image) => destination.image(image))
          : shared.describe(tileset)),
    }));
  }

  private linkTo({ id }: Sheet): string | undefined {
    return this.settings.tiledSheets?.find(({ tileset }) => tileset === id)?.link;
  }

  /** A tileset's first gid grows only if the tileset before it now needs those gids. */
  private placed(): Map<AnyTileset, number> {
    if (this.firstGids) return this.firstGids;
    const firstGids = (this.firstGids = new Map<AnyTileset, number>());
    let [afterUsed, afterAll] = [1, 1];
    const rising = [...this.entries].sort(([, a], [, b]) => (a.wanted ?? GID_MASK) - (b.wanted ?? GID_MASK));
    for (const [tileset, { wanted, used }] of rising) {
      const first = wanted !== undefined && wanted >= afterUsed ? wanted : afterAll;
      const count = tileset instanceof SourceTileset ? tileset.idCount : this.shared.describe(tileset).tilecount;
      firstGids.set(tileset, first);
      afterUsed = first + used;
      afterAll = first + Math.max(1, used, count);
    }
    return firstGids;
  }
}
