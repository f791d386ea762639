import { useMemo, useState } from 'react';
import { NO_FINDINGS, openQuestions, type Findings } from '../../../shared/autotile/detect/findings.ts';
import { fittedToImage } from '../../../shared/autotile/layouts/guess.ts';
import { layouts, type Layout } from '../../../shared/autotile/layouts/layouts.ts';
import { createSet, FIRST_TRANSITION, placeLayout, unstartedSet } from '../../../shared/autotile/layouts/place.ts';
import { slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { AutoSet, Sheet } from '../../../shared/autotile/sheet.ts';
import { isInside } from '../../../shared/grid/grid.ts';
import { msg, t, translate } from '../../../shared/messages.ts';
import type { MenuItem } from '../../ui/Menu.tsx';
import type { DraftState } from '../editor/draft.ts';
import { upsert } from '../pack-art.ts';
import { focusOn, refocus, type Focus, type SetEditing } from './set-editing.ts';

export type FindingsBySet = ReadonlyMap<string, Findings>;

const emptySets = [
  { type: 'corner', label: msg('Terrain: empty') },
  { type: 'edge', label: msg('Edges: empty') },
  { type: 'blob', label: msg('Blob: empty') },
] as const;

interface SetsOfSheet {
  /** While no set is chosen, it has a corner set that joins the sheet with its first plain tile. */
  editing: SetEditing;
  startLayout: (layout: Layout, replaced?: AutoSet) => void;
  /** The ways to add a set. */
  additions: () => (MenuItem | 'separator')[];
}

/** `sheet` is the draft without the tiles that lie beyond the image. `inUse` is the sheet that levels are painted with. */
export function useSetEditing(state: DraftState<Sheet, FindingsBySet>, sheet: Sheet, inUse?: Sheet): SetsOfSheet {
  const { tileset: draft, art, notes } = state;
  const bitmap = art.bitmap(draft.image);
  const unstarted = useMemo(() => unstartedSet(draft.sets), [draft.sets]);
  const finding: Focus = { ...focusOn(unstarted), mode: 'find' };
  const [wanted, setFocus] = useState(() =>
    draft.sets.length > 0 ? focusOn(draft.sets[0], bitmap && slotsIn(draft, bitmap)) : finding,
  );
  const fallback = wanted.mode === 'find' && wanted.setId === unstarted.id ? undefined : draft.sets.at(0);
  const set = draft.sets.find(({ id }) => id === wanted.setId) ?? fallback ?? unstarted;
  const focus = set === unstarted ? finding : refocus(wanted, set);
  const findings = (set === unstarted ? undefined : notes?.get(set.id)) ?? NO_FINDINGS;
  const unsure = useMemo(() => {
    if (set.type !== 'corner' || !bitmap) return [];
    return openQuestions({ set, findings }).filter(({ column, row }) => isInside(slotsIn(sheet, bitmap), column, row));
  }, [set, findings, sheet, bitmap]);

  const put = (sets: readonly AutoSet[], changed: AutoSet, found: Findings): void => {
    const before = sets.find(({ id }) => id === changed.id);
    const fitted = bitmap ? fittedToImage(changed, before, draft, bitmap) : changed;
    state.changeWithNotes({ sets: upsert(sets, [fitted]) }, new Map(notes).set(changed.id, found));
  };
  const add = (added: AutoSet, fields?: Partial<Focus>, others: readonly AutoSet[] = draft.sets): void => {
    put(others, added, NO_FINDINGS);
    setFocus({ ...focusOn(added), ...fields });
  };
  const startLayout = (layout: Layout, replaced?: AutoSet): void => {
    const others = draft.sets.filter((other) => other !== replaced);
    const added = placeLayout(createSet(layout.type, others), layout, { x: 0, y: 0 }, FIRST_TRANSITION);
    add(added, { layout, target: 'layout' }, others);
  };

  return {
    editing: {
      ...focus,
      sheet,
      art,
      set,
      shown: sheet.sets.find(({ id }) => id === set.id) ?? set,
      painted: inUse?.sets.find(({ id }) => id === set.id),
      findings,
      unsure,
      putSet: (changed, found = findings) => put(draft.sets, changed, found),
      addSet: add,
      focus: (fields) => setFocus({ ...focus, ...fields }),
    },
    startLayout,
    additions: () => [
      { label: t('Terrain: find from plain tiles'), onSelect: () => setFocus(finding) },
      'separator',
      ...layouts.map((layout) => ({ label: translate(layout.label), onSelect: () => startLayout(layout) })),
      'separator',
      ...emptySets.map(({ type, label }) => ({
        label: translate(label),
        onSelect: () => add(createSet(type, draft.sets), { mode: 'paint' }),
      })),
    ],
  };
}
