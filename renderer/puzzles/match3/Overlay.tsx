import { useMemo, type ReactNode } from 'react';
import { drawTile } from '../../../shared/draw/tile.ts';
import { boundsOf, cellRect, forEachCell, intersect } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { fittingTile } from '../../../shared/puzzles/match3/art.ts';
import { directions } from '../../../shared/puzzles/match3/directions.ts';
import { fallAt, isSpawner, valueAt } from '../../../shared/puzzles/match3/planes.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { canvasOf } from '../../art/canvas.ts';
import { useArt } from '../../art/store.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { project, type Projection } from '../../camera/projection.ts';
import type { OverlayProps } from '../../session/kind-ui.ts';
import { CANVAS_FONT } from '../../ui/canvas-font.ts';

/** Cooler cells are left bare, so that the hot ones stand out. */
const LEAST_HEAT = 0.03;
const LEAST_ZOOM_FOR_FIGURES = 28;
const CASING = '#14101f';

/** The heat map, and the spawners that columns have by default. Those depend on whole columns, so no scene can hold them. */
export function Overlay({ level, report, visible, zoom }: OverlayProps<Match3Settings, Match3Report>): ReactNode {
  const art = useArt();
  const look = level.settings.dropTable ? 'spawner-table' : 'spawner';
  const spawner = useMemo(() => canvasOf(drawTile(fittingTile(look), art)), [look, art]);

  function draw(context: CanvasRenderingContext2D, projection: Projection): void {
    const hottest = Math.max(...(report?.heat ?? []));
    context.imageSmoothingQuality = 'high';
    forEachCell(intersect(visible, boundsOf(level)), (x, y) => {
      const area = project(cellRect({ x, y }), projection);
      context.setTransform(area.width / 100, 0, 0, area.height / 100, area.x, area.y);
      if (isSpawner(level, x, y) && !valueAt(level, 'spawners', x, y) && !valueAt(level, 'drops', x, y)) {
        context.save();
        context.globalAlpha = 0.5;
        context.translate(50, 50);
        context.rotate((directions.indexOf(fallAt(level, x, y)) * Math.PI) / 2);
        context.drawImage(spawner, -50, -50, 100, 100);
        context.restore();
      }
      const heat = report?.heat[y * level.width + x] ?? 0;
      if (heat < LEAST_HEAT) return;
      drawHeat(context, heat / hottest, zoom >= LEAST_ZOOM_FOR_FIGURES ? t('{heat, number, percent}', { heat }) : null);
    });
  }

  return <PixelShape draw={draw} />;
}

/**
 * A ring that fills clockwise and goes from yellow to red. It runs in a dark groove, so it looks the same on jelly, ice
 * or floor, and leaves the piece in view. The cell is 100 units wide, and `strength` is its heat beside the hottest's.
 */
function drawHeat(context: CanvasRenderingContext2D, strength: number, figure: string | null): void {
  const hue = 56 * (1 - strength);
  const [side, corner] = [86, 16];
  const around = 4 * side - (8 - 2 * Math.PI) * corner;
  context.beginPath();
  context.roundRect(7, 7, side, side, corner);
  context.strokeStyle = CASING;
  context.lineWidth = 14;
  context.stroke();
  context.strokeStyle = `hsl(${hue} 100% 55%)`;
  context.lineWidth = 7;
  context.setLineDash([around * strength, around]);
  context.stroke();
  context.setLineDash([]);
  if (!figure) return;
  context.font = `700 25px ${CANVAS_FONT}`;
  context.textAlign = 'center';
  const width = context.measureText(figure).width + 14;
  context.fillStyle = CASING;
  context.beginPath();
  context.roundRect(50 - width / 2, 59, width, 30, [10, 10, 0, 0]);
  context.fill();
  context.fillStyle = '#ffffff';
  context.fillText(figure, 50, 83);
}
