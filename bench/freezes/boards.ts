import { CANVAS, type Designer } from '../support/designer.ts';

/** Pairs of neighbours are tried until one is a move. Nearly every third is. */
const SWAPS_TRIED = 12;
const GENERATING_MS = 3000;

export async function onBoards(designer: Designer): Promise<void> {
  const { page } = designer.app;
  const start = async (): Promise<void> => {
    await designer.command('play.start');
    await page.getByRole('region', { name: 'Play' }).getByRole('application').waitFor();
  };
  const moveEnds = async (): Promise<void> => {
    await page.waitForTimeout(500);
    await page.getByText('Working out the move…').waitFor({ state: 'hidden' });
  };
  for (const kind of ['minesweeper', 'match-3', 'link']) {
    await designer.attempt(`play ${kind}, with a first move and a hint`, async () => {
      await start();
      for (const x of [0.5, 0.52]) await page.mouse.click(...(await designer.pointIn(CANVAS, x, 0.5)));
      await moveEnds();
      await designer.command('play.hint');
      await page.waitForTimeout(500);
    });
    if (kind === 'minesweeper') {
      await designer.attempt('minesweeper, make the deal editable', () =>
        page.getByRole('button', { name: 'Make deal editable' }).click(),
      );
      await designer.attempt('minesweeper, generate variations', async () => {
        await designer.command('generate.variations');
        await page.getByRole('dialog').getByRole('button', { name: 'Generate', exact: true }).click();
        await page.waitForTimeout(GENERATING_MS);
      });
    }
    if (kind === 'match-3') {
      await designer.attempt('play match-3, with swaps and a restart', async () => {
        await start();
        for (let swap = 0; swap < SWAPS_TRIED; swap++) await designer.dragging(0.3 + swap / 30, 0.33 + swap / 30)();
        await moveEnds();
        await designer.command('play.restart');
        await moveEnds();
      });
    }
    if (kind === 'link') {
      await designer.attempt('play link, with a shuffle', async () => {
        await start();
        await designer.command('play.link.shuffle');
        await moveEnds();
      });
    }
    await designer.attemptCommands(
      /^(?!edit\.(cut|paste|rotate$|invert$)|level\.(flipX|invert|generate|crop$))/,
      () => designer.command('edit.selectAll'),
      `${kind}, `,
    );
    await designer.command('level.next');
  }
}
