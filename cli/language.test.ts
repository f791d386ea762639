import stringWidth from 'fast-string-width';
import { beforeEach, expect, it } from 'vitest';
import { useCommand } from './testing/command.ts';

const { run, write, read } = useCommand();

const MATE_IN_TWO = '4kab2/1N1Ra2R1/4b4/p7p/9/2P6/P7n/4B1r2/4A4/3A1K3 w - - 0 1\n';
const NO_RED_GENERAL = '4k4/9/9/9/9/9/9/9/9/9 w\n';

beforeEach(() => write('a.fen', MATE_IN_TWO + NO_RED_GENERAL));

it.each(['--lang zh-CN check a.fen', 'check --lang=zh a.fen', 'check a.fen --lang zh_CN.UTF-8'])(
  '%s is in Chinese, with the same codes',
  (line) => {
    const { status, stdout } = run(line);
    expect(status).toBe(1);
    expect(stdout).toMatch(/错误：红方没有将（帅）。.*\[missing-general/);
    expect(stdout).toContain('已检查 2 个关卡');
  },
);

it('stays in English on a Chinese system, as programs read its output', () => {
  const chinese = { LANG: 'zh_CN.UTF-8', LC_ALL: 'zh_CN.UTF-8', LANGUAGE: 'zh_CN' };
  expect(run('check a.fen', [], chinese).stdout).toContain('Checked 2 levels');
});

it('changes only the sentences of a JSON report', () => {
  const [english, chinese] = ['en', 'zh-CN'].map((language) => run(`analyze a.fen --json --lang ${language}`));
  const data = ({ stdout }) => JSON.parse(stdout, (key, value) => (['summary', 'message'].includes(key) ? '' : value));
  expect([chinese.status, data(chinese)]).toEqual([english.status, data(english)]);
  expect(JSON.parse(chinese.stdout).levels[0].summary).toContain('红方 2 步必胜');
});

it('writes moves in Chinese notation, in reports and in the levels that it imports', () => {
  write('b.fen', MATE_IN_TWO);
  for (const language of ['en', 'zh-CN']) run(`import b.fen -o ${language}.tilepack --lang ${language}`);
  const settingsIn = (language) => JSON.parse(read(`${language}.tilepack`)).levels[0].settings;
  expect(settingsIn('en')).toMatchObject({ notation: 'wxf' });
  expect(settingsIn('zh-CN')).toMatchObject({ notation: 'chinese', characters: 'simplified' });
  expect(run('analyze en.tilepack').stdout).toMatch(/xiangqi .* starting with R6\+1/);
  expect(run('analyze en.tilepack --lang zh-CN').stdout).toMatch(/象棋 .*首着：车六进一/);
});

it('gives the id of a level that was asked for by its name', () => {
  write('c.pgn', `[Event "挂角马"]\n[FEN "${MATE_IN_TWO.trim()}"]\n\n*\n`);
  expect(run('analyze c.pgn --level 挂角马 --lang zh-CN').stderr).toContain('“挂角马”是关卡名称；请改用它的 ID：c');
});

it('writes data files in English, and the book, which is for people, in Chinese', () => {
  write('b.fen', MATE_IN_TWO);
  for (const language of ['en', 'zh-CN']) run(`export b.fen --format json -o ${language} --lang ${language}`);
  expect(read('zh-CN/pack.json')).toBe(read('en/pack.json'));
  for (const language of ['en', 'zh-CN']) run(`export b.fen --format pgn -o ${language}-pgn --lang ${language}`);
  expect(read('zh-CN-pgn/b.pgn')).toBe(read('en-pgn/b.pgn'));
  run('export b.fen --format book -o book --lang zh-CN');
  expect(read('book/book.html')).toMatch(/<html lang="zh-CN">.*<h2>答案<\/h2>/s);
});

it('has its help in Chinese, within 80 columns', () => {
  const { stdout } = run('help analyze --lang zh-CN');
  expect(stdout).toMatch(/^用法：.*参数：.*选项：.*--lang/s);
  expect(stdout.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
});

it.each([
  ['check', "错误：缺少必需的参数 'pack'"],
  ['check a.fen a.fen', "错误：'check' 的参数过多。应为 1 个，实际为 2 个。"],
  ['check a.fen --jsno', "错误：未知选项 '--jsno' （你是否想输入 --json？）"],
  ['export a.fen -o out', "错误：未指定必需的选项 '--format <format>'"],
  ['analyze a.fen --runs', "错误：选项 '--runs <n>' 缺少值"],
  ['analyze a.fen --runs 0', "错误：选项 '--runs <n>' 的值 '0' 无效。必须是 1 到 1,000,000 之间的整数。"],
  ['import a.fen -o a.tilepack --kind link --game a.js', "不能与选项 '--kind <kind>' 同时使用"],
  ['check bad.tilepack', '错误：bad.tilepack：name：应为字符串，实际为数字'],
])('refuses %s in Chinese', (line, error) => {
  write('bad.tilepack', JSON.stringify({ format: 'tilewright-pack', version: 2, name: 5, levels: [] }));
  const { status, stderr } = run(`--lang zh-CN ${line}`);
  expect(stderr).toContain(error);
  expect(status).toBe(2);
});

it('names the languages when it lacks the one asked for', () => {
  expect(run('check a.fen --lang fr')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('one of en, zh-CN'),
  });
});
