import { expect, it } from 'vitest';
import { importHost } from '../../shared/formats/import-host.ts';
import { importFrom } from '../../shared/formats/import.ts';
import { readFormat } from '../../shared/formats/script.ts';
import { planImport } from '../../shared/pack/testing/at-once.ts';
import { createPack } from '../../shared/pack/model.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';
import { gameFrom, ice } from '../../shared/puzzles/scripted/testing/games.ts';
import { scriptOf } from '../../shared/sandbox/script.ts';
import { artWithoutPixels } from '../../shared/testing/packs.ts';
import { encodeText } from '../../shared/text.ts';
import { fieldRows } from './field-rows.ts';

const game = gameFrom(
  ice.replace('input:', "settings: { mirror: true, limit: { default: 10, label: 'Most moves' } }, input:"),
);
const art = { ...artWithoutPixels, definitions: [game] };
const format = readFormat(scriptOf('raw.js', "export default { name: 'raw', read: (text) => [JSON.parse(text)] };"));
const read = (fields) =>
  importFrom({ locate: (path) => `/${path}`, readFile: () => encodeText(JSON.stringify(fields)) }, ['a.lvl'], {
    format,
    games: [game],
  });

function planFor(ours, theirs) {
  const { levels, definitions } = read(ours);
  return planImport({ ...createPack('', levels), definitions }, read(theirs), kinds, importHost(art, new Map()));
}

const exportOf = (level) => kindOf(level).exportFields(level, art);
const pieces = (x) => [
  { piece: 'skater', x, y: 0 },
  { piece: 'exit', x: 2, y: 0 },
];
const file = { kind: 'ice', width: 3, height: 1, pieces: pieces(0), rules: { limit: 5 } };
const own = { ...file, name: 'Mine', properties: { coins: 3 }, rules: { limit: 5, mirror: false } };

it('keeps what a format script leaves out, and takes what it states, even a default', () => {
  expect(planFor(own, file)).toMatchObject({ offers: [], unchanged: 1 });
  const [{ updated }] = planFor(own, { ...file, name: 'Theirs', pieces: pieces(1), rules: { limit: 10 } }).offers;
  expect(updated).toMatchObject({ name: 'Theirs', properties: [{ name: 'coins', value: 3 }] });
  expect(exportOf(updated)).toEqual({ pieces: pieces(1).reverse(), rules: { limit: 10, mirror: false } });
});

it('keeps the rules of a level that the file resizes', () => {
  const [{ updated }] = planFor(own, { ...file, width: 5, pieces: pieces(4) }).offers;
  expect(updated.width).toBe(5);
  expect(exportOf(updated)).toEqual({ pieces: pieces(4).reverse(), rules: { limit: 5, mirror: false } });
});

it('keeps the rules and grids of a built-in kind too', () => {
  const ours = { kind: 'match3', mask: [[1, 1, 1]], jelly: [[2, 0, 0]], rules: { moveLimit: 7 } };
  const [{ updated }] = planFor(ours, { kind: 'match3', mask: [[1, 1, 0]] }).offers;
  expect(exportOf(updated)).toMatchObject({ ...{ mask: [[1, 1, 0]], jelly: ours.jelly }, rules: ours.rules });
});

it('names the differences by the game’s layers and labels', () => {
  const [{ ours, updated }] = planFor(own, { ...file, pieces: pieces(1), rules: { limit: 10 } }).offers;
  expect(fieldRows([ours, updated].map((level) => ({ type: 'level', level, art: { current: art } })))).toEqual([
    { label: 'Most moves', values: ['5', '10'] },
    { label: 'Things', values: ['2 cells differ', '2 cells differ'], countsCells: true },
  ]);
});
