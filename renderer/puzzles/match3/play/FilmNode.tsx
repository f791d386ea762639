import { useMemo, type ReactNode } from 'react';
import type { TileLayer } from '../../../../shared/draw/scene.ts';
import type { Rect, Size } from '../../../../shared/grid/grid.ts';
import { boundsOf, forEachCell } from '../../../../shared/grid/rect.ts';
import type { Cell } from '../../../../shared/puzzles/contract.ts';
import { picture, pieceTile } from '../../../../shared/puzzles/match3/art.ts';
import type { Layout } from '../../../../shared/puzzles/match3/engine/layout.ts';
import { directions, steps } from '../../../../shared/puzzles/match3/directions.ts';
import { shownColor, type Layer, type Piece } from '../../../../shared/puzzles/match3/piece.ts';
import { fallAt, isLand, valueAt } from '../../../../shared/puzzles/match3/planes.ts';
import { flowLayers, gemColors, outletLayers, spawnerLayers } from '../../../../shared/puzzles/match3/scene.ts';
import type { Match3Level } from '../../../../shared/puzzles/match3/settings.ts';
import { useCompositor } from '../../../art/store.ts';
import { PixelShape } from '../../../camera/PixelShape.tsx';
import { project, type Projection } from '../../../camera/projection.ts';
import { ease, progress } from '../../../play/animation.ts';
import { useSpriteImages, type SpriteArt } from '../../../play/stage/sprite-image.ts';
import { drawEffect, drawSights } from './effects.ts';
import { durations, isSameCell, layerOffsets, ONE_CELL, type Film } from './film.ts';
import { flightPose, posesAt, UPRIGHT, type Pose } from './poses.ts';

export interface FilmNodeProps {
  level: Match3Level;
  layout: Layout;
  film: Film;
  time: number;
  /** The pieces that the player has picked up, or points at. */
  lifted: readonly Cell[];
}

type Context = CanvasRenderingContext2D;

/** A picture that is fixed to a cell. */
interface Mark {
  art: SpriteArt;
  area: Rect;
}

const ABOVE_FLOW: readonly Layer[] = ['cell', 'over', 'right', 'bottom'];
const LIFTED_SCALE = 1.14;

/** One moment of a film, as a single Konva node however large the board. */
export function FilmNode({ level, layout, film, time, lifted }: FilmNodeProps): ReactNode {
  const { catalogue } = layout;
  const imageOf = useSpriteImages();
  const compositor = useCompositor();
  const fittings = useMemo(
    () => [
      ...marksOf(level, spawnerLayers(level, layout.context)).map((mark) => movedOffGem(level, mark)),
      ...marksOf(level, outletLayers(level)),
    ],
    [level, layout],
  );
  const flowMarks = useMemo(() => marksOf(level, flowLayers(level)), [level]);
  const tiles = useMemo(
    () => film.actors.map(({ piece, size, layer }) => pieceTile(catalogue, piece, size, layer === 'bottom')),
    [film, catalogue],
  );

  /** A piece without a colour breaks into bits of its picture's mean colour. */
  function debrisOf(piece: Piece): string {
    if (shownColor(piece)) return gemColors[shownColor(piece)];
    const [red, green, blue] = compositor.tile(pieceTile(catalogue, piece), ONE_CELL).data;
    return `rgb(${red} ${green} ${blue})`;
  }

  function drawBelts(context: Context, projection: Projection): void {
    const share = film.belts ? ease.inOut(progress(time, film.belts.start, durations.belt)) % 1 : 0;
    for (const [x, y] of share > 0 ? (film.belts?.cells ?? []) : []) {
      const direction = directions[valueAt(level, 'conveyors', x, y) - 1];
      for (const slid of [share, share - 1]) {
        const pose = { ...UPRIGHT, x, y, slidX: slid * steps[direction].x, slidY: slid * steps[direction].y };
        drawPose(context, imageOf(picture(`conveyor-${direction}`)), pose, ONE_CELL, projection);
      }
    }
  }

  function drawActors(context: Context, projection: Projection, layer: Layer): void {
    const offset = layerOffsets[layer];
    for (const [index, actor] of film.actors.entries()) {
      if (actor.layer !== layer) continue;
      const lift = layer === 'cell' && lifted.some((cell) => isSameCell(cell, actor.cell)) ? LIFTED_SCALE : 1;
      for (const pose of posesAt(actor, time)) {
        const placed = {
          ...pose,
          x: pose.x + offset.x,
          y: pose.y + offset.y,
          width: pose.width * lift,
          height: pose.height * lift,
        };
        drawPose(context, imageOf(tiles[index], actor.size), placed, actor.size, projection);
      }
    }
  }

  function drawMarks(context: Context, projection: Projection, marks: readonly Mark[]): void {
    context.globalAlpha = 1;
    for (const { art, area } of marks) {
      const { x, y, width, height } = project(area, projection);
      context.drawImage(imageOf(art), x, y, width, height);
    }
  }

  function draw(context: Context, projection: Projection): void {
    drawBelts(context, projection);
    drawActors(context, projection, 'under');
    drawMarks(context, projection, flowMarks);
    for (const layer of ABOVE_FLOW) drawActors(context, projection, layer);
    drawMarks(context, projection, fittings);

    context.setTransform(projection.width, 0, 0, projection.height, projection.x, projection.y);
    const isText = (type: string): number => Number(type === 'points' || type === 'note' || type === 'words');
    for (const effect of film.effects.toSorted((a, b) => isText(a.type) - isText(b.type)))
      drawEffect(context, effect, time, { boardWidth: level.width, debrisOf });
    for (const { to, start, end, homes } of film.flights)
      if (homes && time > start && time < end) drawSights(context, to, progress(time, start, end - start));

    context.resetTransform();
    for (const flight of film.flights) {
      const pose = flightPose(flight, time);
      if (pose) drawPose(context, imageOf(pieceTile(catalogue, flight.piece)), pose, ONE_CELL, projection);
    }
  }

  return <PixelShape draw={draw} />;
}

function drawPose(context: Context, image: OffscreenCanvas, pose: Pose, size: Size, projection: Projection): void {
  const [shownX, shownY] = [1 - Math.abs(pose.slidX), 1 - Math.abs(pose.slidY)];
  const area = {
    x: pose.x + (size.width * (1 - pose.width)) / 2 + Math.max(0, pose.slidX),
    y: pose.y + (size.height * (1 - pose.height)) / 2 + Math.max(0, pose.slidY),
    width: size.width * pose.width * shownX,
    height: size.height * pose.height * shownY,
  };
  const { x, y, width, height } = project(area, projection);
  const [left, top] = [Math.max(0, -pose.slidX) * image.width, Math.max(0, -pose.slidY) * image.height];
  context.globalAlpha = pose.opacity;
  context.translate(x + width / 2, y + height / 2);
  context.rotate(pose.angle);
  context.drawImage(
    image,
    left,
    top,
    shownX * image.width,
    shownY * image.height,
    -width / 2,
    -height / 2,
    width,
    height,
  );
  context.resetTransform();
}

/** A spawner's mark goes onto the board's frame, or else between two gems, so that it covers neither. */
function movedOffGem(level: Match3Level, { art, area }: Mark): Mark {
  const step = steps[fallAt(level, area.x, area.y)];
  const back = isLand(level, area.x - step.x, area.y - step.y) ? 0.12 : 0.25;
  return { art, area: { ...area, x: area.x - back * step.x, y: area.y - back * step.y } };
}

function marksOf(level: Match3Level, layers: readonly TileLayer[]): Mark[] {
  const marks: Mark[] = [];
  for (const layer of layers) {
    forEachCell(boundsOf(level), (x, y) => {
      const key = layer.keyAt(x, y);
      if (key) marks.push({ art: layer.tile(key), area: { x, y, ...ONE_CELL } });
    });
  }
  return marks;
}
