import { shallowEqual } from 'fast-equals';
import { useMemo, type ReactNode } from 'react';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { withPlanning } from '../../shared/pack/planning.ts';
import { positionOf } from '../../shared/pack/variants.ts';
import { shownIn, type Column } from '../../shared/planning/table/column.ts';
import { mainResults, otherResults, roughNote, standingIn } from '../../shared/planning/table/result-columns.ts';
import { measureOf } from '../../shared/planning/targets/scale.ts';
import { analysisOf, sourceOf, useAnalysis } from '../analysis/store.ts';
import type { Version } from '../merge/comparison.ts';
import { differingCellsRow, fieldRows, type FieldRow } from '../merge/field-rows.ts';
import { SideBySide } from '../merge/SideBySide.tsx';
import { useDifferences } from '../merge/use-differences.ts';
import { useDocument, useSession } from '../session/context.ts';
import { Note } from '../ui/layout.tsx';

interface LevelPairProps {
  levels: readonly [Level, Level];
  /** One is a mirror image of the other, or turned. */
  isTurned?: boolean;
}

/** Two levels of the pack side by side, with their main results first, and then what else differs. */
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

  const differences = useDifferences(versions);
  const fields = useMemo(
    () =>
      differences
        ? [
            ...fieldRows(versions, differences).filter(({ countsCells }) => !countsCells),
            ...(isTurned ? [] : differingCellsRow(differences)),
          ]
        : [],
    [versions, differences, isTurned],
  );

  const source = sourceOf(session);
  const levels = [first, second];
  const rowOf = (column: Column): FieldRow => ({
    label: translate(column.label),
    values: levels.map((level) =>
      column.name === 'measured' && analysisOf(session).statusOf(level).running
        ? t('Analysing…')
        : translate(shownIn(column, level, source)),
    ),
  });
  const [measured, ...main] = mainResults(pack, levels).map(rowOf);
  const lead = { ...measured, label: translate(measureOf(first, session.context)) };
  // Difficulty and one bot's rate would only say the first row again.
  const others = otherResults(levels)
    .filter(({ name }) => name !== 'difficulty')
    .map(rowOf);
  const isNews = ({ values }: FieldRow): boolean => values[0] !== values[1] && !shallowEqual(values, measured.values);
  const rows = [
    ...(lead.values.some(Boolean) ? [lead] : []),
    ...main.filter(isNews),
    ...fields,
    ...others.filter(isNews),
  ];
  const isRough = levels.some((level) => source.isQuick?.(level) && standingIn(level, source)?.games !== undefined);
  const captionOf = (level: Level): Localizable => {
    const [name, position] = [level.name || level.id, positionOf(pack.levels, level)];
    return position ? msg('Level {position, number}: {name}', { position, name }) : msg('{name} (variant)', { name });
  };
  return (
    <>
      <SideBySide
        captions={[captionOf(first), captionOf(second)]}
        versions={versions}
        differences={differences}
        keeps={[false, false]}
        rows={rows}
        unmarked={isTurned}
      />
      {isRough && <Note>{translate(roughNote)}</Note>}
    </>
  );
}
