import type { ReactNode } from 'react';
import { msg, t } from '../../../shared/messages.ts';
import { parseFen } from '../../../shared/puzzles/xiangqi/fen.ts';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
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
    edit(msg('Change goal'), (levelEdit) =>
      levelEdit.update({ settings: { ...levelEdit.level.settings, goal: 'mate', goalMoves: moves } }),
    );

  return (
    <ReportColumns>
      <Stats>
        <Stat
          label={t('Shortest win')}
          value={mateIn === null ? t('None') : t('{n, plural, one {# move} other {# moves}}', { n: mateIn })}
          detail={mateIn === null ? t('within {n}', { n: cleared }) : isShortest ? undefined : t('or fewer')}
          help={t('By mate or stalemate, against the best defence')}
        />
        <Stat label={t('Legal moves')} value={report.legalMoves} />
        {keys.length > 0 && (
          <Stat
            label={t('{n, plural, one {Key move} other {Key moves}}', { n: keys.length })}
            value={keys.length === 1 ? <WrittenMove setup={setup} move={keys[0]} notation={notation} /> : keys.length}
            tone={keys.length === 1 ? 'good' : 'warning'}
            help={t('The first moves that win in the fewest moves')}
          />
        )}
        <Stat
          label={t('Search')}
          value={exhaustive ? t('Complete') : t('Cut short')}
          help={t('Whether every move of both sides was tried')}
        />
      </Stats>
      {mateIn === null ? (
        <ReportBlock title={t('Solution')}>
          <Note>
            {exhaustive
              ? t('No forced win is this short. Raise the search depth in the inspector to look further.')
              : t('The search stopped before it found one. A full pass looks further than a quick one.')}
          </Note>
        </ReportBlock>
      ) : (
        <ReportBlock title={t('Solution')}>
          <MoveList label={t('Winning line')} setup={setup} moves={line} notation={notation} />
          {isShortest && !stale && (goal !== 'mate' || goalMoves !== mateIn) && (
            <Row>
              <Button tooltip={t("Make this the level's goal")} onClick={() => setGoal(mateIn)}>
                {t('Set goal to mate in {n}', { n: mateIn })}
              </Button>
            </Row>
          )}
        </ReportBlock>
      )}
    </ReportColumns>
  );
}
