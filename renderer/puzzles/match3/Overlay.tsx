import { useMemo, type ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { drawTile } from '../../../shared/draw/tile.ts';
import type { Rect } from '../../../shared/grid/grid.ts';
import { boundsOf, cellRect, forEachCell, intersect } from '../../../shared/grid/rect.ts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { spawnerPicture } from '../../../shared/puzzles/match3/art.ts';
import { isSpawner, valueAt } from '../../../shared/puzzles/match3/planes.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { percent } from '../../../shared/words.ts';
import { canvasOf } from '../../art/canvas.ts';
import { useArt } from '../../art/store.ts';
import { PixelShape } from '../../canvas/PixelShape.tsx';
import { project } from '../../canvas/projection.ts';
import type { OverlayProps } from '../contract.ts';

/** Cooler cells are left bare, so that the hot ones stand out. */
const LEAST_HEAT = 0.03;
const LEAST_ZOOM_FOR_FIGURES = 28;

/** The heat map, and the spawners that columns have by default. Those depend on whole columns, so no scene can hold them. */
export function Overlay({ level, report, visible, zoom }: OverlayProps<Match3Settings, Match3Report>): ReactNode {
  const art = useArt();
  const spawner = useMemo(() => canvasOf(drawTile(spriteTile(spawnerPicture), art)), [art]);

  function draw(context: CanvasRenderingContext2D, projection: Rect): void {
    context.imageSmoothingQuality = 'high';
    forEachCell(intersect(visible, boundsOf(level)), (x, y) => {
      const area = project(cellRect({ x, y }), projection);
      if (isSpawner(level, x, y) && !valueAt(level, 'spawners', x, y)) {
        context.globalAlpha = 0.5;
        context.drawImage(spawner, area.x, area.y, area.width, area.height);
        context.globalAlpha = 1;
      }
      const heat = report?.heat[y * level.width + x] ?? 0;
      if (heat >= LEAST_HEAT) drawHeat(context, area, heat, zoom >= LEAST_ZOOM_FOR_FIGURES);
    });
  }

  return <PixelShape draw={draw} />;
}

/** From faint yellow to strong red. */
function drawHeat(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  heat: number,
  withFigure: boolean,
): void {
  const strength = Math.sqrt(heat);
  context.fillStyle = `hsl(${55 - 55 * strength} 100% 50% / ${0.15 + 0.5 * strength})`;
  context.beginPath();
  context.roundRect(x + width * 0.04, y + height * 0.04, width * 0.92, height * 0.92, width * 0.14);
  context.fill();
  if (!withFigure) return;
  context.font = `700 ${Math.round(height * 0.28)}px "Inter Variable", system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = height * 0.08;
  context.strokeStyle = '#2b0a0a';
  context.strokeText(percent(heat), x + width / 2, y + height / 2);
  context.fillStyle = '#ffffff';
  context.fillText(percent(heat), x + width / 2, y + height / 2);
}
