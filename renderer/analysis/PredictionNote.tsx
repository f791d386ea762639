import type { ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { describePrediction } from '../../shared/planning/players/wording.ts';
import { predictionOf } from '../../shared/planning/targets/standing.ts';
import { Note } from '../ui/layout.tsx';
import { usePackContext } from './OffTarget.tsx';
import { useStatus } from './store.ts';

/** Nothing unless the level has a current report, and its game a fit that predicts. */
export function PredictionNote({ level }: { level: Level }): ReactNode {
  const { result, stale } = useStatus(level);
  const context = usePackContext();
  const prediction = result && !stale && predictionOf(level, result.report, context);
  return prediction && <Note>{translate(describePrediction(prediction))}</Note>;
}
