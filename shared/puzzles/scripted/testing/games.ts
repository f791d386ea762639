import { scriptOf } from '../../../sandbox/script.ts';
import { projectFile } from '../../../testing/packs.ts';
import { readGame } from '../read-game.ts';
import { readLevels } from '../text.ts';

export const exampleText = (name) => projectFile(`examples/${name}`).toString();

/** Slide on ice until a rock stops you. */
export const ice = `const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const at = (level, piece, x, y) => level.pieces.some((p) => p.piece === piece && p.x === x && p.y === y);

export default {
  name: 'ice',
  layers: { floor: ['rock', 'exit'], things: ['skater'] },
  legend: { '.': [], '#': ['rock'], E: ['exit'], S: ['skater'] },
  input: 'arrows',
  start(level) {
    const { x, y } = level.pieces.find((p) => p.piece === 'skater');
    return { x, y };
  },
  moves: () => Object.keys(steps),
  play({ x, y }, move, level) {
    const [dx, dy] = steps[move];
    const free = (x, y) => x >= 0 && y >= 0 && x < level.width && y < level.height && !at(level, 'rock', x, y);
    if (!free(x + dx, y + dy)) return null;
    while (free(x + dx, y + dy)) [x, y] = [x + dx, y + dy];
    return { x, y };
  },
  outcome: ({ x, y }, level) => (at(level, 'exit', x, y) ? 'won' : null),
  view: (state, level) => [...level.pieces.filter((p) => p.piece !== 'skater'), { piece: 'skater', ...state, id: 1 }],
};`;

export const gameFrom = (source) => readGame(scriptOf('test.game.js', source));

/** A level of the game, with the context to run it in. */
export function levelOf(source, ...rows) {
  const game = gameFrom(source);
  return {
    game,
    level: readLevels(rows.join('\n'), game, 'a').levels[0],
    context: { tilesets: [], definitions: [game] },
  };
}
