import type { ReactNode } from 'react';
import { parseFen } from '../../../shared/puzzles/xiangqi/fen.ts';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
import { count } from '../../../shared/words.ts';
import { ReportBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import { Button } from '../../ui/Button.tsx';
import { Note, Row } from '../../ui/layout.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';
import { MoveList, WrittenMove } from './MoveList.tsx';

export function Report({ level, report, stale, edit }: ReportProps<XiangqiSettings, XiangqiReport>): ReactNode {
  const { mateIn, keys, line, cleared, exhaustive } = report;
  const { goal, goalMoves, notation } = level.settings;
  const setup = parseFen(report.fen);
  const isShortest = mateIn === cleared + 1;
  // The figure is this level's own, so other selected levels are left alone.
  const setGoal = (moves: number): void =>
    edit('Change goal', (levelEdit) =>
      levelEdit.update({ settings: { ...levelEdit.level.settings, goal: 'mate', goalMoves: moves } }),
    );

  return (
    <ReportColumns>
      <Stats>
        <Stat
          label="Shortest win"
          value={mateIn === null ? 'None' : count(mateIn, 'move')}
          detail={mateIn === null ? `within ${cleared}` : isShortest ? undefined : 'or fewer'}
          help="By mate or stalemate, against the best defence"
        />
        <Stat label="Legal moves" value={report.legalMoves} />
        {keys.length > 0 && (
          <Stat
            label={keys.length === 1 ? 'Key move' : 'Key moves'}
            value={keys.length === 1 ? <WrittenMove setup={setup} move={keys[0]} notation={notation} /> : keys.length}
            tone={keys.length === 1 ? 'good' : 'warning'}
            help="The first moves that win in the fewest moves"
          />
        )}
        <Stat
          label="Search"
          value={exhaustive ? 'Complete' : 'Cut short'}
          help="Whether every move of both sides was tried"
        />
      </Stats>
      {mateIn === null ? (
        <ReportBlock title="Solution">
          <Note>
            {exhaustive
              ? 'No forced win is this short. Raise the search depth in the inspector to look further.'
              : 'The search stopped before it found one. A full pass looks further than a quick one.'}
          </Note>
        </ReportBlock>
      ) : (
        <ReportBlock title="Solution">
          <MoveList label="Winning line" setup={setup} moves={line} notation={notation} />
          {isShortest && !stale && (goal !== 'mate' || goalMoves !== mateIn) && (
            <Row>
              <Button tooltip="Make this the level's goal" onClick={() => setGoal(mateIn)}>
                Set goal to mate in {mateIn}
              </Button>
            </Row>
          )}
        </ReportBlock>
      )}
    </ReportColumns>
  );
}
