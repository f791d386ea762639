/** Props to spread on recharts' parts, so that every chart follows the theme. */
export const chartStyle = {
  chart: { margin: { top: 6, right: 12, bottom: 0, left: 0 } },
  // Recharts would measure every label to place the vertical lines, although they are not drawn.
  grid: { stroke: 'var(--line)', vertical: false, verticalCoordinatesGenerator: (): number[] => [] },
  xAxis: {
    stroke: 'var(--line-strong)',
    tickLine: false,
    height: 20,
    // With a width, each label would be measured for wrapping.
    tick: { fill: 'var(--text-muted)', fontSize: 11, width: 0 },
  },
  yAxis: { axisLine: false, tickLine: false, width: 38, tick: { fill: 'var(--text-muted)', fontSize: 11 } },
  line: { stroke: 'var(--accent-text)', strokeWidth: 2, dot: false, isAnimationActive: false },
  bar: { fill: 'var(--accent)', maxBarSize: 28, isAnimationActive: false },
  tooltip: {
    separator: ': ',
    isAnimationActive: false,
    cursor: { stroke: 'var(--line-strong)', fill: 'var(--surface-hover)' },
    itemStyle: { padding: 0, color: 'var(--text)' },
    contentStyle: {
      padding: 'var(--space-1) var(--space-2)',
      border: '1px solid var(--line)',
      borderRadius: 'var(--radius)',
      background: 'var(--surface-raised)',
      fontSize: 'var(--font-small)',
    },
  },
} as const;
