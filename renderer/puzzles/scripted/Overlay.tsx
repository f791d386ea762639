import type { ReactNode } from 'react';
import { Circle, Group, Line, Rect } from 'react-konva';
import { t } from '../../../shared/messages.ts';
import type { ScriptedReport, ScriptedSettings } from '../../../shared/puzzles/scripted/index.ts';
import { Key, KeyEntry } from '../../analysis/keys.tsx';
import type { OverlayProps } from '../../session/kind-ui.ts';
import { MarkKey, OUTLINE, REACHED, SPARE, TRAP } from './marks.tsx';

const REACH = 0.13;

const crossesOf = (report: ScriptedReport | null): [number, number][] =>
  report?.survey?.trapCells ?? report?.reach?.fatal ?? [];

/** Draws the marks that `OverlayKey` explains. */
export function Overlay({ report }: OverlayProps<ScriptedSettings, ScriptedReport>): ReactNode {
  const strokes = (color: string): { stroke: string; strokeWidth: number }[] => [
    { stroke: OUTLINE, strokeWidth: 0.1 },
    { stroke: color, strokeWidth: 0.055 },
  ];
  return (
    <Group listening={false}>
      {report?.reach?.reached.map(([x, y]) => (
        <Circle
          key={`${x} ${y}`}
          x={x + 0.5}
          y={y + 0.5}
          radius={0.09}
          fill={REACHED}
          stroke={OUTLINE}
          strokeWidth={0.025}
        />
      ))}
      {crossesOf(report).map(([x, y]) => (
        <Group key={`${x} ${y}`} x={x + 0.5} y={y + 0.5}>
          {strokes(TRAP).flatMap((style) =>
            [-REACH, REACH].map((rise) => (
              <Line key={`${style.stroke} ${rise}`} points={[-REACH, rise, REACH, -rise]} lineCap="round" {...style} />
            )),
          )}
        </Group>
      ))}
      {report?.spare?.spare.flatMap(({ piece, x, y }) =>
        strokes(SPARE).map((style) => (
          <Rect
            key={`${x} ${y} ${piece} ${style.stroke}`}
            x={x + 0.1}
            y={y + 0.1}
            width={0.8}
            height={0.8}
            dash={[0.08, 0.12]}
            lineCap="round"
            {...style}
          />
        )),
      )}
    </Group>
  );
}

export function OverlayKey({ report }: { report: ScriptedReport }): ReactNode {
  const { reach, spare } = report;
  return (
    <Key>
      {reach && reach.reached.length > 0 && (
        <KeyEntry mark={<MarkKey mark="reached" />}>{t('Moves can bring a piece here')}</KeyEntry>
      )}
      {crossesOf(report).length > 0 && (
        <KeyEntry mark={<MarkKey mark="trap" />}>
          {reach ? t('A piece gets here only in a lost game') : t('A wrong move to here loses the game')}
        </KeyEntry>
      )}
      {spare && spare.spare.length > 0 && (
        <KeyEntry mark={<MarkKey mark="spare" />}>{t('The win does not need this piece')}</KeyEntry>
      )}
    </Key>
  );
}
