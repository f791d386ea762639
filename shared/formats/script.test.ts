import { describe, expect, it } from 'vitest';
import { english } from '../messages.ts';
import { createPack } from '../pack/model.ts';
import { kindOf } from '../puzzles/registry.ts';
import { exampleText } from '../puzzles/scripted/testing/games.ts';
import { scriptOf } from '../sandbox/script.ts';
import { artWithoutPixels, contentOf, samplePack } from '../testing/packs.ts';
import { decodeText, encodeText } from '../text.ts';
import { exportWarnings, planExport } from './export-plan.ts';
import { importFrom } from './import.ts';
import { exportData } from './json/index.ts';
import { readFormat, scriptExporter } from './script.ts';

const pack = samplePack();
const art = { ...artWithoutPixels, tilesets: pack.tilesets, definitions: pack.definitions };
const exported = () => JSON.parse(decodeText(exportData(pack, pack.levels, art).data));

const formatFrom = (text) => readFormat(scriptOf('my.format.js', text));
const importText = (name, text, options = {}) =>
  importFrom({ locate: (path) => `/${path}`, readFile: () => encodeText(text) }, [name], options);
const importLevels = (...levels) =>
  importText('level.dat', JSON.stringify(levels), {
    format: formatFrom("export default { name: 'raw', read: (text) => JSON.parse(text) };"),
  });
const fieldsOf = (level, context) => JSON.parse(JSON.stringify(kindOf(level).exportFields(level, context)));

describe('the JSON export', () => {
  it('imports back, with every level and definition as it was', () => {
    const back = importText('pack.json', JSON.stringify(exported()));
    expect(back.notes).toEqual([]);
    expect(back.levels.map(contentOf)).toEqual(pack.levels.map(contentOf));
    expect(pack.definitions).toEqual(expect.arrayContaining(back.definitions));
    expect(back.definitions.map(({ type }) => type)).toContain('game');
  });

  it('says the same of each board when it is read from its fields alone', () => {
    const json = exported();
    const boards = pack.levels.filter(({ kind }) => kind !== 'terrain');
    json.levels = json.levels.filter(({ kind }) => kind !== 'terrain');
    json.editor.levels = [];
    json.editor.definitions = json.editor.definitions.filter(({ type }) => type === 'game');
    const back = importText('pack.json', JSON.stringify(json));
    expect(back.levels.map((level) => fieldsOf(level, back))).toEqual(boards.map((level) => fieldsOf(level, pack)));
  });

  it('follows a field that was changed by hand, and says so', () => {
    const json = exported();
    json.levels = [json.levels.find(({ kind }) => kind === 'terrain')];
    json.levels[0].markers = [{ type: 'start', name: 'Home', x: 1, y: 1 }];
    const back = importText('pack.json', JSON.stringify(json));
    expect(back.levels[0].markers).toMatchObject(json.levels[0].markers);
    expect(english(back.notes[0])).toContain('was changed after its export');
  });
});

describe('a format script', () => {
  it.each([
    ['match3-json', 'match3', ({ mask, rules }) => [mask, rules.moveLimit]],
    ['link-xml', 'link', ({ cells, rules }) => [cells, rules.timeLimit]],
  ])('%s reads what it writes', (name, kind, kept) => {
    const format = formatFrom(exampleText(`${name}.format.js`));
    const levels = pack.levels
      .filter((level) => level.kind === kind)
      .slice(0, 3)
      .map((level) => ({ ...level, name: 'A <b> & "c"' }));
    const { files } = planExport(scriptExporter(format), { ...pack, levels }, {}, { art });
    const back = files.flatMap((file) => importText(file.name, decodeText(file.bytes()), { format }).levels);
    const describeAll = (list) => list.map((level) => [level.id, level.name, kept(fieldsOf(level, pack))]);
    expect(describeAll(back)).toEqual(describeAll(levels));
  });

  it('may leave out all but the kind, inside rules too', () => {
    const { levels } = importLevels(
      { kind: 'match3', mask: [[1, 1, 0]], rules: { moveLimit: 15 } },
      ...['link', 'mines', 'xiangqi', 'terrain'].map((kind) => ({ kind })),
    );
    expect(levels[0]).toMatchObject({ id: 'level-1', width: 3, height: 1 });
    expect(levels[0].settings).toEqual({ ...kindOf(levels[0]).defaultSettings, moveLimit: 15 });
    for (const level of levels.slice(1)) expect(level.settings).toEqual(kindOf(level).defaultSettings);
  });

  it.each([
    [{ kind: 'chess' }, 'kind: "chess" is not a kind'],
    [{ kind: 'match3', mask: [[1, 1], [1]] }, 'mask: row 1: it has 1 cell, not 2'],
    [{ kind: 'match3', mask: [[1, 7]] }, 'mask[0][1]'],
    [{ kind: 'match3', width: 1e9 }, 'width/height'],
    [{ kind: 'match3', rules: { moveLimit: 'ten' } }, 'rules: moveLimit'],
    [{ kind: 'match3', rules: { moves: 10 } }, 'rules: Unrecognized key: "moves"'],
    [{ kind: 'match3', pieces: [{ type: 'cake', x: 0, y: 0 }] }, 'pieces[0]: "cake" is not a type'],
    [{ kind: 'match3', exits: [[9, 0]] }, 'exits[0]: 9, 0 is outside'],
    [{ kind: 'xiangqi', fen: 'nonsense' }, 'fen: '],
  ])('is told the file and the field of a wrong level: %j', (level, place) => {
    expect(() => importLevels(level)).toThrow(`level.dat: my.format.js: level 1: ${place}`);
  });

  it('hears of a field that was left out', () => {
    expect(importLevels({ kind: 'link', tiles: [] }).notes.map(english)).toEqual([
      expect.stringContaining('no field "tiles"'),
    ]);
  });

  it('writes only plain names, and says which it changed', () => {
    const format = formatFrom(
      "export default { name: 'a', write: () => ({ '../up.txt': '', '/root.txt': '', 'plain.txt': '' }) };",
    );
    const { summary } = planExport(scriptExporter(format), createPack('', pack.levels.slice(0, 1)), {}, { art });
    expect(summary.files.filter((name) => /^\.|[/\\]/.test(name))).toEqual([]);
    expect(
      exportWarnings(summary)
        .map(english)
        .filter((line) => line.includes('is written as')),
    ).toHaveLength(2);
  });
});
