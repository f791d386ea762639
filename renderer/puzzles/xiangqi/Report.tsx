import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t } from '../../../shared/messages.ts';
import { parseFen } from '../../../shared/puzzles/xiangqi/fen.ts';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
import { notationOf } from '../../../shared/puzzles/xiangqi/notation.ts';
import type { Agreement } from '../../../shared/puzzles/xiangqi/published.ts';
import { ReportBlock, ReportColumns, Stat, Stats, type StatProps } from '../../analysis/report-parts.tsx';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Note, Row } from '../../ui/layout.tsx';
import type { ReportProps } from '../../session/kind-ui.ts';
import { MoveList, WrittenMove } from './MoveList.tsx';
import styles from './Report.module.css';
import { SolutionDialog } from './SolutionDialog.tsx';

const agreements = (): Record<Agreement, Omit<StatProps, 'label'>> => ({
  agrees: { value: t('Agrees'), tone: 'good' },
  longer: { value: t('Too long'), tone: 'warning' },
  'not-forced': { value: t('Not forced'), tone: 'warning' },
  'other-key': { value: t('Wrong key move'), tone: 'warning' },
  undecided: { value: t('Undecided'), help: t('The solver could neither confirm nor refute it') },
});

export function Report({ level, report, stale, edit }: ReportProps<XiangqiSettings, XiangqiReport>): ReactNode {
  const { mateIn, keys, line, tree, cleared, shortest, exhaustive, published } = report;
  const { goal, goalMoves } = level.settings;
  const notation = notationOf(level.settings);
  const session = useSession();
  const setup = parseFen(report.fen);
  const stepThrough = (): void =>
    void session.dialogs.show((close) => <SolutionDialog level={level} setup={setup} tree={tree} onClose={close} />);
  // The figure is this level's own, so other selected levels are left alone.
  const setGoal = (moves: number): void =>
    edit(msg('Change goal'), (levelEdit) =>
      levelEdit.update({ settings: { ...levelEdit.level.settings, goal: 'mate', goalMoves: moves } }),
    );

  return (
    <ReportColumns>
      <div className={styles.figures}>
        <Stats>
          <Stat
            label={t('Shortest win')}
            value={
              mateIn === null
                ? t('None within {n}', { n: cleared })
                : t('{n, plural, one {# move} other {# moves}}', { n: mateIn })
            }
            detail={mateIn === null || shortest ? undefined : t('or fewer')}
            help={t('By mate or stalemate, against the best defence')}
          />
          <Stat
            label={t('Legal moves')}
            value={report.legalMoves}
            help={t('How many first moves the player can choose from')}
          />
          {keys.length > 0 && (
            <Stat
              label={t('{n, plural, one {Key move} other {Key moves}}', { n: keys.length })}
              value={keys.length === 1 ? <WrittenMove setup={setup} move={keys[0]} notation={notation} /> : keys.length}
              tone={keys.length === 1 ? 'good' : 'warning'}
              help={t('The first moves that win in the fewest moves')}
            />
          )}
          {mateIn === null && (
            <Stat
              label={t('Search')}
              value={exhaustive ? t('Complete') : t('Cut short')}
              help={t('Whether every move of both sides was tried, up to the search depth')}
            />
          )}
          {published && (
            <Stat
              label={t('Published line')}
              help={t('The solution that came with the puzzle, compared with the solver’s')}
              {...agreements()[published.agreement]}
            />
          )}
        </Stats>
        {mateIn !== null && <Note>{describeProof(report)}</Note>}
        {mateIn !== null && !stale && (goal !== 'mate' || goalMoves !== mateIn) && (
          <Row>
            <Button tooltip={t("Make this the level's goal")} onClick={() => setGoal(mateIn)}>
              {t('Set goal to mate in {n}', { n: mateIn })}
            </Button>
          </Row>
        )}
      </div>
      {mateIn === null ? (
        <ReportBlock title={t('Solution')}>
          <Note>
            {exhaustive
              ? t('No forced win was found. Raise the search depth in the inspector to try every move further ahead.')
              : t('The search stopped before it found one. A full pass looks further than a quick one.')}
          </Note>
        </ReportBlock>
      ) : (
        <ReportBlock title={t('Solution')}>
          <Row>
            <Button icon={ListTree} tooltip={t('See every defence and its answer on the board')} onClick={stepThrough}>
              {t('Step through')}
            </Button>
          </Row>
          <MoveList label={t('Winning line')} setup={setup} moves={line} notation={notation} />
        </ReportBlock>
      )}
    </ReportColumns>
  );
}

function describeProof({ shortest, allKeys }: XiangqiReport): string {
  if (allKeys) return t('Proved: no win is shorter, and no other first move wins as fast.');
  return shortest
    ? t('Proved: no win is shorter. Other first moves may win as fast.')
    : t('The win is proved, but a shorter one may exist.');
}
