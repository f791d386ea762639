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

/** Eat all the bamboo and go home, within a number of steps. */
export const panda = `const ways = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const all = (level, name) => level.pieces.filter(({ piece }) => piece === name);

export default {
  name: 'panda',
  description: 'Eat all the bamboo, then go home.',
  layers: { floor: ['rock', 'home', 'bamboo'], things: ['panda'] },
  legend: { '.': [], '#': ['rock'], H: ['home'], B: ['bamboo'], P: ['panda'] },
  size: { width: 6, height: 6 },
  input: 'arrows',
  settings: { steps: { default: 16, min: 4, max: 60 } },
  check: (level) => ['panda', 'home'].map((name) => all(level, name).length !== 1 && 'Paint one ' + name),
  prepare: (level) => ({ rocks: new Set(all(level, 'rock').map(({ x, y }) => x + ' ' + y)), home: all(level, 'home')[0] }),
  start(level) {
    const [{ x, y }] = all(level, 'panda');
    return { x, y, left: level.settings.steps, bamboo: all(level, 'bamboo').map(({ x, y }) => [x, y]) };
  },
  moves: () => Object.keys(ways),
  play(state, move, { width, height, tables }) {
    const [x, y] = [state.x + ways[move][0], state.y + ways[move][1]];
    if (x < 0 || y < 0 || x >= width || y >= height || tables.rocks.has(x + ' ' + y)) return null;
    return { x, y, left: state.left - 1, bamboo: state.bamboo.filter((at) => at[0] !== x || at[1] !== y) };
  },
  outcome: ({ x, y, left, bamboo }, { tables: { home } }) =>
    bamboo.length === 0 && x === home.x && y === home.y ? 'won' : left === 0 ? 'lost' : null,
  view: ({ x, y, bamboo }, level) => [
    ...all(level, 'rock'),
    ...all(level, 'home'),
    ...bamboo.map(([x, y]) => ({ piece: 'bamboo', x, y })),
    { piece: 'panda', x, y, id: 1 },
  ],
};`;
