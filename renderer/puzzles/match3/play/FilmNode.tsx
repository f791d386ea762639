import { useMemo, type ReactNode } from 'react';
import type { Rect } from '../../../../shared/grid/grid.ts';
import { boundsOf, forEachCell } from '../../../../shared/grid/rect.ts';
import type { Cell } from '../../../../shared/puzzles/contract.ts';
import { jellyPicture, lockPicture, pieceTile } from '../../../../shared/puzzles/match3/art.ts';
import { fittingLayers } from '../../../../shared/puzzles/match3/scene.ts';
import type { Match3Level } from '../../../../shared/puzzles/match3/settings.ts';
import { PixelShape } from '../../../camera/PixelShape.tsx';
import { project, type Projection } from '../../../camera/projection.ts';
import { useSpriteImages, type SpriteArt } from '../../../play/stage/sprite-image.ts';
import { drawEffect } from './effects.ts';
import { isSameCell, layers, type Film, type Layer } from './film.ts';
import { posesAt, type Pose } from './poses.ts';

export interface FilmNodeProps {
  level: Match3Level;
  film: Film;
  time: number;
  /** The piece that the player has picked up. */
  picked: Cell | null;
}

const artOf: Record<Layer, (value: number) => SpriteArt> = {
  jelly: jellyPicture,
  piece: pieceTile,
  lock: () => lockPicture,
};
const PICKED_SCALE = 1.14;

/** One moment of a film, as a single Konva node however large the board. */
export function FilmNode({ level, film, time, picked }: FilmNodeProps): ReactNode {
  const imageOf = useSpriteImages();
  const fittings = useMemo(() => fittingsOf(level), [level]);

  function draw(context: CanvasRenderingContext2D, projection: Projection): void {
    for (const layer of layers) {
      for (const actor of film.actors.filter((candidate) => candidate.layer === layer)) {
        const lift = layer === 'piece' && picked && isSameCell(picked, actor.cell) ? PICKED_SCALE : 1;
        for (const pose of posesAt(actor, time)) {
          drawPose(
            context,
            imageOf(artOf[layer](actor.value)),
            { ...pose, width: pose.width * lift, height: pose.height * lift },
            projection,
          );
        }
      }
    }
    context.globalAlpha = 1;
    for (const { art, area } of fittings) {
      const { x, y, width, height } = project(area, projection);
      context.drawImage(imageOf(art), x, y, width, height);
    }
    context.setTransform(projection.width, 0, 0, projection.height, projection.x, projection.y);
    const isText = (type: string): number => Number(type === 'points' || type === 'words');
    for (const effect of film.effects.toSorted((a, b) => isText(a.type) - isText(b.type)))
      drawEffect(context, effect, time, level);
  }

  return <PixelShape draw={draw} />;
}

function drawPose(context: CanvasRenderingContext2D, image: OffscreenCanvas, pose: Pose, projection: Projection): void {
  const shown = 1 - Math.abs(pose.sunk);
  const top = pose.y + (1 - pose.height) / 2 + Math.max(0, pose.sunk);
  const area = { x: pose.x + (1 - pose.width) / 2, y: top, width: pose.width, height: pose.height * shown };
  const { x, y, width, height } = project(area, projection);
  context.globalAlpha = pose.opacity;
  context.drawImage(
    image,
    0,
    Math.max(0, -pose.sunk) * image.height,
    image.width,
    shown * image.height,
    x,
    y,
    width,
    height,
  );
}

function fittingsOf(level: Match3Level): { art: SpriteArt; area: Rect }[] {
  const fittings: { art: SpriteArt; area: Rect }[] = [];
  for (const layer of fittingLayers(level)) {
    forEachCell(boundsOf(level), (x, y) => {
      const key = layer.keyAt(x, y);
      if (key) fittings.push({ art: layer.tile(key), area: { x, y, width: 1, height: 1 } });
    });
  }
  return fittings;
}
