import type { ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import { describeIntroductions } from '../../shared/planning/generate/introductions.ts';
import type { RecipeFields, RecipeValues } from '../../shared/puzzles/recipe.ts';
import { Note } from '../ui/layout.tsx';

interface Props {
  fields: RecipeFields;
  recipe: RecipeValues;
  count: number;
}

/** It stands outside the recipe, which is folded at first. */
export function IntroductionsNote({ fields, recipe, count }: Props): ReactNode {
  return describeIntroductions(fields, recipe, count).map((line, index) => <Note key={index}>{translate(line)}</Note>);
}
