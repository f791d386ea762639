import { describe, expect, it } from 'vitest';
import { gridToRows } from '../../grid/grid.ts';
import { english } from '../../messages.ts';
import { emptyContext } from '../../pack/context.ts';
import { kindNamed } from '../../puzzles/registry.ts';
import { levelFromText, levelToText, readGrid, surveyGrid } from './grid-text.ts';

function read(text, kind, symbols) {
  const { level, doubts } = readGrid(text, kindNamed(kind), symbols);
  return {
    level,
    cells: levelToText(level, ',').trim().replaceAll('\n', ' '),
    doubts: doubts.map(
      ({ message, suggestion }) => `${english(message)} ${suggestion.word}=${suggestion.meaning.name}`,
    ),
  };
}

describe('a mask', () => {
  it('names the cause when spaces stand for holes', () => {
    expect(() => read('  ###\n #####\n ## ##', 'match3')).toThrow('write a dot for an empty one');
  });

  it.each([
    ['-1,1\n1,1', '0,1 1,1', /^-1 was read as blank.* -1=land$/],
    ['-1,0\n0,0', '0,1 1,1', /0 is land and -1 is blank.* 0=blank$/],
    ['-1,0\n,0', '0,1 0,1', /0 is land/],
    ['x,1\n1,2', '1,1 1,1', /^3 different symbols all became land: "x", "1", "2". x=blank$/],
    ['1,1\n1,7', '1,1 1,1', /7=blank$/],
  ])('reads %j with a doubt', (text, cells, doubt) => {
    expect(read(text, 'match3')).toMatchObject({ cells, doubts: [expect.stringMatching(doubt)] });
    expect(levelFromText(text, kindNamed('match3')).notes).toHaveLength(1);
  });

  it.each(['0,1\n1,1', '.#\n##', '.x\nxx', '0,1\n1.0,1', ',5\n5,5'])('reads %j without one', (text) => {
    expect(read(text, 'match3')).toMatchObject({ cells: '0,1 1,1', doubts: [] });
  });

  it.each([
    ['X,1\n1,2', { X: 'blank', 2: 'land' }],
    ['0,-1\n-1,-1', { '-1': 'land', 0: 'blank' }],
    ['oW\nWW', { o: 'blank', w: 'Land' }],
    ['hole;gem\ngem;gem', { hole: 'blank', gem: 'land' }],
    ['0,\n,1', { '': 'land', 1: 'land' }],
  ])('reads %j as it is told', (text, symbols) => {
    expect(read(text, 'match3', symbols)).toMatchObject({ cells: '0,1 1,1', doubts: [] });
  });

  it('names the meanings that there are', () => {
    expect(() => read('1', 'match3', { x: 'wall' })).toThrow('"x" cannot stand for "wall"; use land, blank');
    expect(() => read('1', 'link', { x: 'land' })).toThrow('use shuffled, empty, blank, wall, 1-254');
  });
});

describe('other kinds', () => {
  it('fills a link shape with a shuffled deal', () => {
    const shape = '0,1,1,0\n1,1,1,1';
    expect(read(shape, 'link').doubts).toEqual([expect.stringMatching(/only one picture.* 1=shuffled$/)]);
    const { level, doubts } = read(shape, 'link', { 1: 'shuffled' });
    expect([level.settings.deal, doubts, kindNamed('link').check(level, emptyContext)]).toEqual(['shuffled', [], []]);
    expect(gridToRows(level.planes.mask).join(' ')).toBe('0,1,1,0 1,1,1,1');
    expect(level.planes.pictures.cells.some(Boolean)).toBe(false);
  });

  it.each([
    ['link', '-1,1,2\n2,1,-1', '-1=empty'],
    ['mines', '-1,0\n0,0', '-1=blank'],
    ['mines', '0,1\n0,0', '1=mine'],
  ])('doubts the %s grid %j', (kind, text, suggestion) => {
    expect(read(text, kind).doubts).toEqual([expect.stringContaining(suggestion)]);
  });

  it.each([
    ['link', 'ab\nba', { a: '3', b: '12' }, '3,12 12,3'],
    ['mines', 'm0\n-0', { m: 'mine', '-': 'blank' }, '*,1 _,1'],
    ['mines', '-1.0,1.0,0.0', {}, '*,1,0'],
    ['terrain', '15.0,15.00', {}, '15,15'],
    ['terrain', '~~\n~~', { '~': 'water' }, '0,0 0,0'],
  ])('reads the %s grid %j as it is told', (kind, text, symbols, cells) => {
    expect(read(text, kind, symbols)).toMatchObject({ cells, doubts: [] });
  });
});

describe('what is part of the grid', () => {
  it.each(['W,W,W\n1,1,1', 'W,1,W\n1,W,1', 'WoW\noWo'])('keeps the first row of %j', (text) => {
    expect(surveyGrid(text, kindNamed('match3')).rows).toHaveLength(2);
    expect(() => read(text, 'match3')).toThrow('line 1, column 1: "w" is not a cell of a match3 grid; say what it is');
  });

  it.each([
    'level,attempts,wins\n1,120,80\n2,95,31',
    'Week 3\nlevel;won;moves\n1;1;12\n1;0;20',
    'player\tscore\nann\t1200\nbob\t900',
    '关卡,次数\n1,20\n2,35',
  ])('refuses the table of results %j', (text) => {
    for (const kind of ['match3', 'link', 'terrain']) {
      expect(() => read(text, kind)).toThrow('a table of records and not a board');
    }
  });

  it.each([',0,1,2\n0,5,6,5\n1,6,7,7\n2,8,8,0', ',A,B,C\n1,5,6,5\n2,6,7,7\n3,8,8,0'])(
    'leaves out the numbering of %j',
    (text) => {
      expect(read(text, 'link').cells).toBe('5,6,5 6,7,7 8,8,0');
      expect(levelFromText(text, kindNamed('link')).notes.map(english)).toContainEqual(
        expect.stringContaining('numbers of the rows'),
      );
    },
  );

  it.each(['col1,col2\n1,2\n2,1', 'A,B\n1,2\n2,1', 'Forest level\n1 2\n2 1'])('reads the board under %j', (text) => {
    expect(read(text, 'link').cells).toBe('1,2 2,1');
  });
});
