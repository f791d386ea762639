// A studio's own JSON for match-3 levels, one file to a level:
//   { "title": "Level 1", "moves": 20, "targetScore": 1000, "tiles": [[1, 1, 0], [1, 2, 1]] }
// A tile is 0 for a hole, 1 for a cell and 2 for a cell with jelly.

/** @type {import('tilewright').FormatScript} */
export default {
  name: 'studio-json',
  label: 'Studio JSON',
  extension: 'json',

  write(pack) {
    const files = {};
    for (const { id, name, mask, jelly, rules } of pack.levels.filter((level) => level.kind === 'match3')) {
      const tiles = mask.map((row, y) => row.map((land, x) => land + Math.sign(jelly[y][x])));
      const targetScore = rules.goals.find((goal) => goal.type === 'score')?.amount;
      files[`${id}.json`] = JSON.stringify({ title: name, moves: rules.moveLimit, targetScore, tiles });
    }
    return files;
  },

  // What a level leaves out takes the kind's default.
  read(text) {
    const { title, moves, targetScore, tiles } = JSON.parse(text);
    const goals = [];
    if (targetScore) goals.push({ type: 'score', amount: targetScore });
    if (tiles.flat().includes(2)) goals.push({ type: 'jelly' });
    return [
      {
        kind: 'match3',
        name: title,
        mask: tiles.map((row) => row.map((tile) => (tile > 0 ? 1 : 0))),
        jelly: tiles.map((row) => row.map((tile) => (tile === 2 ? 1 : 0))),
        rules: { moveLimit: moves, goals },
      },
    ];
  },
};
