// Sokoban: push every box onto a goal. It reads .xsb and .sok collections.

const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const arrows = Object.keys(steps);
const all = (level, piece) => level.pieces.filter((p) => p.piece === piece);

// A cell is one number, which keeps states short. Rows have a spare cell, so that no step wraps around.
const cellOf = (level, { x, y }) => (y + 1) * (level.width + 1) + x;
const cellsOf = (level, piece) => all(level, piece).map((p) => cellOf(level, p));
const placeOf = (level, cell) => ({ x: cell % (level.width + 1), y: Math.floor(cell / (level.width + 1)) - 1 });

// A box is lost where it can reach no goal, or where it can never move again.
function outcomeOf(boxes, { row, open, nearest }) {
  const blocks = (cell, fixed) => !open[cell] || fixed.includes(cell) || (boxes.includes(cell) && frozen(cell, fixed));
  const pinned = (box, step, fixed) =>
    (nearest[box - step] === Infinity && nearest[box + step] === Infinity) ||
    blocks(box - step, fixed) ||
    blocks(box + step, fixed);
  const frozen = (box, fixed) => pinned(box, 1, [...fixed, box]) && pinned(box, row, [...fixed, box]);
  const astray = boxes.filter((box) => nearest[box] > 0);
  if (astray.length === 0) return 'won';
  return astray.some((box) => nearest[box] === Infinity || frozen(box, [])) ? 'lost' : null;
}

// About how many pushes are left: each goal takes the nearest box that is free.
function pushesLeft(boxes, { pushes }) {
  const free = [...boxes];
  let sum = 0;
  for (const counts of pushes) {
    let best = 0;
    for (let i = 1; i < free.length; i++) if (counts[free[i]] < counts[free[best]]) best = i;
    if (free.length > 0) sum += Math.min(counts[free.splice(best, 1)[0]], 30);
  }
  return sum;
}

// Most moves push nothing, so each arrangement of the boxes is judged only once.
function judge(boxes, tables) {
  const key = String.fromCharCode.apply(null, boxes);
  return (tables.judged[key] ??= { outcome: outcomeOf(boxes, tables), estimate: pushesLeft(boxes, tables) });
}

/** @type {import('tilewright').GameScript} */
export default {
  name: 'sokoban',
  description: 'Push every box onto a goal.',
  layers: { floor: ['goal'], things: ['wall', 'box', 'player'] },
  pieces: {
    goal: { picture: 'sokoban/goal' },
    wall: { picture: 'sokoban/wall' },
    box: { picture: 'sokoban/box' },
    player: { picture: 'sokoban/player' },
  },
  ground: 'sokoban/floor',
  // prettier-ignore
  legend: {
    ' ': [], '-': [], _: [], '#': ['wall'], '.': ['goal'],
    $: ['box'], '*': ['goal', 'box'], '@': ['player'], '+': ['goal', 'player'],
    b: ['box'], B: ['goal', 'box'], p: ['player'], P: ['goal', 'player'],
  },
  input: 'arrows',

  check: (level) => [
    all(level, 'player').length !== 1 && 'Paint exactly one player.',
    all(level, 'box').length === 0 && 'Paint a box.',
    all(level, 'box').length > all(level, 'goal').length && 'There are more boxes than goals.',
  ],

  // Tables are made once for a level, so the search does not have to look through its pieces.
  prepare(level) {
    const row = level.width + 1;
    const open = new Uint8Array(row * (level.height + 2));
    for (let y = 0; y < level.height; y++) open.fill(1, (y + 1) * row, (y + 2) * row - 1);
    for (const wall of cellsOf(level, 'wall')) open[wall] = 0;

    // For each goal, how many pushes bring a box there from each cell. It is found by pulling a box away.
    const pushes = cellsOf(level, 'goal').map((goal) => {
      const counts = new Array(open.length).fill(Infinity);
      const reached = [goal];
      counts[goal] = 0;
      for (const cell of reached) {
        for (const step of [-1, 1, -row, row]) {
          if (!open[cell + step] || !open[cell + 2 * step] || counts[cell + step] < Infinity) continue;
          counts[cell + step] = counts[cell] + 1;
          reached.push(cell + step);
        }
      }
      return counts;
    });
    const nearest = Array.from(open, (_, cell) => Math.min(...pushes.map((counts) => counts[cell])));
    return { row, open, pushes, nearest, judged: Object.create(null) };
  },

  // The boxes stay sorted, so that swapping two of them gives the same state.
  start: (level) => ({ player: cellsOf(level, 'player')[0], boxes: cellsOf(level, 'box') }),
  moves: () => arrows,

  play({ player, boxes }, move, { tables: { row, open } }) {
    const step = steps[move][0] + steps[move][1] * row;
    const next = player + step;
    const beyond = next + step;
    if (!open[next]) return null;
    if (!boxes.includes(next)) return { player: next, boxes };
    if (!open[beyond] || boxes.includes(beyond)) return null;
    return { player: next, boxes: boxes.with(boxes.indexOf(next), beyond).sort((a, b) => a - b) };
  },

  outcome: ({ boxes }, { tables }) => judge(boxes, tables).outcome,
  estimate: ({ boxes }, { tables }) => judge(boxes, tables).estimate,
  counters: ({ boxes }, { tables }) => ({ 'Boxes left': boxes.filter((box) => tables.nearest[box] > 0).length }),

  view: ({ player, boxes }, level) => [
    ...level.pieces.filter((p) => p.piece === 'goal' || p.piece === 'wall'),
    ...boxes.map((box) => ({ piece: 'box', ...placeOf(level, box) })),
    { piece: 'player', ...placeOf(level, player), id: 1 },
  ],
};
