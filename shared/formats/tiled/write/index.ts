import type { Sheet } from '../../../autotile/sheet.ts';
import { isMap } from '../../../map/format.ts';
import type { MapLevel } from '../../../map/settings.ts';
import type { ImageRef, Level } from '../../../pack/model.ts';
import { basename, parse } from '../../../paths.ts';
import type { ExportContext, ExportFile } from '../../../puzzles/file-format.ts';
import { isEmbedded } from '../embedded-images.ts';
import { syntaxOf, type Json, type Syntax, type TiledTemplate } from '../model.ts';
import { isMissingFile, noteOf, unlessEmpty } from '../rest.ts';
import { planBoard } from './board.ts';
import { encodeFile } from './encode.ts';
import { FileNames } from './file-names.ts';
import { planMap } from './map.ts';
import type { Destination } from './model.ts';
import { SharedTilesets } from './tilesets.ts';
import { worldFiles } from './worlds.ts';

const EXTENSIONS = {
  xml: { map: 'tmx', tileset: 'tsx', template: 'tx' },
  json: { map: 'tmj', tileset: 'tsj', template: 'tj' },
} as const;

/** A map for each level, then the worlds, tilesets, templates and images that they share. All lie in one folder. */
export function tiledFiles(context: ExportContext, syntax: Syntax): ExportFile[] {
  const { levels } = context.pack;
  const mapName = ({ id }: Level): string => `${id}.${EXTENSIONS[syntax].map}`;
  const mapNames = levels.map(mapName);
  const names = new FileNames(mapNames);
  const folder = new ExportFolder(syntax, names, context);
  const plans = levels.map((level) =>
    isMap(level)
      ? planMap(level, folder.tilesets, folder.destinationFor(level), context)
      : planBoard(level, folder.tilesets, syntax, context),
  );

  // Any level may add tiles to a tileset, so all are built before the first file is written.
  let built: (() => Json)[] | undefined;
  const buildAll = (): (() => Json)[] => (built ??= plans.map((build) => build()));
  const maps = mapNames.map((name, index) => ({ name, bytes: () => encodeFile(buildAll()[index](), syntax) }));
  const images = folder.tilesets.drawn.map((tileset) => ({
    name: tileset.fileName,
    bytes() {
      buildAll();
      return context.encodePng(tileset.draw());
    },
  }));
  return [...maps, ...worldFiles(context.pack, names, mapName), ...images, ...folder.files];
}

/** Collects copies of the files that maps from Tiled link to. */
class ExportFolder {
  readonly tilesets: SharedTilesets;
  readonly files: ExportFile[] = [];
  private readonly known = new Map<string, string>();

  constructor(
    private readonly syntax: Syntax,
    private readonly names: FileNames,
    private readonly context: ExportContext,
  ) {
    this.tilesets = new SharedTilesets(context, names.drawnImage);
  }

  /**
   * Phaser follows no links and reads no compressed data, so JSON has neither. XML keeps both, and its linked files are
   * converted only if their map is. A link to a missing file always stays, because there is nothing to embed.
   */
  destinationFor({ settings }: MapLevel): Destination {
    const { syntax } = this;
    const isConverted = noteOf(settings, '$syntax') !== syntax;
    const keepsLinks = syntax === 'xml';
    const syntaxFor = (name: string): Syntax => (isConverted ? syntax : syntaxOf(name));
    return {
      syntax,
      keepsEncoding: keepsLinks,
      image: (image) => this.image(image),
      tileset: (sheet, link) => {
        const name = noteOf(sheet, '$file')?.name;
        if (isMissingFile(sheet)) return link ?? name;
        return name !== undefined && keepsLinks ? this.tileset(sheet, name, syntaxFor(name)) : undefined;
      },
      template: (reference, template, tileset) =>
        keepsLinks ? this.template(basename(reference), template, tileset, syntaxFor(reference)) : undefined,
    };
  }

  /** An image that lay inside its file stays there in XML. JSON has no place for it, so there it becomes a file. */
  private image({ id, path }: ImageRef): string {
    const { fileExists, readFile, encodePng, art } = this.context;
    if (isEmbedded(path)) {
      if (this.syntax === 'xml') return '';
      const bitmap = art.bitmap(id);
      return this.add(path, `${basename(id)}.png`, bitmap && (() => encodePng(bitmap)));
    }
    return this.add(path, basename(path), fileExists(path) ? () => readFile(path) : undefined);
  }

  private tileset(sheet: Sheet, name: string, syntax: Syntax): string {
    const source = this.tilesets.source(sheet);
    const describe = (): Json => ({ ...source.describe(syntax, (image) => this.image(image)), type: 'tileset' });
    const key = JSON.stringify([sheet.id, syntax]);
    if (!this.known.has(key)) for (const image of source.images) this.image(image);
    return this.add(key, renamed(name, 'tileset', syntax), () => encodeFile(describe(), syntax));
  }

  private template(name: string, template: TiledTemplate, source: string | undefined, syntax: Syntax): string {
    const file = {
      ...template,
      type: 'template',
      tileset: template.tileset && { ...template.tileset, source },
      object: { ...template.object, properties: unlessEmpty(template.object.properties) },
    };
    return this.add(JSON.stringify([name, syntax, file]), renamed(name, 'template', syntax), () =>
      encodeFile(file, syntax),
    );
  }

  /** Returns the name of the file for `key`. Without `bytes`, there is a name but no file. */
  private add(key: string, wanted: string, bytes: (() => Uint8Array) | undefined): string {
    let name = this.known.get(key);
    if (name === undefined) {
      this.known.set(key, (name = this.names.take(wanted)));
      if (bytes) this.files.push({ name, bytes });
    }
    return name;
  }
}

function renamed(name: string, type: 'tileset' | 'template', syntax: Syntax): string {
  return syntaxOf(name) === syntax ? name : `${parse(name).name}.${EXTENSIONS[syntax][type]}`;
}
