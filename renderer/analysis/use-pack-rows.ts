import { useMemo } from 'react';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { useDocument, useSession } from '../session/context.ts';
import { useLagging } from '../session/use-lagging.ts';
import { usePackContext } from './OffTarget.tsx';
import { packRows, type PackRow } from './pack-rows.ts';
import { analysisOf, useAnalysis } from './store.ts';

export interface PackRows {
  /** Without variants. */
  levels: readonly Level[];
  context: PackContext;
  /** One for each of those levels. */
  rows: readonly PackRow[];
}

/** The pack's levels with their results. With thousands, it is null at first, and follows an edit a moment later. */
export function usePackRows(): PackRows | null {
  const session = useSession();
  const levels = useDocument(({ pack }) => levelsInOrder(pack.levels));
  const context = usePackContext();
  const version = useAnalysis((state) => state.version);
  const latest = useMemo(() => ({ levels, context, version }), [levels, context, version]);
  const shown = useLagging(latest, levels.length, null);
  return useMemo(
    () =>
      shown && {
        ...shown,
        rows: packRows(shown.levels, (level) => analysisOf(session).statusOf(level), shown.context),
      },
    [session, shown],
  );
}
