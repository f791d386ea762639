import type { ReactNode } from 'react';
import { Group, Rect, Text } from 'react-konva';
import { contains } from '../../../shared/grid/rect.ts';
import type { MinesReport } from '../../../shared/puzzles/mines/analysis.ts';
import { t, translate } from '../../../shared/messages.ts';
import { chance } from '../../../shared/puzzles/mines/chance.ts';
import type { MinesSettings } from '../../../shared/puzzles/mines/level.ts';
import type { CellRisk } from '../../../shared/puzzles/mines/painted-analysis.ts';
import { Key, KeyEntry } from '../../analysis/keys.tsx';
import type { OverlayProps } from '../../session/kind-ui.ts';

/** Marks are laid out in a box this many units wide, since fonts do not measure well at a fraction of a pixel. */
const BOX = 100;
const SMALLEST_LABELLED_CELL = 22;
const MOST_MARKS = 300;
const GUESS_COLOR = '#ffc53d';
const INK = '#171a24';

/** Frames each forced guess, and shows the odds along the frontier where logic first stops. */
export function Overlay({ report, visible, zoom }: OverlayProps<MinesSettings, MinesReport>): ReactNode {
  if (report?.layout !== 'painted') return null;
  const labelled = zoom >= SMALLEST_LABELLED_CELL;
  const marks = (risks: readonly CellRisk[], isGuess: boolean): ReactNode =>
    risks
      .filter(({ cell }) => contains(visible, ...cell))
      .slice(0, MOST_MARKS)
      .map((risk) => <RiskMark key={risk.cell.join()} {...risk} isGuess={isGuess} labelled={labelled} />);
  return (
    <>
      <Group>{labelled && marks(report.odds, false)}</Group>
      <Group>{marks(report.guesses, true)}</Group>
    </>
  );
}

export function OverlayKey({ report }: { report: MinesReport }): ReactNode {
  if (report.layout !== 'painted' || report.guesses.length === 0) return null;
  return (
    <Key>
      <KeyEntry color={GUESS_COLOR}>{t('A forced guess')}</KeyEntry>
      <KeyEntry>{t('A percentage is the chance of a mine.')}</KeyEntry>
    </Key>
  );
}

function RiskMark({
  cell: [x, y],
  risk,
  isGuess,
  labelled,
}: CellRisk & { isGuess: boolean; labelled: boolean }): ReactNode {
  const label = { x: 8, y: 58, width: BOX - 16, height: 38 };
  return (
    <Group x={x} y={y} scaleX={1 / BOX} scaleY={1 / BOX} listening={false}>
      {isGuess && (
        <Rect
          width={BOX}
          height={BOX}
          cornerRadius={16}
          stroke={GUESS_COLOR}
          strokeWidth={3}
          strokeScaleEnabled={false}
        />
      )}
      {labelled && (
        <>
          <Rect {...label} cornerRadius={12} fill={isGuess ? GUESS_COLOR : INK} />
          <Text
            {...label}
            text={translate(chance(risk))}
            wrap="none"
            align="center"
            verticalAlign="middle"
            fontFamily="Inter Variable"
            fontStyle="bold"
            fontSize={29}
            fill={isGuess ? INK : '#ffffff'}
          />
        </>
      )}
    </Group>
  );
}
