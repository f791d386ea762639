import { memo, useEffect, useMemo, type ReactNode } from 'react';
import type { Point, Rect } from '../../../../shared/grid/grid.ts';
import { boundsOf, boundsOfPoints, grow, unionOf } from '../../../../shared/grid/rect.ts';
import { MARKER_LAYER } from '../../../../shared/map/level-objects.ts';
import { ShownObject, type ObjectFrame } from '../../../../shared/map/object-frame.ts';
import { followReference, labelOf, linksOf, valuesIn, type Link } from '../../../../shared/map/object-links.ts';
import { visibleObjects } from '../../../../shared/map/object-picking.ts';
import { propertiesOf } from '../../../../shared/map/object-types.ts';
import { geometryOf, type MapLevel } from '../../../../shared/map/settings.ts';
import { memoize } from '../../../../shared/memoize.ts';
import { t, translate } from '../../../../shared/messages.ts';
import type { Level, Marker } from '../../../../shared/pack/model.ts';
import { useArt, useCompositor } from '../../../art/store.ts';
import { isFrameLate } from '../../../camera/frame-time.ts';
import { PixelShape } from '../../../camera/PixelShape.tsx';
import { useSession } from '../../../session/context.ts';
import { useCursor } from '../../../tools/driver.ts';
import { draftAt } from '../../../tools/objects/create.ts';
import { scenePointOf } from '../../../tools/objects/pointer.ts';
import { MOST_OUTLINED, selectedAmong, useObjects } from '../../../tools/objects/store.ts';
import { useFocus } from '../../../tools/scope.ts';
import { drawLabels, type Label } from '../labels.ts';
import { DotSheet } from './dot-sheet.ts';
import { drawArrow, drawBand, drawSelection } from './draw-marks.ts';
import { colorOf, drawObject, Pen } from './draw-objects.ts';
import { objectsInView } from './in-view.ts';

/** Labels would crowd smaller cells than this, in pixels. */
const LABEL_ZOOM = 10;
/** With more objects in view than this, labels would hide the map. */
const MOST_LABELLED = 80;
const CROWD = 5000;

interface ObjectsOverlayProps {
  level: MapLevel;
  zoom: number;
  unreachable?: readonly Marker[];
}

/** The map's objects with their labels and arrows, and what the Objects tool is doing to them. */
export const ObjectsOverlay = memo(Objects);

function Objects({ level, zoom, unreachable = [] }: ObjectsOverlayProps): ReactNode {
  const session = useSession();
  const art = useArt();
  const compositor = useCompositor();
  const { selected, preview, band, preset, picking, showsLabels } = useObjects((state) => state);
  const pointer = useCursor((cursor) => (preset || picking ? cursor.pointer : null));
  const focus = useFocus(level);
  const solo = focus?.mode === 'solo' && focus.layers.join(' ');
  const { dots, all, links } = useMemo(() => {
    const visible = visibleObjects(level);
    const layers = solo ? solo.split(' ') : undefined;
    const all = layers ? visible.filter(({ frame }) => layers.includes(frame.layer.id)) : visible;
    return {
      dots: new DotSheet(all, geometryOf(level.settings).boxOf(boundsOf(level), level.settings.cell)),
      all,
      links: linksOf(level, art),
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- painting makes a new level, with the same objects
  }, [level.settings, level.markers, level.width, level.height, art, solo]);

  useEffect(() => () => dots.release(), [dots]);

  const draft = preset && pointer && preview.length === 0 ? draftAt(session, level, preset, pointer) : undefined;
  const moving = new Map(preview.map((frame) => [frame.object.uid, new ShownObject(frame)]));
  const find = (uid: string): ShownObject | undefined => moving.get(uid) ?? byUid(all).get(uid);
  const { outlined, crowdBox } = useMemo(() => selectionAmong(all, selected), [all, selected]);
  const chosen = outlined.map((shown) => moving.get(shown.frame.object.uid) ?? shown);
  const chosenFrames = chosen.map(({ frame }) => frame);
  // An arrow to another level lies over the art around its object, so only a selected object shows one.
  const shownLinks = links.filter(
    ({ from, to }) => (to.level ?? level.uid) === level.uid || (!crowdBox && selected.has(from.uid)),
  );

  function* labels(pen: Pen, inView: readonly ShownObject[], remote: readonly Label[]): Iterable<Label> {
    for (const { uid } of unreachable) {
      const shown = find(uid);
      if (!shown) continue;
      const text = t('{name} · unreachable', { name: labelOf(shown.frame.object, art) });
      yield { text, under: footOf(pen, shown), isAlert: true };
    }
    const hasRoom = showsLabels && zoom >= LABEL_ZOOM && (zoom >= 3 * LABEL_ZOOM || inView.length <= MOST_LABELLED);
    for (const shown of [...chosen, ...(hasRoom ? inView.toReversed() : [])]) {
      const { object, layer } = shown.frame;
      const isNamed = object.name || (layer.id !== MARKER_LAYER && (object.type ?? object.class));
      if (isNamed) yield { text: translate(labelOf(object, art)), under: footOf(pen, shown) };
    }
    if (hasRoom) yield* remote;
  }

  const draw = (pen: Pen, parts?: readonly Rect[]): void => {
    const shapes = dots.draw(pen);
    const restingIn = (area: Rect): ShownObject[] =>
      objectsInView(shapes, area).filter(({ frame }) => !moving.has(frame.object.uid));
    for (const shown of restingIn(parts ? pen.areaAround(unionOf(parts)) : pen.view)) drawObject(pen, shown);
    for (const shown of [...moving.values(), ...(draft ? [new ShownObject(draft)] : [])]) drawObject(pen, shown, true);
    const remote = shownLinks.flatMap((link) => drawLink(pen, link, find, level, session.pack.levels) ?? []);
    for (const frame of chosenFrames) drawPointFields(pen, frame);
    if (picking?.levelUid === level.uid && pointer) {
      for (const frame of chosenFrames) drawArrow(pen, frame.centre, scenePointOf(level, pointer), '#ffffff', true);
    }
    drawLabels(pen.canvas, labels(pen, showsLabels && zoom >= LABEL_ZOOM ? restingIn(pen.view) : [], remote));
    drawSelection(pen, chosenFrames, !preset && !picking && preview.length === 0);
    if (crowdBox && preview.length === 0) drawBand(pen, grow(crowdBox, pen.cell.width));
    if (band) drawBand(pen, band);
  };
  return (
    <PixelShape
      draw={(canvas, projection, parts) => {
        const pen = new Pen(canvas, projection, level.settings.cell, art, compositor);
        // A frame that was spent on the map's new tiles leaves a new crowd of objects to the next.
        if (all.length > CROWD && !dots.wasDrawn && isFrameLate()) return false;
        return draw(pen, parts);
      }}
    />
  );
}

const byUid = memoize(
  (objects: readonly ShownObject[]) => new Map(objects.map((shown) => [shown.frame.object.uid, shown])),
);

/** The selected objects, or only the box around them if they are too many to outline. */
function selectionAmong(
  objects: readonly ShownObject[],
  selected: ReadonlySet<string>,
): { outlined: readonly ShownObject[]; crowdBox?: Rect } {
  const chosen = selectedAmong(objects, selected);
  if (chosen.length <= MOST_OUTLINED) return { outlined: chosen };
  return { outlined: [], crowdBox: boundsOfPoints(chosen.map(({ frame }) => frame.pivot)) };
}

function footOf(pen: Pen, { frame, bounds }: ShownObject): Point {
  const { cell } = pen;
  const below = frame.object.shape === 'point' ? Math.min(cell.width, cell.height) / 2 : 0;
  return pen.at({ x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height + below });
}

/** An arrow to another level is short, and gives the label that says where it leads. */
function drawLink(
  pen: Pen,
  { from, to, field }: Link,
  find: (uid: string) => ShownObject | undefined,
  level: MapLevel,
  levels: readonly Level[],
): Label | undefined {
  const source = find(from.uid);
  if (!source) return undefined;
  const { centre } = source.frame;
  const color = colorOf(source.frame, pen.pack);
  if (to.level === undefined || to.level === level.uid) {
    const target = find(to.object);
    if (target) drawArrow(pen, centre, target.frame.centre, color);
    return undefined;
  }
  // The padlock is enough to show a key in another map, and two labels would overlap.
  if (from.type === 'door' && field === 'key') return undefined;
  const target = pen.sees(source.bounds) && followReference(to, level, levels);
  if (!target) return undefined;
  const tip = { x: centre.x + 1.5 * pen.cell.width, y: centre.y - 1.5 * pen.cell.height };
  drawArrow(pen, centre, tip, color, true);
  const text = t('{level}: {object}', { level: target.level.name, object: labelOf(target.object, pen.pack) });
  return { text, under: pen.at({ ...tip, y: tip.y - (20 * pen.unit) / pen.scale }) };
}

/** A list of points is drawn as a route. */
function drawPointFields(pen: Pen, frame: ObjectFrame): void {
  for (const property of propertiesOf(frame.object, pen.pack)) {
    let from = frame.centre;
    for (const { type, value } of valuesIn(property)) {
      if (type !== 'point' || !value) continue;
      drawArrow(pen, from, frame.sceneOf(value), colorOf(frame, pen.pack), true);
      from = frame.sceneOf(value);
    }
  }
}
