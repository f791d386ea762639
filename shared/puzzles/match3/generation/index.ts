import { translate } from '../../../messages.ts';
import type { Generation } from '../../generation.ts';
import { readyMade } from '../definitions/ready-made.ts';
import type { Match3Settings } from '../settings.ts';
import { fitMatch3 } from './fit.ts';
import { proposeMatch3 } from './propose.ts';
import { match3Fields, match3RecipeLike, refuseMatch3, type Match3Recipe } from './recipe.ts';
import { varyMatch3 } from './vary.ts';

export const match3Generation: Generation<Match3Settings, Match3Recipe> = {
  get definitions() {
    return readyMade.map(({ definition, label }) => ({ ...definition, name: translate(label) }));
  },
  budget: { proposals: 160, measurements: 24 },
  // Less than the 5 points that count as on target, to leave room for random variation in the next analysis.
  tolerance: 0.03,
  fields: match3Fields,
  recipeLike: match3RecipeLike,
  refuse: refuseMatch3,
  propose: proposeMatch3,
  vary: varyMatch3,
  fit: fitMatch3,
};
