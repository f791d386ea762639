// Lights Out, played by tapping: a tap switches a lamp and its four neighbours. Switch them all off.

const lampsOf = (level) => level.pieces;

/** @type {import('tilewright').GameScript} */
export default {
  name: 'lights',
  label: 'Lights Out',
  description: 'A tap switches a lamp and its neighbours. Switch them all off.',
  layers: { lamps: ['on', 'off'] },
  pieces: { on: { picture: 'shapes/disc-yellow' }, off: { picture: 'shapes/disc-grey' } },
  legend: { '.': [], O: ['on'], o: ['off'] },
  size: { width: 4, height: 4 },
  settings: { diagonal: { default: false, label: 'Diagonals', hint: 'A tap also switches the lamps at its corners.' } },
  input: 'tap',

  check: (level) => [!lampsOf(level).some((lamp) => lamp.piece === 'on') && 'Paint a lamp that is on.'],

  // The state has a 1 or a 0 for each lamp.
  start: (level) => lampsOf(level).map((lamp) => (lamp.piece === 'on' ? 1 : 0)),
  moves: (state, level) => lampsOf(level).map(({ x, y }) => [x, y]),
  play(state, [x, y], level) {
    if (!lampsOf(level).some((lamp) => lamp.x === x && lamp.y === y)) return null;
    const reach = level.settings.diagonal ? 1.5 : 1;
    return lampsOf(level).map((lamp, i) => (Math.hypot(lamp.x - x, lamp.y - y) <= reach ? 1 - state[i] : state[i]));
  },
  outcome: (state) => (state.includes(1) ? null : 'won'),
  estimate: (state) => state.filter(Boolean).length,
  counters: (state) => ({ Lit: state.filter(Boolean).length }),
  view: (state, level) => lampsOf(level).map(({ x, y }, i) => ({ piece: state[i] ? 'on' : 'off', x, y })),

  // Taps on a dark board always give a level that can be won.
  generate({ width, height, settings, difficulty }, random) {
    const lamps = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
    let state = lamps.map(() => 0);
    for (let taps = 1 + Math.round(difficulty * 7); taps > 0; taps--) {
      const { x, y } = lamps[Math.floor(random() * lamps.length)];
      state = this.play(state, [x, y], { pieces: lamps, settings });
    }
    return state.includes(1) ? { pieces: this.view(state, { pieces: lamps }) } : null;
  },
};
