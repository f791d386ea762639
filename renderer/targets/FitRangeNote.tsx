import type { ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { aimsAtPlayers, predictableRange, rangeMissedBy } from '../../shared/planning/players/predict.ts';
import { describeMissedRange, describeRange } from '../../shared/planning/players/wording.ts';
import { usePackContext } from '../analysis/OffTarget.tsx';
import { Note } from '../ui/layout.tsx';

/** Where targets mean players' rates: which rates a new level of this game can get. It warns of a target outside them. */
export function FitRangeNote({ level, targets }: { level: Level; targets: readonly number[] }): ReactNode {
  const context = usePackContext();
  const fresh = { ...level, players: undefined };
  const range = aimsAtPlayers(fresh, context) && predictableRange(fresh, context);
  if (!range) return null;
  return rangeMissedBy(targets, fresh, context) ? (
    <Note tone="warning">{translate(describeMissedRange(range))}</Note>
  ) : (
    <Note>{translate(describeRange(range))}</Note>
  );
}
