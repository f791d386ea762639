import { useMemo, type ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { drawTile } from '../../../shared/draw/tile.ts';
import { boundsOf, cellRect, forEachCell, intersect } from '../../../shared/grid/rect.ts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { spawnerPicture } from '../../../shared/puzzles/match3/art.ts';
import { isSpawner, valueAt } from '../../../shared/puzzles/match3/planes.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { percent } from '../../../shared/words.ts';
import { canvasOf } from '../../art/canvas.ts';
import { useArt } from '../../art/store.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { project, type Projection } from '../../camera/projection.ts';
import type { OverlayProps } from '../../session/kind-ui.ts';

/** Cooler cells are left bare, so that the hot ones stand out. */
const LEAST_HEAT = 0.03;
const LEAST_ZOOM_FOR_FIGURES = 28;

/** The heat map, and the spawners that columns have by default. Those depend on whole columns, so no scene can hold them. */
export function Overlay({ level, report, visible, zoom }: OverlayProps<Match3Settings, Match3Report>): ReactNode {
  const art = useArt();
  const spawner = useMemo(() => canvasOf(drawTile(spriteTile(spawnerPicture), art)), [art]);

  function draw(context: CanvasRenderingContext2D, projection: Projection): void {
    const hottest = Math.max(...(report?.heat ?? []));
    context.imageSmoothingQuality = 'high';
    forEachCell(intersect(visible, boundsOf(level)), (x, y) => {
      const area = project(cellRect({ x, y }), projection);
      if (isSpawner(level, x, y) && !valueAt(level, 'spawners', x, y)) {
        context.globalAlpha = 0.5;
        context.drawImage(spawner, area.x, area.y, area.width, area.height);
        context.globalAlpha = 1;
      }
      const heat = report?.heat[y * level.width + x] ?? 0;
      if (heat < LEAST_HEAT) return;
      context.setTransform(area.width / 100, 0, 0, area.height / 100, area.x, area.y);
      drawHeat(context, heat / hottest, zoom >= LEAST_ZOOM_FOR_FIGURES ? percent(heat) : null);
      context.resetTransform();
    });
  }

  return <PixelShape draw={draw} />;
}

/**
 * A frame from yellow to red, which leaves the piece in view. The cell is 100 units wide, and `strength` is its heat
 * beside that of the hottest.
 */
function drawHeat(context: CanvasRenderingContext2D, strength: number, figure: string | null): void {
  const hue = 52 * (1 - strength);
  context.fillStyle = `hsl(${hue} 100% 50% / ${0.3 * strength})`;
  context.strokeStyle = `hsl(${hue} 100% 55%)`;
  context.lineWidth = 3 + 4 * strength;
  context.beginPath();
  context.roundRect(6, 6, 88, 88, 14);
  context.fill();
  context.stroke();
  if (!figure) return;
  context.font = '700 24px "Inter Variable", system-ui, sans-serif';
  const width = context.measureText(figure).width + 14;
  context.fillStyle = `hsl(${hue} 100% 62%)`;
  context.beginPath();
  context.roundRect(96 - width, 66, width, 30, 12);
  context.fill();
  context.fillStyle = '#200404';
  context.fillText(figure, 103 - width, 90);
}
