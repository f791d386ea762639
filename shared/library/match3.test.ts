import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkLevel, match3, match3CellAt, match3Piece } from '../index.ts';
import { sketchLevel } from '../puzzles/match3/sketch.ts';
import { contextWith, levelOf } from '../puzzles/match3/testing/boards.ts';
import { artWithoutPixels } from '../testing/packs.ts';
import { vectors } from '../testing/vectors.ts';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

function drawingOf(level) {
  const { layers, bounds } = match3.scene(level, artWithoutPixels, 'finished');
  const tileAt = (layer, cell) => {
    const key = layer.keyAt(bounds.x + (cell % bounds.width), bounds.y + Math.floor(cell / bounds.width));
    return key && layer.tile(key);
  };
  return layers
    .filter(({ role }) => role !== 'guide')
    .map((layer) => [
      layer.name,
      Array.from({ length: bounds.width * bounds.height }, (_, cell) => tileAt(layer, cell)),
    ]);
}

// The vectors were recorded at commit 4dd32f7, when the pieces were code. A move is four digits in base 36.
test.each(vectors('match3'))('version 1 level %# is checked, drawn, exported and played as it was', (vector) => {
  const rows = Object.entries(vector.sketch).map(([plane, text]) => [plane, text.split('/')]);
  const level = sketchLevel(Object.fromEntries(rows), vector.settings);
  expect(checkLevel(level).map(({ code }) => code)).toEqual(vector.codes);
  expect(digest([match3.exportFields(level), match3.playArt(level, artWithoutPixels)])).toBe(vector.exported);
  expect(digest(drawingOf(level))).toBe(vector.drawing);

  const cellsOf = (state) =>
    Array.from({ length: level.width * level.height }, (_, cell) =>
      match3CellAt(state, cell % level.width, Math.floor(cell / level.width)),
    );
  let state = match3.rules.start(level, vector.seed);
  const turns = [cellsOf(state)];
  for (const move of vector.moves.split(' ').filter(Boolean)) {
    const [fromX, fromY, toX, toY] = [...move].map((digit) => parseInt(digit, 36));
    const turn = match3.rules.play(state, { from: [fromX, fromY], to: [toX, toY] });
    state = turn.state;
    turns.push([turn.events, cellsOf(state), state.score, state.movesLeft]);
  }
  expect(digest(turns)).toBe(vector.turns);
  expect(match3.rules.outcome(state)).toEqual(vector.outcome);
});

test('programs can read the pack’s own pieces on a board and in events', () => {
  const context = contextWith();
  const level = levelOf({ pieces: ['RRGB', 'BYRG'], own: ['i'], key: { i: { piece: 'ready-ice' } } }, {}, context);
  const start = match3.rules.start(level, 1, context);
  expect(match3CellAt(start, 0, 0)).toEqual({
    type: 'gem',
    color: 'red',
    locked: false,
    jelly: 0,
    over: { type: 'ice', hits: 2 },
  });
  const { events } = match3.rules.play(start, { from: [2, 1], to: [2, 0] });
  expect(match3Piece(events.find(({ layer }) => layer === 'over').becomes, start)).toEqual({ type: 'ice', hits: 1 });
  expect([0x11, 0x90].map(match3Piece)).toEqual([
    { type: 'gem', color: 'red' },
    { type: 'crate', hits: 2 },
  ]);
});
