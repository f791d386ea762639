import type { GameDefinition } from '../../../shared/puzzles/scripted/game.ts';
import type { ScriptedLevel } from '../../../shared/puzzles/scripted/level.ts';
import { readLevels } from '../../../shared/puzzles/scripted/text.ts';

/** In the legend of the template's maze. */
const ROWS = `
#######
#@.$..#
#.#.#.#
#....E#
#######`;

/** The first level of a game that is made from the template. */
export function templateLevel(game: GameDefinition): ScriptedLevel {
  return readLevels(ROWS, game, 'maze').levels[0];
}
