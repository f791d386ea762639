import { describe, expect, it } from 'vitest';
import { english } from '../../messages.ts';
import { encodeText } from '../../text.ts';
import { readCount } from './cells.ts';
import { readPlayersFile } from './read-results.ts';

const levelsOf = (...ids) => ids.map((id, index) => ({ uid: id, id, name: `The ${id}`, number: index + 1 }));

function read(text, { levels = levelsOf('001', 'ice'), ...options } = {}) {
  const reading = readPlayersFile({ bytes: typeof text === 'string' ? encodeText(text) : text, levels, ...options });
  return {
    results: reading.results.map(({ level, wins, attempts }) => `${level.id} ${wins}/${attempts}`).join(', '),
    notes: reading.notes.map(english),
    problems: reading.problems.map(english),
  };
}

const clean = { results: '001 300/1200, ice 5/10', notes: [], problems: [] };

it.each([
  ['commas', 'level,attempts,wins\n001,1200,300\nice,10,5\n'],
  ['a byte-order mark, and Windows’ line ends', '\uFEFFLevel ID,Attempts,Wins\r\n001,"1,200",300\r\nice,10,5'],
  ['semicolons', 'sep=;\nLevel;Wins;Attempts;Win rate\n001;300,0;1.200;0,25\nice;5;10;0,5'],
  [
    'tabs, a title and empty rows',
    'Week 3, all countries\n\nlevel\tplays\tcompleted\n\t\t\n001\t1\u00a0200\t300\nICE\t10\t5\n\n',
  ],
  ['ids as a spreadsheet leaves them', "level,attempts,wins\n1,1.2E+03,300\n'ice,10.0,5"],
  ['ids kept as text', 'level,attempts,wins\n="001",1200,300\n "ice" ,10,5'],
  ['three decimals', 'level,attempts,wins\n001,1200.000,300.000\nice,10.000,5.000'],
  ['names', 'stage,tries,failed attempts,won\nThe 001,1200,900,300\nthe ice,10,5,5'],
  ['rates', 'level,attempts,win rate\n001,1200,0.25\nice,10,50%'],
  ['bare percentages', 'level,attempts,win rate\n001,1200,25\nice,10,50'],
  ['Chinese headings', '关卡,挑战次数,通关次数\n００１,1200,300\nice,10,5'],
])('reads a file with %s', (_, text) => expect(read(text)).toEqual(clean));

it('reads another encoding when it is named, and says so when it is not', () => {
  const bytes = new Uint8Array(Buffer.from('\uFEFFlevel\tattempts\twins\n001\t1200\t300\nice\t10\t5', 'utf16le'));
  expect(read(bytes, { encoding: 'utf-16le' })).toEqual(clean);
  expect(() => read(bytes)).toThrow('choose its encoding');
});

it('reads one row for each attempt, and levels by their numbers', () => {
  const text = 'user,level,result\nu1,1,won\nu1,2,Lost\nu2,2,TRUE\nu2,2,0';
  expect(read(text, { levels: levelsOf('a', 'b') })).toEqual({ ...clean, results: 'a 1/1, b 1/3' });
});

it('takes no count from a column that it cannot name, until it is chosen', () => {
  const text = '001,300,1200\nice,5,10';
  expect(read(text).problems).toEqual([expect.stringContaining('choose the column')]);
  expect(read(text, { columns: { attempts: 2, result: 1 } })).toEqual(clean);
  expect(read(text, { columns: { attempts: 1, result: 1 } }).problems).toEqual(['one column is chosen for two things']);
});

it('says what it adds up and what it leaves out', () => {
  expect(read('level,attempts,wins\n001,1000,250\n001,200,50\nice,0,\nTotal,n/a,')).toEqual({
    results: '001 300/1200',
    notes: [
      'Left out, as the pack has no such level: "Total"',
      'Left out, as they have no attempts: ice',
      '1 level has several rows, which are added up: 001',
    ],
    problems: [],
  });
});

it.each([
  'level,attempts,rate\n001,1200,0.25\nice,10,0.5\nTotal,1210,1.5',
  'level,attempts,wins\n001,1200.000,300.000\nice,10.000,5.000\nTotal,1210,305',
])('reads the numbers of the levels in the same way with a total under them: %j', (text) => {
  expect(read(text)).toEqual({ ...clean, notes: ['Left out, as the pack has no such level: "Total"'] });
});

describe('a column with rates both below and above 1', () => {
  const levels = levelsOf('a', 'b', 'c');
  const withRates = (heading, ...rates) =>
    read([`level,attempts,${heading}`, ...rates.map((rate, at) => `${levels[at].id},1000,${rate}`)].join('\n'), {
      levels,
    });

  it.each([
    [[0.25, 4.5, 0.5], 'row 3: it is not clear whether "4.5" is a fraction or a percentage'],
    [[25, 45, 0.5], 'row 4: it is not clear whether "0.5" is a fraction or a percentage'],
    [[0.25, 1, 45], 'row 4: it is not clear whether "45" is a fraction or a percentage'],
  ])('names the row that differs in %j', (rates, problem) => {
    expect(withRates('rate', ...rates).problems).toEqual([expect.stringContaining(problem)]);
  });

  it.each([
    ['rate %', [25, 45, 0.5]],
    ['rate', [25, 45, '0.5%']],
    ['rate', [0.25, '45%', 0.005]],
  ])('is read where a sign makes it clear: %s %j', (heading, rates) => {
    expect(withRates(heading, ...rates)).toEqual({ ...clean, results: 'a 250/1000, b 450/1000, c 5/1000' });
  });
});

describe('a row that cannot be right', () => {
  it.each([
    ['001,10,11', 'row 2: it has more wins (11) than attempts (10)'],
    ['001,10.5,1', 'row 2: "10.5" is not a whole number'],
    ['001,10,-1', 'row 2: "-1" is not a whole number'],
    ['001,10,', 'row 2: "" is not a whole number'],
    ['001,1,200,0', 'row 2: it has more cells than the first row'],
    ['nobody,1,1', 'no row has attempts on a level of this pack'],
  ])('%s is named', (row, problem) => {
    expect(read(`level,attempts,wins\n${row}`).problems).toEqual([expect.stringContaining(problem)]);
  });

  it.each([
    [['1-2', '2-1'], '02-Jan,5,1', 'has made into a date'],
    [['1.1', '1.10'], '1.1,5,1\n1.1,6,2', '"1.1" has several rows and "1.10" has none'],
    [['01', '001'], '1,5,1', 'may be any of the levels 01, 001'],
  ])('is not guessed at where a spreadsheet has changed the ids %s', (ids, rows, problem) => {
    const { problems } = read(`level,attempts,wins\n${rows}`, { levels: levelsOf(...ids) });
    expect(problems).toEqual([expect.stringContaining(problem)]);
  });
});

it('reads counts as any country writes them', () => {
  for (const text of ['1,234,567', '1.234.567,00', '1 234 567', '1’234’567', '12,34,567', '1234567.0'])
    expect(readCount(text), text).toBe(1_234_567);
  for (const text of ['1,23', '0.500', '1,234.5', '1e400', '12k']) expect(readCount(text), text).toBeNull();
});
