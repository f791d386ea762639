import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from 'recharts';
import { translate } from '../../shared/messages.ts';
import { describeTarget } from '../../shared/planning/targets/scale.ts';
import type { TargetScale } from '../../shared/puzzles/targeting.ts';
import { chartStyle } from '../analysis/chart-style.ts';
import { ChartFrame } from '../analysis/report-parts.tsx';
import styles from './targets.module.css';

const MOST_PREVIEWED = 200;

interface CurvePreviewProps {
  targets: readonly number[];
  scale: TargetScale;
  isSmall?: boolean;
}

/** The targets that a dialog is about to give. */
export function CurvePreview({ targets, scale, isSmall }: CurvePreviewProps): ReactNode {
  const every = Math.ceil(targets.length / MOST_PREVIEWED);
  const preview = targets.map((target, index) => ({ target, n: index + 1 })).filter((_, index) => index % every === 0);
  return (
    <div className={styles.preview} data-small={isSmall} aria-hidden>
      <ChartFrame>
        <LineChart {...chartStyle.chart} data={preview} accessibilityLayer={false}>
          <CartesianGrid {...chartStyle.grid} />
          <XAxis {...chartStyle.xAxis} dataKey="n" type="number" domain={[1, 'dataMax']} allowDecimals={false} />
          <YAxis
            {...chartStyle.yAxis}
            hide={scale.unit !== 'percent'}
            domain={[0, 1]}
            ticks={isSmall ? [0, 1] : [0, 0.5, 1]}
            tickFormatter={(value: number) => translate(describeTarget(value, scale))}
          />
          <Line {...chartStyle.line} dataKey="target" activeDot={false} dot={preview.length === 1} />
        </LineChart>
      </ChartFrame>
    </div>
  );
}
