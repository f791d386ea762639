import type { Level } from '../../shared/pack/model.ts';
import { useDocument } from '../session/context.ts';
import { findLevel } from '../session/shown.ts';

/** The level with the open gesture's changes. It renders again with every step of a stroke. */
export function useDraftLevel<Settings>(level: Level<Settings>): Level<Settings> {
  return useDocument(({ draft }) => findLevel(draft, level.id) as Level<Settings> | undefined) ?? level;
}
