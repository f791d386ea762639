import AxeBuilder from '@axe-core/playwright';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { endsOf } from '../shared/puzzles/xiangqi/move.ts';
import { cellOf } from '../shared/puzzles/xiangqi/pieces.ts';
import { forBlack, RUN_OF_CHECKS } from '../shared/puzzles/xiangqi/testing/problems.ts';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';

const MATE_IN_TWO = '4kab2/1N1Ra2R1/4b4/p7p/9/2P6/P7n/4B1r2/4A4/3A1K3 w - - 0 1';

async function move(play: PlayScreen, iccs: string) {
  for (const point of endsOf(iccs)) await play.click(...cellOf(point));
}

const moveList = (play: PlayScreen) => play.host.getByRole('list', { name: 'Moves' }).getByRole('listitem');

test('a mate puzzle is composed, analysed, lost, won with a hint and replayed', async ({ app }) => {
  const editor = new Editor(app);
  const analysis = new AnalysisPanel(app.page);
  const play = new PlayScreen(app.page);
  await editor.newLevel('Xiangqi');
  await editor.inspector.getByRole('button', { name: 'Clear board' }).click();
  await editor.paint('Red advisor', [0, 8]);
  await expect(editor.problems).toContainText(['A Red advisor can never reach a1']);
  await editor.paint('Red chariot', [0, 8]);
  await expect(editor.inspector.getByLabel('FEN', { exact: true })).toHaveValue('4k4/9/9/9/9/9/9/9/R8/3K5 w - - 0 1');

  await analysis.open();
  await expect(analysis.stat('Shortest win')).toHaveText('2 moves');
  await expect(analysis.stat('Key moves')).toHaveText('2');
  await analysis.button('Set goal to mate in 2').click();
  await expect(editor.inspector.getByLabel('Moves to mate')).toHaveValue('2');

  await editor.play();
  // The first move starts the game, and so does a hint.
  await move(play, 'a1a2');
  await expect(moveList(play)).toHaveText([/^R9\+1 K5/]);
  await move(play, 'a2a3');
  await expect(play.result).toContainText('Red did not mate in 2 moves');

  await app.page.keyboard.press('r');
  await expect(play.button('Start')).toBeVisible();
  expect(await play.hint()).toContain('Red then wins by force');
  await move(play, 'a1a8');
  await expect(moveList(play)).toHaveText(['R9+7 K5=6']);
  await move(play, 'a8e8');
  await expect(play.result).toContainText('Red wins');

  await app.page.keyboard.press('Escape');
  await analysis.button('Watch the win').click();
  await expect(play.result).toContainText('Red wins');
  await expect(play.host).toContainText('Replay, move 2 of 2');
});

test('two people play from the opening, by mouse and keys, take back and run out of time', async ({ app }) => {
  const editor = new Editor(app);
  const play = new PlayScreen(app.page);
  const { keyboard } = app.page;
  await editor.newLevel('Xiangqi');
  await editor.inspector.getByLabel('Opponent').selectOption('person');
  await editor.inspector.getByLabel('Notation').getByText('Chinese').click();
  await editor.play();
  await expect(play.counter('Red clock')).toHaveText('10:00');
  await expect(play.board).toBeFocused();
  await keyboard.press('Enter');

  await move(play, 'h2h8');
  await expect(play.counter('To move')).toHaveText('Red');
  await play.drag([7, 7], [4, 7]);
  await play.click(4, 0);
  const { x, y } = await play.pointOf(4, 0);
  const look = async () =>
    (await app.page.screenshot({ clip: { x: x - 60, y: y - 60, width: 120, height: 120 } })).toString('base64');
  const changes = [await look()];
  const countBlinks = async () => {
    const now = await look();
    return now === changes.at(-1) ? changes.length : changes.push(now);
  };
  await expect.poll(countBlinks, { intervals: [100], message: 'the focus mark blinks' }).toBeGreaterThan(3);
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(moveList(play)).toHaveText(['炮二平五 將5進1']);
  const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  await keyboard.press('u');
  await expect(moveList(play)).toHaveText(['炮二平五']);

  await keyboard.press('Escape');
  await editor.setField('Clock (s)', 1);
  await editor.play();
  await play.button('Start').click();
  await expect(play.result).toContainText('Red ran out of time');
});

test('a position is copied and pasted as FEN, and a bad one changes nothing', async ({ app }) => {
  const editor = new Editor(app);
  const fen = editor.inspector.getByLabel('FEN', { exact: true });
  const press = (name: string) => editor.inspector.getByRole('button', { name }).click();
  await editor.newLevel('Xiangqi');
  await editor.setField('FEN', MATE_IN_TWO.replaceAll('N', 'H'));
  await press('Copy FEN');
  await expect(app.page.getByText('Copied the position as FEN')).toBeVisible();
  await press('Opening');
  await expect(fen).toHaveValue(/^rnbakabnr/);
  await press('Paste FEN');
  await expect(fen).toHaveValue(MATE_IN_TWO);

  await editor.setField('FEN', '9/9');
  await expect(app.page.getByText('a xiangqi FEN has 10 ranks')).toBeVisible();
  await expect(fen).toHaveValue(MATE_IN_TWO);
  await app.page.keyboard.press('Control+z');
  await expect(fen).toHaveValue(/^rnbakabnr/);
});

test("a published problem for Black opens, is stepped through and is played from Black's side", async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'problem.txt');
  writeFileSync(path, `[Event "For Black"]\n[FEN "${forBlack(RUN_OF_CHECKS)}"]\n1... 车6平5 {The key}`);
  const app = await launch({ pack: path });
  const editor = new Editor(app);
  const analysis = new AnalysisPanel(app.page);
  const play = new PlayScreen(app.page);
  const { keyboard } = app.page;
  await expect(editor.inspector.getByLabel('Published line')).toHaveValue('车6平5');
  await expect(editor.inspector.getByLabel('Characters')).toHaveValue(/simplified|1/);
  await analysis.open();
  await expect(analysis.stat('Shortest win')).toContainText('8 moves');
  await expect(analysis.stat('Published line')).toHaveText('Agrees');

  await analysis.button('Step through').click();
  const line = editor.dialog.getByRole('list', { name: 'Line' });
  const defences = editor.dialog.getByRole('list', { name: 'Defences' }).getByRole('button');
  await expect(line.getByRole('listitem')).toHaveCount(8);
  await keyboard.press('ArrowRight');
  await expect(line.locator('[aria-current=true]')).toHaveText('车6平5');
  await defences.last().click();
  await expect(defences.last()).toHaveAttribute('aria-current', 'true');
  await expect(line.getByRole('listitem')).not.toHaveCount(8);
  await keyboard.press('End');
  await expect(editor.dialog).toContainText('None: it is checkmate.');
  await keyboard.press('Escape');

  await editor.setField('Published line', 'K5+5');
  await expect(app.page.getByText('is not a legal move for Black')).toBeVisible();

  await editor.play();
  await expect(play.button('Turn board')).toHaveAttribute('aria-pressed', 'true');
  await play.button('Start').click();
  // On the turned board, Black's chariot is where Red's would be.
  await move(play, 'd6e6');
  await expect(moveList(play).first()).toContainText('车6平5');
});
