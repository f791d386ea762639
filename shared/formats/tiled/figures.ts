import type { CollisionShape } from '../../autotile/figure.ts';
import type { MapObject, TextStyle } from '../../map/objects.ts';
import { readColor, writeColor } from './colors.ts';
import type { Json, TiledObject } from './model.ts';
import { readProperties } from './properties.ts';
import { defined, kept, noteOf, withRest, without, type Notes } from './rest.ts';

// What objects on a map and collision shapes on a tile have in common.

export const SHAPE_KEYS = ['point', 'ellipse', 'capsule', 'polygon', 'polyline'] as const;

const FIGURE_KEYS = [...SHAPE_KEYS, 'id', 'name', 'x', 'y', 'width', 'height', 'rotation', 'visible', 'properties'];

/** Tiled 1.9 wrote an object's or a tile's class as `class`. Every other version has `type`. */
export function readClass(part: { type?: string; class?: string }): { class?: string; keys: string[]; notes: Notes } {
  if (part.class) return { class: part.class, keys: ['class'], notes: { $class: true } };
  return { class: part.type || undefined, keys: ['class', 'type'], notes: {} };
}

export function writeClass(part: { tiled?: Json }, name: string | undefined): Json {
  return noteOf(part, '$class') ? { class: name } : { type: name };
}

/** `handled` are the keys that the caller reads itself, and `more` its notes. */
export function readFigure(object: TiledObject, handled: readonly string[] = [], more: Notes = {}): CollisionShape {
  const { name = '', x = 0, y = 0, width = 0, height = 0, rotation = 0, polygon, polyline } = object;
  const { properties, notes } = readProperties(object.properties);
  const named = readClass(object);
  const fields = defined({
    ...{ name, x, y, width, height, rotation },
    hidden: object.visible === false || undefined,
    tiledId: object.id || undefined,
    class: named.class,
    properties,
    ...kept(without(object, [...FIGURE_KEYS, ...named.keys, ...handled]), { ...notes, ...named.notes, ...more }),
  });
  if (polygon) return { shape: 'polygon', ...fields, points: polygon };
  if (polyline) return { shape: 'path', ...fields, points: polyline };
  return { shape: (['point', 'ellipse', 'capsule'] as const).find((key) => object[key]) ?? 'rectangle', ...fields };
}

/** `fields` come from the caller: the id, the class, the properties, and whatever only a map's objects have. */
export function writeFigure(
  figure: CollisionShape | MapObject,
  { id, class: className = '', ...fields }: Json & { class?: string },
): Json {
  const { shape, name, x, y, width, height, rotation, hidden = false } = figure;
  const outline =
    'points' in figure
      ? { [shape === 'path' ? 'polyline' : 'polygon']: figure.points }
      : SHAPE_KEYS.some((key) => key === shape) && { [shape]: true };
  const placed = { x, y, width, height, rotation, visible: !hidden };
  return withRest({ id, name, ...writeClass(figure, className), ...placed, ...outline, ...fields }, figure);
}

export function readText(source: NonNullable<TiledObject['text']>): { text: string; style: TextStyle; notes: Notes } {
  const { text, fontfamily, pixelsize, color, wrap, bold, italic, underline, strikeout, kerning, ...others } = source;
  const { halign, valign, ...rest } = others;
  const flags = { wrap, bold, italic, underline, strikeout, kerning };
  const style = { font: fontfamily, size: pixelsize, color: readColor(color), ...flags, across: halign, down: valign };
  return {
    text,
    style: defined(style),
    notes: { $text: kept({ ...rest, color: style.color ? undefined : color }).tiled },
  };
}

export function writeText(object: Extract<MapObject, { shape: 'text' }>): Json {
  const { font, size, color, across, down, ...flags } = object.style;
  const style = { fontfamily: font, pixelsize: size, color: writeColor(color), ...flags, halign: across, valign: down };
  return withRest({ text: object.text, ...style }, { tiled: noteOf(object, '$text') });
}
