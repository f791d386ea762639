import { runSteps } from '../../steps.ts';
import { duplicatingLevels } from '../level-list.ts';
import { planningImport } from '../merge/updates/plan.ts';

// The editor runs these in slices.

export const duplicateLevels = (...input: Parameters<typeof duplicatingLevels>) =>
  runSteps(duplicatingLevels(...input));

export const planImport = (...input: Parameters<typeof planningImport>) => runSteps(planningImport(...input));
