// A game for Tilewright. Save this file, and the editor reloads it at once.
// It starts as a maze: collect the coins, then reach the exit. Change any of it.

const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const all = (level, piece) => level.pieces.filter((p) => p.piece === piece);
const at = (level, piece, x, y) => level.pieces.some((p) => p.piece === piece && p.x === x && p.y === y);

/** @type {import('./tilewright').GameScript} */
export default {
  // The kind of its levels in exports.
  name: 'maze',

  // Every piece is a brush. Layers are listed bottom first, and a cell holds one piece of each.
  layers: { floor: ['wall', 'exit'], things: ['coin', 'hero'] },

  // A piece that is not listed here gets a plain shape. "Change pictures…" in the editor takes your own art.
  pieces: {
    hero: { picture: 'sokoban/player' },
    coin: { picture: 'match3/coin' },
  },

  // The pieces that each character stands for, in levels that are imported as text.
  legend: { '.': [], '#': ['wall'], E: ['exit'], $: ['coin'], '@': ['hero'] },

  // Each setting is a field in the inspector. Its value is in level.settings.
  settings: { needsCoins: { default: true, label: 'Needs coins', hint: 'The exit opens once every coin is taken.' } },

  // 'arrows' gives moves such as 'up'. 'tap' gives [x, y], and 'drag' gives [x1, y1, x2, y2].
  input: 'arrows',

  // Each text is shown under Problems, and prevents play.
  check: (level) => [
    all(level, 'hero').length !== 1 && 'Paint exactly one hero.',
    all(level, 'exit').length === 0 && 'Paint an exit.',
  ],

  // The first state. A state is plain JSON that holds all that can change. Keep it small: the solver makes many.
  start(level) {
    const [{ x, y }] = all(level, 'hero');
    return { x, y, coins: all(level, 'coin').map((coin) => [coin.x, coin.y]) };
  },

  // The moves for the solver to try. They need not all be legal.
  moves: () => Object.keys(steps),

  // The next state, or null if the move is illegal. For chance, take a fourth argument, random, and call it.
  play(state, move, level) {
    const [x, y] = [state.x + steps[move][0], state.y + steps[move][1]];
    if (x < 0 || y < 0 || x >= level.width || y >= level.height || at(level, 'wall', x, y)) return null;
    return { x, y, coins: state.coins.filter((coin) => coin[0] !== x || coin[1] !== y) };
  },

  // 'won', 'lost', or null while the game goes on.
  outcome({ x, y, coins }, level) {
    const isOpen = coins.length === 0 || !level.settings.needsCoins;
    return isOpen && at(level, 'exit', x, y) ? 'won' : null;
  },

  // What to draw, bottom first. A piece with an id glides from its last place.
  view: ({ x, y, coins }, level) => [
    ...level.pieces.filter((p) => p.piece !== 'coin' && p.piece !== 'hero'),
    ...coins.map((coin) => ({ piece: 'coin', x: coin[0], y: coin[1] })),
    { piece: 'hero', x, y, id: 1 },
  ],

  // Optional: numbers to show in play, and a guess at how far a win is, which guides the solver on large levels.
  counters: ({ coins }) => ({ Coins: coins.length }),
  estimate: ({ coins }) => coins.length,
};
