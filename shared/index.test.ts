import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { rowsOf } from './grid/grid.ts';
import * as library from './index.ts';
import { projectFile } from './testing/packs.ts';

const { finalState, kindOf, levelFromFen, levelFromText } = library;

it('keeps every name that it has promised', () => {
  const promised = `
    InputError NO_TILE_ID PACK_VERSION analyzeLevel borderPieceNames checkLevel classicTerrain createGrid
    createLevel createPack enableScripts finalState formatFen generateLevels gridFromRows gridToRows kindNamed
    kindOf kinds levelFromFen levelFromText levelToText limits link linkCellAt match3 match3CellAt match3Piece mines
    minesCellAt offTarget paintTerrain readPack solveBorders solveBordersIn solveTerrain solveTerrainIn terrain
    terrainCellAt terrainSetOf tuneLevel tuneMatch3 writePack xiangqi xiangqiCellAt`;
  expect(Object.keys(library).sort()).toEqual(promised.trim().split(/\s+/));
});

it('keeps every type that it has promised', () => {
  const promised = `
    AnalysisOptions ArrowMove BorderPiece BorderPieceName Cell Context CornerSet Definition DragMove ExportedLevel
    FormatScript Game GameScript GenerateOptions GenerateRequest GenerateResult GeneratedLevel Grid Hint ImageRef
    Kind Level LevelOptions LinkEvent LinkLevel LinkMove LinkReport LinkSettings LinkState Marker Match3Event
    Match3Level Match3Move Match3Report Match3Settings Match3State MinesEvent MinesLevel MinesMove MinesReport
    MinesSettings MinesState Outcome Pack PackLocation PlacedPiece Plane Point Problem Property ReadOptions Rect
    Report Rules ScriptLevel ScriptMove ScriptProblem ScriptRandom SettingOptions SettingValue ShownPiece Size
    TapMove TerrainEvent TerrainLevel TerrainMove TerrainReport TerrainSet TerrainSettings TerrainState Tileset
    TuneOptions TuneResult Turn Verdict XiangqiEvent XiangqiLevel XiangqiMove XiangqiReport XiangqiSettings
    XiangqiState`;
  const index = join(import.meta.dirname, 'index.ts');
  // It reads only the files that `export *` names, which is far quicker.
  const whole = [...readFileSync(index, 'utf8').matchAll(/\* from '(.+)'/g)].map(([, path]) => join(index, '..', path));
  const program = ts.createProgram([index, ...whole], { module: ts.ModuleKind.NodeNext, noLib: true, noResolve: true });
  const checker = program.getTypeChecker();
  const names = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(index)))
    .map(({ name }) => name);
  expect(names.filter((name) => !(name in library)).sort()).toEqual(promised.trim().split(/\s+/));
});

it('exports every kind’s settings as `rules`', () => {
  for (const level of library.readPack(projectFile('assets/samples/sample.tilepack')).levels)
    expect(kindOf(level).exportFields(level, [])).toHaveProperty('rules');
});

describe('a program written for format version 1', () => {
  const { analyzeLevel, checkLevel, createLevel, readPack, writePack } = library;
  const pack = readPack(projectFile('fixtures/packs/version-1.tilepack'));

  it.each(library.kinds)('gets English strings from $name, and passes no context', (kind) => {
    const level = pack.levels.find((each) => each.kind === kind.name);
    const { rules, analysis } = kind;
    const options = { seed: 1, effort: 'quick', runs: 20 };
    const parts = analysis.plan(level, options).map((job) => analysis.run(level, job));
    const report = analysis.report(level, parts, options);
    expect(report).toEqual(analyzeLevel(level, options, pack.tilesets));
    const start = rules.start(level, level.seed);
    const end = report.replay && finalState(rules, level, report.replay);
    const blank = createLevel(kind);
    const problems = [...report.problems, ...kind.check(blank), ...checkLevel(level, pack.tilesets)];
    const texts = [kind.label, kind.description, report.summary, ...problems.map(({ message }) => message)];
    if (rules.hint(start)) texts.push(rules.hint(start).explanation);
    if (end) texts.push(rules.outcome(end).reason);
    for (const text of texts) expect(text).toMatch(/^[^{}]+$/);
    expect(JSON.stringify([report, analysis.fields(report, level)])).not.toMatch(/"values":\{/);
  });

  it('may build a pack without uids or definitions, and copy levels', () => {
    const { uid, ...level } = createLevel(library.terrain, {
      markers: [{ type: 'start', name: 'A', x: 1, y: 1, properties: [] }],
    });
    const levels = [level, { ...level, uid, id: 'b' }, { ...level, uid, id: 'c' }];
    const saved = readPack(writePack({ name: 'Mine', images: [], tilesets: [], levels }));
    expect(new Set(saved.levels.map((each) => each.uid)).size).toBe(3);
    expect(saved.levels[0].markers).toEqual([{ type: 'start', name: 'A', x: 1, y: 1, properties: [] }]);
  });

  it('gives levels that are painted differently different uids, and reads back what it wrote', () => {
    const [first, second] = [0, 1].map((cell) => {
      const mine = library.createPack('Mine', [createLevel(library.mines)]);
      mine.levels[0].planes.mask.cells[cell] = 1;
      expect(readPack(writePack(mine))).toEqual(mine);
      return mine.levels[0].uid;
    });
    expect(first).not.toBe(second);
  });

  it('keeps every uid when it opens and saves a pack', () => {
    const bytes = projectFile('fixtures/packs/version-2.tilepack');
    expect(Buffer.from(writePack(readPack(bytes))).toString()).toBe(bytes.toString());
  });

  it('reads the place and the cause of an error as strings', () => {
    const error = { reason: 'the file is empty', where: [], message: 'the file is empty' };
    expect(() => readPack(new Uint8Array())).toThrow(expect.objectContaining(error));
  });
});

describe('a game reads the cells of', () => {
  const textLevel = (text, kind) => levelFromText(text, kind).level;
  const after = (level, ...moves) => finalState(kindOf(level).rules, level, { seed: 1, moves });

  it('match-3', () => {
    const state = after(textLevel('0111\n1111\n1111', library.match3));
    expect(library.match3CellAt(state, 1, 0)).toEqual({
      type: 'gem',
      color: expect.any(String),
      locked: false,
      jelly: 0,
    });
    expect([0, -2, 6].map((x) => library.match3CellAt(state, x, 0).type)).toEqual(['blank', 'blank', 'blank']);
  });

  it('link', () => {
    const level = textLevel('1,1,#,2,2', library.link);
    expect(rowsOf(level, (x, y) => library.linkCellAt(after(level, [0, 0, 1, 0]), x, y))).toEqual([[0, 0, -1, 2, 2]]);
  });

  it('minesweeper, without seeing under the covers', () => {
    const level = textLevel('S*.**_', library.mines);
    const state = after(
      level,
      ...[
        ['open', 0],
        ['flag', 1],
        ['open', 3],
      ].map(([type, x]) => ({ type, x, y: 0 })),
    );
    expect(rowsOf(level, (x, y) => library.minesCellAt(state, x, y))).toEqual([
      [1, 'flagged', 'covered', 'exploded', 'covered', 'blank'],
    ]);
  });

  it('xiangqi', () => {
    const state = after(levelFromFen('4k4/9/9/9/9/9/9/9/9/R2K5 w'), 'start', 'a0a9');
    expect([0, 1, 4].map((x) => library.xiangqiCellAt(state, x, 0))).toEqual(['R', null, 'k']);
  });

  it('terrain', () => {
    const level = textLevel('15,15,9,0', library.terrain);
    expect(rowsOf(level, (x, y) => library.terrainCellAt(after(level), x, y))).toEqual([[1, 1, null, null]]);
  });
});
