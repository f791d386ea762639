import { expect, it } from 'vitest';
import { analyzeLevel, checkLevel } from '../../../shared/puzzles/analyze.ts';
import { exampleText, gameFrom } from '../../../shared/puzzles/scripted/testing/games.ts';
import { templateLevel } from './template-level.ts';

it('has no problems, and can be won', () => {
  const game = gameFrom(exampleText('template.game.js'));
  const [level, context] = [templateLevel(game), { tilesets: [], definitions: [game] }];
  expect(checkLevel(level, context)).toEqual([]);
  expect(analyzeLevel(level, { effort: 'quick' }, context).verdict).toBe('winnable');
});
