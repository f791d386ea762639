import { deepEqual } from 'fast-equals';
import { within } from '../../errors.ts';
import { shownLayer, type MapLayer } from '../../map/layers.ts';
import type { MapObject } from '../../map/objects.ts';
import { msg } from '../../messages.ts';
import { readFields, type FieldContext } from './fields.ts';
import type { ProjectParts } from './project-parts.ts';
import type { LdtkLayer, LdtkLevel } from './schema.ts';

/** Levels and objects keep LDtk's instance ids (`iid`) as their uids, so a reference needs no change. */
export function fieldContext(level: LdtkLevel, grid: number, { art, notes }: ProjectParts): FieldContext {
  return {
    pointOf: (column, row) => ({ x: (column + 0.5) * grid, y: (row + 0.5) * grid }),
    referenceTo: (other, object) => (other === level.iid ? { object } : { level: other, object }),
    sheetOf: (uid) => art.sheet(uid)?.sheet.id ?? '',
    notes,
  };
}

export function readEntities(layer: LdtkLayer, level: LdtkLevel, project: ProjectParts): MapObject[] {
  const context = fieldContext(level, layer.__gridSize, project);
  return layer.entityInstances.map((entity, index): MapObject => {
    const { __identifier: name, __pivot: pivot, __tile: shown, px } = entity;
    const { type, definition } = project.definitions.entity(name) ?? {};
    const { width = type?.data.width ?? layer.__gridSize, height = type?.data.height ?? layer.__gridSize } = entity;
    const isDefault = (property: { name: string }): boolean =>
      type?.data.fields.some((field) => deepEqual({ name: field.name, ...field.initial }, property)) ?? false;
    const properties = within(msg('entity {name} at {x}, {y}', { name, x: px[0], y: px[1] }), () =>
      readFields(entity.fieldInstances, context),
    ).filter((property) => !isDefault(property));
    const common = {
      uid: entity.iid ?? project.definitions.uidFor(layer.__identifier, index),
      ...(type ? { type: type.uid } : { class: name }),
      ...{ name: '', x: px[0] - pivot[0] * width, y: px[1] - pivot[1] * height, width, height, rotation: 0 },
      ...(properties.length > 0 && { properties }),
    };
    // A field, such as the kind of an item, can give an entity another picture than its type has.
    const tile = shown && !deepEqual(shown, definition?.tileRect) && project.art.tileOfRect(shown);
    if (tile) return { shape: 'tile', ...common, tile, align: 'topleft' };
    return { shape: type?.data.shape === 'ellipse' ? 'ellipse' : 'rectangle', ...common };
  });
}

/** An image layer can neither crop nor scale, so a background that needs either is one object on a locked layer. */
export function backgroundLayer({ bgRelPath, bgPos, __bgPos }: LdtkLevel, { art }: ProjectParts): MapLayer | undefined {
  if (!bgRelPath) return undefined;
  const { image, bitmap } = art.image(bgRelPath);
  const layer = { id: 'background', name: 'Background', ...shownLayer };
  if (bgPos === 'Repeat') return { type: 'image', ...layer, image: image.id, repeatX: true, repeatY: true };
  if (!__bgPos) return { type: 'image', ...layer, image: image.id };
  const { topLeftPx, scale, cropRect } = __bgPos;
  const [left, top, across, down] = cropRect.map((pixels) => Math.max(0, Math.round(pixels)));
  const area = { x: left, y: top, width: Math.max(1, across), height: Math.max(1, down) };
  const [width, height] = scale.map((factor, axis) => Math.round(cropRect[2 + axis] * factor));
  const box = { x: topLeftPx[0], y: topLeftPx[1], width, height, rotation: 0 };
  const tile = art.picture(image.id, area);
  const object: MapObject = { shape: 'tile', uid: 'background', name: '', ...box, tile, align: 'topleft' };
  // The placeholder for a missing image would cover the whole level.
  return { type: 'objects', ...layer, visible: bitmap !== undefined, locked: true, objects: [object] };
}
