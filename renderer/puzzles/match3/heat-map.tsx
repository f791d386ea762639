import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { hotCells, LEAST_HEAT } from '../../../shared/puzzles/match3/analysis/hot-cells.ts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { hasCellGoal } from '../../../shared/puzzles/match3/goals.ts';
import type { Match3Level } from '../../../shared/puzzles/match3/settings.ts';
import { Key, KeyEntry } from '../../analysis/keys.tsx';
import { useArt } from '../../art/store.ts';
import { CANVAS_FONT } from '../../ui/canvas-font.ts';
import { Note } from '../../ui/layout.tsx';

const INK = '#14101f';

/** A colour means the same on every level. */
const bands = [
  { least: LEAST_HEAT, color: '#ffe45c', ink: INK },
  { least: 0.1, color: '#ff9f2e', ink: INK },
  { least: 0.3, color: '#e5202e', ink: '#ffffff' },
];

/** A thin frame, with the figure in a corner, so that the piece stays in view. The cell is 100 units wide. */
export function drawHeat(context: CanvasRenderingContext2D, heat: number, hasFigure: boolean): void {
  const { color, ink } = bands.findLast(({ least }) => Math.round(heat * 100) / 100 >= least) ?? bands[0];
  context.beginPath();
  context.roundRect(4, 4, 92, 92, 12);
  // The dark edge sets it off from jelly and ice.
  context.strokeStyle = `${INK}70`;
  context.lineWidth = 8;
  context.stroke();
  context.strokeStyle = context.fillStyle = color;
  context.lineWidth = 5;
  context.stroke();
  if (!hasFigure) return;
  const figure = t('{heat, number, percent}', { heat });
  context.font = `700 25px ${CANVAS_FONT}`;
  context.textAlign = 'right';
  const width = context.measureText(figure).width + 7;
  context.beginPath();
  context.roundRect(96 - width, 70, width, 26, [8, 0, 12, 0]);
  context.fill();
  context.fillStyle = ink;
  context.fillText(figure, 94, 93);
}

export function HeatKey({ level, report }: { level: Match3Level; report: Match3Report }): ReactNode {
  const context = useArt();
  if (hotCells(level, report.heat, context).length === 0) return null;
  return (
    <div>
      <Note>
        {hasCellGoal(level.settings, context)
          ? t('Games that leave a framed cell unfinished:')
          : t('Games that never clear a framed cell:')}
      </Note>
      <Key>
        {bands.map(({ least, color }) => (
          <KeyEntry key={color} color={color}>
            {t('From {least, number, percent}', { least })}
          </KeyEntry>
        ))}
      </Key>
    </div>
  );
}
