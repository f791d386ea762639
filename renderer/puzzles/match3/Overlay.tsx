import { useMemo, type ReactNode } from 'react';
import { drawTile } from '../../../shared/draw/tile.ts';
import { boundsOf, cellRect, contains, forEachCell, intersect } from '../../../shared/grid/rect.ts';
import { hotCells } from '../../../shared/puzzles/match3/analysis/hot-cells.ts';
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
import { drawHeat } from './heat-map.tsx';

const LEAST_ZOOM_FOR_FIGURES = 28;
/** Only the hottest cells get a figure, as more would hide the level. */
const MOST_FIGURES = 12;

/** The heat map, and the spawners that columns have by default. Those depend on whole columns, so no scene can hold them. */
export function Overlay({ level, report, visible, zoom }: OverlayProps<Match3Settings, Match3Report>): ReactNode {
  const art = useArt();
  const look = level.settings.dropTable ? 'spawner-table' : 'spawner';
  const spawner = useMemo(() => canvasOf(drawTile(fittingTile(look), art)), [look, art]);
  const hot = useMemo(() => (report ? hotCells(level, report.heat, art) : []), [level, report, art]);

  function draw(context: CanvasRenderingContext2D, projection: Projection): void {
    const enter = (x: number, y: number): void => {
      const area = project(cellRect({ x, y }), projection);
      context.setTransform(area.width / 100, 0, 0, area.height / 100, area.x, area.y);
    };
    context.imageSmoothingQuality = 'high';
    context.globalAlpha = 0.5;
    forEachCell(intersect(visible, boundsOf(level)), (x, y) => {
      if (!isSpawner(level, x, y) || valueAt(level, 'spawners', x, y) || valueAt(level, 'drops', x, y)) return;
      enter(x, y);
      context.translate(50, 50);
      context.rotate((directions.indexOf(fallAt(level, x, y)) * Math.PI) / 2);
      context.drawImage(spawner, -50, -50, 100, 100);
    });
    context.globalAlpha = 1;
    for (const [rank, { x, y, heat }] of hot.entries()) {
      if (!contains(visible, x, y)) continue;
      enter(x, y);
      drawHeat(context, heat, rank < MOST_FIGURES && zoom >= LEAST_ZOOM_FOR_FIGURES);
    }
  }

  return <PixelShape draw={draw} />;
}
