import { middleOf } from '../../../grid/geometry.ts';
import type { Point } from '../../../grid/grid.ts';
import { worldDefinition } from '../../../map/worlds/model.ts';
import type { Level, Marker, Pack } from '../../../pack/model.ts';
import { contentFor } from '../../../pack/references.ts';
import { kinds } from '../../../puzzles/registry.ts';
import { writeFigure } from '../figures.ts';
import type { Json, TiledProperty } from '../model.ts';
import { MARKERS, NAME_PROPERTY, NOTES_PROPERTY, ownDefinitions, ownLevel, ownTags } from '../own-data.ts';
import { writeProperties, type ReferenceWriter } from '../properties.ts';
import { unlessEmpty } from '../rest.ts';

// What the maps of boards and of terrain have in common.

export const FORMAT_VERSION = '1.8';

/** For a map that came from Tiled, `importedAs` is the name that it got then, and only what was added is written. */
export function levelProperties(level: Level, importedAs?: string): TiledProperty[] {
  const { id, name, kind, width, height, seed, tags, notes } = level;
  const isOwn = importedAs === undefined;
  return [
    name !== importedAs && { name: NAME_PROPERTY, type: 'string', value: name },
    (isOwn || notes !== '') && { name: NOTES_PROPERTY, type: 'string', value: notes },
    (isOwn || tags.length > 0) && ownTags.write([...tags]),
    isOwn && ownLevel.write({ id, kind, width, height, seed }),
  ].filter((property) => property !== false);
}

export function definitionProperties(pack: Pack, level: Level): TiledProperty[] {
  // A world has a file of its own.
  const definitions = contentFor(pack, [level], kinds).definitions.filter(({ type }) => type !== worldDefinition.type);
  return definitions.length > 0 ? [ownDefinitions.write(definitions)] : [];
}

interface MarkerWriter {
  id: number | undefined;
  idOf(marker: Marker, index: number): number | undefined;
  /** From a position in the level's cells. */
  pointOf(position: Point): Point;
  writeReference: ReferenceWriter;
}

/** The layer is hidden, as markers are data for a game and not part of the picture. */
export function markerLayers(markers: readonly Marker[], writer: MarkerWriter): Json[] {
  if (markers.length === 0) return [];
  const objects = markers.map((marker, index) =>
    writeFigure(
      { shape: 'point', name: marker.name, ...writer.pointOf(middleOf(marker)), width: 0, height: 0, rotation: 0 },
      {
        id: writer.idOf(marker, index),
        class: marker.type,
        properties: unlessEmpty(writeProperties(marker, writer.writeReference)),
      },
    ),
  );
  const hidden = { visible: false, opacity: 1 };
  return [
    { type: 'objectgroup', id: writer.id, name: MARKERS.name, x: 0, y: 0, ...hidden, draworder: 'topdown', objects },
  ];
}
