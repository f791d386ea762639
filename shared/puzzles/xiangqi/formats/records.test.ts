import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { importFiles } from '../../../../electron/files/exchange/import.ts';
import { exported, filesIn, folderWith, readJson } from '../../../formats/testing/disk.ts';
import { createPack } from '../../../pack/model.ts';
import { join } from '../../../paths.ts';
import { inWords } from '../../../testing/words.ts';
import { formatFen, OPENING_FEN } from '../fen.ts';
import { levelFromFen, setupOf } from '../level.ts';
import { forBlack, MATE_IN_SIX, MATE_IN_TWO } from '../testing/problems.ts';
import { sampleXqf } from '../testing/xqf.ts';

const LONE = '4k4/9/9/9/9/9/9/9/R8/3K5 w - - 0 1';
const LINE = 'a1a8 e9f9 a8e8';

function summary(path) {
  const { levels, notes } = importFiles([path]);
  const described = levels.map((level) => ({ ...level, ...level.settings, fen: formatFen(setupOf(level)) }));
  return { levels: described, notes: inWords(notes) };
}
const read = (name, content) => summary(join(folderWith({ [name]: content }), name));
const fixture = (name) => summary(join(import.meta.dirname, '../../../../fixtures/cases', name));

describe('PGN', () => {
  const rooks = '[FEN "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"]\n';

  it.each(['（红胜）', ' (紅勝) 1-0'])('takes %s after the last move for a remark', (remark) => {
    const { levels, notes } = read('a.pgn', `${rooks}1. 车九进七 将5平6 2. 车八进九${remark}`);
    expect([levels[0].publishedLine, notes]).toEqual(['a1a8 e9f9 b0b9', []]);
    expect(levels[0].notes).toMatch(/红胜|紅勝/);
  });

  it.each(['a1a8 e9f9 b0b9', 'b0b8 e9f9 a1a9'])('gives back the line %s and its notation', async (publishedLine) => {
    const settings = { publishedLine, notation: 'chinese', characters: 'simplified' };
    const level = levelFromFen('4k4/9/9/9/9/9/9/9/R8/1R1K5 w - - 0 1', { id: 'a', settings });
    const folder = await exported(createPack('Test', [level]), 'pgn');
    expect(summary(join(folder, 'a.pgn')).levels).toMatchObject([settings]);
  });

  it.each([
    '1. A1-A8 E9-F9 2. A8-E8 1-0',
    '1.R9+7 k5.6 $1 2.R9=5#',
    '1. 俥九進七 將５平６\r\n2. 俥九平五 *',
    '1、车九进七将5平6 2.车九平五',
  ])('reads %j', (moves) => {
    expect(read('a.pgn', `[FEN "${LONE}"]\n${moves}`)).toMatchObject({
      levels: [{ fen: LONE, publishedLine: LINE }],
      notes: [],
    });
  });

  it('makes names of titles and notes of comments, and counts variations', () => {
    const text = `[Event "The \\"first\\""][Red "Ann"][Site "?"]\n{Quiet}\n1. 炮二平五 {Centre} (1. 兵七进一 {Aside}) 1... 马８进７ ; Usual\n*\n====\nMade by a program`;
    expect(read('a.pgn', text)).toMatchObject({
      levels: [
        {
          name: 'The "first"',
          fen: OPENING_FEN,
          notes: 'Red: Ann\n\nQuiet\n\n1. 炮二平五: Centre\n\n1... 马8进7: Usual',
          characters: 'simplified',
        },
      ],
      notes: [expect.stringContaining('1 variation was left out')],
    });
  });

  it('goes on after a bad game, and keeps a line up to its bad move', () => {
    const games = [
      `[FEN "9/9"]\n*`,
      `[FEN "${LONE}"]\n1. R9+7 K5+1 2. R9=5`,
      '[White "A"]\n1. e4 e5 *',
      '[Event "Last"]\n1. C2=5',
    ];
    expect(read('a.pgn', games.join('\n\n'))).toMatchObject({
      levels: [
        { id: 'a-2', publishedLine: 'a1a8' },
        { id: 'a-4', name: 'Last' },
      ],
      notes: [
        expect.stringMatching(/line 1: a xiangqi FEN has 10 ranks.*left out/),
        expect.stringMatching(/line 4: move 1: "K5\+1" is not a legal move for Black/),
        expect.stringContaining('line 7: this is not a game of xiangqi'),
      ],
    });
  });

  it.each([MATE_IN_SIX, forBlack(MATE_IN_SIX)])('is written with the solution of %s, and read back', async (fen) => {
    const level = levelFromFen(fen, {
      id: 'a',
      name: 'A "]\\ 局',
      notes: 'One\ntwo',
      settings: { goal: 'mate', goalMoves: 6 },
    });
    const pack = createPack('', [level]);
    const { solution } = readJson(await exported(pack, 'json'), 'pack.json').levels[0];
    const path = join(await exported(pack, 'pgn'), 'a.pgn');
    expect(solution).toMatchObject({ mateIn: 6, shortest: true });
    expect(summary(path).levels).toMatchObject([
      { name: level.name, notes: level.notes, goalMoves: 6, publishedLine: solution.line.join(' ') },
    ]);
    const others = solution.tree.flatMap(({ defences }) => defences.slice(1));
    expect(readFileSync(path, 'utf8').match(/\(/g)).toHaveLength(others.length);
  });
});

describe('XQF', () => {
  it.each([10, 11, 18])('reads version %i', (version) => {
    expect(read('a.XQF', sampleXqf(version))).toMatchObject({
      levels: [{ name: '第一局', fen: LONE, publishedLine: LINE, notes: 'Start\n\n1... K5=6: Forced' }],
      notes: [expect.stringContaining('1 variation was left out')],
    });
  });

  it('says where a file is cut short', () => {
    expect(read('a.xqf', sampleXqf(18).subarray(0, -10)).notes).toContainEqual(
      expect.stringContaining('ends inside its moves'),
    );
    expect(() => read('a.xqf', sampleXqf(18).subarray(0, 500))).toThrow('ends inside its header');
  });
});

it('reads each DhtmlXQ game of a post, with the side to move from its first move', () => {
  const field = (name, text) => `[DhtmlXQ_${name}]${text}[/DhtmlXQ_${name}]\n`;
  const binit = field('binit', `08999999 39${'99'.repeat(15)}40${'99'.repeat(11)}`.replace(' ', ''));
  const games = [
    field('title', 'One') +
      binit +
      field('movelist', '080140500141') +
      field('comment0', 'A||B') +
      field('move_0_1_1', '0848'),
    field('binit', '123'),
    binit + field('movelist', '4050'),
  ];
  expect(
    read('post.txt', `Look:\n${games.map((game) => `[DhtmlXQ]\n${game}[/DhtmlXQ]`).join('\nand\n')}`),
  ).toMatchObject({
    levels: [{ name: 'One', fen: LONE, publishedLine: LINE, notes: 'A\nB' }, { sideToMove: 'black' }],
    notes: [expect.stringContaining('1 variation'), expect.stringContaining('game 2: DhtmlXQ_binit must be 64 digits')],
  });
});

it.each([
  [`position fen ${LONE} moves ${LINE}`, { fen: LONE, publishedLine: LINE }],
  [`${LONE.split(' ')[0]} moves ${LINE} ; Named`, { name: 'Named', publishedLine: LINE }],
  ['position startpos moves h2e2', { fen: OPENING_FEN, publishedLine: 'h2e2' }],
  [
    `${LONE.slice(0, -4)} bm R9+7; dm 2; id "A; B"; c0 "Easy";`,
    { name: 'A; B', notes: 'Easy', goal: 'mate', publishedLine: 'a1a8' },
  ],
])('reads the EPD or UCCI line %s', (line, level) => {
  expect(read('a.epd', line)).toMatchObject({ levels: [level], notes: [] });
});

it.each(['mate.pgn', 'list.json', 'post.txt'])('opens %s without being told its kind', (name) => {
  expect(fixture(`xiangqi-pgn/${name}`)).toMatchObject({
    levels: [{ fen: '3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1' }],
    notes: [],
  });
});

it('leaves out only the bad line of a list', () => {
  expect(fixture('fen-one-bad-line/list.fen')).toMatchObject({
    levels: [{ id: 'list-1' }, { id: 'list-3' }],
    notes: [expect.stringContaining('list.fen: line 2: rank 1 from the top')],
  });
});

it('prints a book with the answers and notes at the back, and keeps text as text', async () => {
  const levels = [
    levelFromFen(MATE_IN_TWO, {
      id: 'a',
      name: '<b>One',
      notes: '<script>Secret',
      settings: { notation: 'chinese', characters: 'simplified' },
    }),
    levelFromFen(OPENING_FEN, { id: 'b', settings: { publishedLine: 'h2e2' } }),
  ];
  const page = filesIn(await exported(createPack('A & B', levels), 'book'))['book.html'].toString();
  const [front, back] = page.split('<section class="answers">');
  expect(front.match(/<svg/g)).toHaveLength(2);
  expect(front).toContain('Red to mate in 2');
  expect(front).not.toMatch(/车六进一|Secret/);
  expect(back.replace(/<.*?>/g, '')).toMatch(/1\. 车六进一.*Secret.*No forced win.*1\. C2=5/s);
  expect(page).not.toMatch(/<b>One|<script|https?:/);
});
