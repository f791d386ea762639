// Peg solitaire, played by dragging: a peg jumps over its neighbour, which leaves the board.

const jumps = [
  [0, -2],
  [0, 2],
  [-2, 0],
  [2, 0],
];
const pegAt = (pegs, x, y) => pegs.find((peg) => peg[0] === x && peg[1] === y);

/** @type {import('tilewright').GameScript} */
export default {
  name: 'pegs',
  label: 'Peg solitaire',
  description: 'Jump pegs over each other until one is left.',
  layers: { pegs: ['peg'] },
  pieces: { peg: { picture: 'shapes/disc-red' } },
  board: true,
  legend: { ' ': null, x: null, '.': [], o: ['peg'] },
  size: { width: 5, height: 5 },
  settings: { pegsLeft: { default: 1, min: 1, max: 99, hint: 'The level is won with this many pegs.' } },
  input: 'drag',

  // The pegs stay sorted, so that equal boards are equal states.
  start: (level) => level.pieces.map(({ x, y }) => [x, y]).sort(),
  moves: (pegs) => pegs.flatMap(([x, y]) => jumps.map(([dx, dy]) => [x, y, x + dx, y + dy])),
  play(pegs, [x1, y1, x2, y2], level) {
    if (!level.mask[y2]?.[x2] || !jumps.some(([dx, dy]) => x1 + dx === x2 && y1 + dy === y2)) return null;
    const [jumper, jumped] = [pegAt(pegs, x1, y1), pegAt(pegs, (x1 + x2) / 2, (y1 + y2) / 2)];
    if (!jumper || !jumped || pegAt(pegs, x2, y2)) return null;
    return [...pegs.filter((peg) => peg !== jumper && peg !== jumped), [x2, y2]].sort();
  },
  outcome: (pegs, level) => (pegs.length <= level.settings.pegsLeft ? 'won' : null),
  estimate: (pegs) => pegs.length,
  counters: (pegs) => ({ Pegs: pegs.length }),
  view: (pegs) => pegs.map(([x, y]) => ({ piece: 'peg', x, y })),
};
