import { useMemo, type ReactNode } from 'react';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { withPlanning } from '../../shared/pack/planning.ts';
import { positionOf } from '../../shared/pack/variants.ts';
import { shownIn } from '../../shared/planning/table/column.ts';
import { mainResults, otherResults } from '../../shared/planning/table/result-columns.ts';
import { analysisOf, currentReport, useAnalysis } from '../analysis/store.ts';
import type { Version } from '../merge/comparison.ts';
import { SideBySide } from '../merge/SideBySide.tsx';
import { useDocument, useSession } from '../session/context.ts';

interface LevelPairProps {
  levels: readonly [Level, Level];
  /** One is a mirror image of the other, or turned. */
  isTurned?: boolean;
}

/** Two levels of the pack side by side, with their results and what differs. */
export function LevelPair({ levels: [first, second], isTurned }: LevelPairProps): ReactNode {
  const session = useSession();
  const pack = useDocument((state) => state.pack);
  useAnalysis(({ version }) => version);
  const versions = useMemo((): [Version, Version] => {
    // The captions and the results already show these fields.
    const said = { variantOf: undefined, group: undefined, target: undefined, players: undefined };
    const versionOf = (level: Level): Version => ({
      type: 'level',
      level: withPlanning({ ...level, id: first.id, name: first.name }, said),
      art: session.art,
    });
    return [versionOf(first), versionOf(second)];
  }, [session, first, second]);

  const source = { pack, reportOf: (level: Level) => currentReport(session, level) };
  const results = [...mainResults(pack, [first, second]), ...otherResults([first, second])].map((column) => ({
    label: translate(column.label),
    values: [first, second].map((level) =>
      column.name === 'verdict' && analysisOf(session).statusOf(level).running
        ? t('Analysing…')
        : translate(shownIn(column, level, source)),
    ),
  }));
  const captionOf = (level: Level): Localizable => {
    const [name, position] = [level.name || level.id, positionOf(pack.levels, level)];
    return position ? msg('{position, number}. {name}', { position, name }) : msg('{name} (variant)', { name });
  };
  return (
    <SideBySide
      captions={[captionOf(first), captionOf(second)]}
      versions={versions}
      keeps={[false, false]}
      moreRows={results.filter(({ values }) => values[0] !== values[1])}
      unmarked={isTurned}
    />
  );
}
