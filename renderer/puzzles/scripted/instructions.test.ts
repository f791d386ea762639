import { expect, it } from 'vitest';
import { english } from '../../../shared/messages.ts';
import { gameFrom, ice, panda } from '../../../shared/puzzles/scripted/testing/games.ts';
import { readLevels } from '../../../shared/puzzles/scripted/text.ts';
import { instructions } from './instructions.ts';

it.each([
  [panda, ['Eat all the bamboo, then go home.', 'Swipe, or press the arrow keys.']],
  [ice.replace("'arrows'", "'drag'"), ['Drag from one cell to another.']],
])('tells a player what the script says of itself, and how to move (%#)', (source, lines) => {
  const game = gameFrom(source);
  const [level] = readLevels('#.#', game, 'a').levels;
  expect(instructions(level, { tilesets: [], definitions: [game] }).map(english)).toEqual(lines);
});
