import { expect, test as base } from './app.ts';
import { Editor } from './editor.ts';
import { inMainProcess } from './support/main-process.ts';
import { blank, board, maskRows, packFile } from './support/packs.ts';

/** Opens a pack of masks, and reads them back by saving. */
const test = base.extend<{
  open(
    ...masks: string[][]
  ): Promise<{ editor: Editor; keys(...keys: string[]): Promise<void>; rows(index?: number): Promise<string[]> }>;
}>({
  open: async ({ launch, folder }, use) =>
    use(async (...masks) => {
      const pack = packFile(folder, ...masks.map((rows, index) => board(`level ${index + 1}`, rows)));
      const editor = new Editor(await launch({ pack }));
      await editor.canvas.focus();
      return {
        editor,
        keys: async (...keys) => {
          for (const key of keys) await editor.page.keyboard.press(key);
        },
        rows: async (index = 0) => maskRows((await editor.save(pack)).levels[index]),
      };
    }),
});

test('every painting tool', async ({ open }) => {
  const { editor, keys, rows } = await open(blank(7, 5));
  const paints = async (title: string, act: () => Promise<unknown>, expected: string[]) =>
    test.step(title, async () => {
      await act();
      expect(await rows()).toEqual(expected);
      await keys('Control+z');
      expect(await rows()).toEqual(blank(7, 5));
    });

  await paints(
    'a fast drag leaves no gap',
    () =>
      editor.drag([
        [0, 0],
        [4, 4],
        [6, 4],
      ]),
    ['#......', '.#.....', '..#....', '...#...', '....###'],
  );
  await keys(']', ']');
  await paints('a larger brush', () => editor.click([1, 2]), ['.......', '###....', '###....', '###....', '.......']);
  await keys('[', '[', 'l');
  await paints(
    'a line is only its last position',
    () =>
      editor.drag([
        [0, 1],
        [3, 4],
        [6, 1],
      ]),
    ['.......', '#######', ...blank(7, 3)],
  );
  await keys('p');
  await paints(
    'a rectangle',
    () =>
      editor.drag([
        [5, 3],
        [3, 2],
      ]),
    [...blank(7, 2), '...###.', '...###.', '.......'],
  );
  await keys('p');
  await paints(
    'an ellipse',
    () =>
      editor.drag([
        [1, 0],
        [5, 4],
      ]),
    ['..###..', '.#####.', '.#####.', '.#####.', '..###..'],
  );

  await test.step('fill stops at an outline, and the eraser and Shift+click cut it', async () => {
    await keys('p', 'u');
    await editor.drag([
      [0, 0],
      [4, 3],
    ]);
    await keys('f');
    await editor.click([2, 1]);
    await keys('e');
    await editor.click([1, 1]);
    await editor.page.keyboard.down('Shift');
    await editor.click([3, 1]);
    await editor.page.keyboard.up('Shift');
    expect(await rows()).toEqual(['#####..', '#...#..', '#####..', '#####..', '.......']);
  });

  await test.step('Alt+click picks', async () => {
    await editor.page.keyboard.down('Alt');
    await editor.click([6, 0]);
    await editor.page.keyboard.up('Alt');
    await expect(editor.palette.getByRole('button', { name: 'Blank' })).toHaveAttribute('aria-pressed', 'true');
  });
});

test('the preview shows the solved click, and Esc cancels a stroke without a trace', async ({ open }) => {
  const { editor, keys } = await open(blank(5, 5));
  const alphaAt = (x: number, y: number) => async () => (await editor.pixel([x, y]))[3];
  await editor.hover([2, 2]);
  await expect.poll(alphaAt(2, 1.4)).toBeGreaterThan(150);
  await editor.page.mouse.down();
  await editor.hover([4, 2]);
  await expect.poll(alphaAt(3, 2)).toBe(255);
  await keys('Escape');
  await editor.page.mouse.up();
  await editor.leave();
  await expect.poll(alphaAt(3, 2)).toBeLessThan(60);
  await expect(editor.page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await expect(editor.page).not.toHaveTitle(/^•/);
});

test('the keyboard alone paints, with live symmetry', async ({ open }) => {
  const { editor, keys, rows } = await open(blank(7, 5));
  await keys('Alt+1', 'ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowUp');
  await editor.page.keyboard.down('Enter');
  await keys('ArrowRight', 'ArrowDown');
  await editor.page.keyboard.up('Enter');
  await keys(
    'Alt+0',
    'ArrowDown',
    'ArrowDown',
    'p',
    'Enter',
    'ArrowRight',
    'ArrowRight',
    'ArrowDown',
    'Enter',
    'b',
    'Backspace',
  );
  expect(await rows()).toEqual(['##...##', '.#...#.', '.......', '.###...', '.##....']);
});

test('a selection moves, floats, turns, and pastes into another level', async ({ open }) => {
  const { editor, keys, rows } = await open(['##....', '#.....', '......', '....##'], blank(4, 4));
  await keys('r');
  await editor.drag([
    [0, 0],
    [1, 1],
  ]);
  await editor.drag([
    [0, 0],
    [4, 2],
  ]);
  expect(await rows()).toEqual(['......', '......', '....##', '....#.']);
  await editor.drag([
    [4, 2],
    [2, 0],
  ]);
  expect(await rows(), 'what it covered comes back').toEqual(['..##..', '..#...', '......', '....##']);
  await keys('x', 'z');
  expect(await rows()).toEqual(['...#..', '..##..', '......', '....##']);

  await keys('Escape', 'w');
  await editor.click([3, 0]);
  await keys('Control+x');
  await expect.poll(rows).toEqual([...blank(6, 3), '....##']);
  await editor.level('level 2').click();
  await editor.hover([1, 2]);
  await keys('Control+v');
  await expect.poll(() => rows(1)).toEqual(['....', '....', '..#.', '.##.']);

  await keys('Control+z', 'Control+z');
  await expect(editor.level('level 1'), 'undo goes to the level that it changes').toHaveAttribute(
    'aria-selected',
    'true',
  );
});

test('cells go to and from a spreadsheet', async ({ open }) => {
  const { editor, keys, rows } = await open(['#.#', '###', '...']);
  const { electron } = editor.app;
  await keys('Control+a', 'Control+c');
  await expect
    .poll(() => inMainProcess(electron, ({ clipboard }) => clipboard.readText()))
    .toBe('1\t0\t1\n1\t1\t1\n0\t0\t0\n');
  await inMainProcess(electron, ({ clipboard }) => clipboard.writeText('\t1\r\n1\t1\r\n'));
  await editor.hover([1, 1]);
  await keys('Control+v');
  await expect.poll(rows).toEqual(['#.#', '#.#', '.##']);
  await inMainProcess(electron, ({ clipboard }) => clipboard.writeText('1\t1\n1\t1\t1\n'));
  await keys('Control+v');
  await expect(editor.page.getByText(/line 2: the row has 3 cells/)).toBeVisible();
});

test('a whole level is inverted, shifted, cropped, resized and generated', async ({ open }) => {
  const { editor, keys, rows } = await open(['..##', '.###', '####']);
  await keys('g', 'x', 'y', 'z', 'Shift+I');
  await expect(editor.page, 'no bare key changes a whole level').not.toHaveTitle(/^•/);
  await keys('Control+Shift+I', 'Control+ArrowRight', 'Control+ArrowDown');
  expect(await rows()).toEqual(['....', '.##.', '.#..']);

  await keys('Control+k');
  await editor.page.keyboard.type('crop cont');
  await keys('Enter');
  await expect(editor.page.getByRole('status', { name: 'Level size' })).toHaveText('2 × 2');
  expect(await rows()).toEqual(['##', '#.']);

  await keys('Control+r');
  await editor.dialog.getByLabel('Bottom right').check();
  await editor.dialog.getByLabel('Width').fill('9');
  await editor.dialog.getByLabel('Height').fill('8');
  await keys('Enter');
  await expect(editor.dialog).toBeHidden();
  expect(await rows()).toEqual([...blank(9, 6), '.......##', '.......#.']);
});

test('the view zooms at the pointer, pans, fits, and survives a game', async ({ open }) => {
  const { editor, keys } = await open(Array(8).fill('########'));
  const { page } = editor;
  const fitted = await editor.pointOf([1, 1]);
  const zoom = async () => Number(await editor.canvas.getAttribute('data-zoom'));
  const before = await zoom();
  await editor.hover([1, 1]);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -120);
  await page.keyboard.up('Control');
  await expect.poll(zoom).toBeGreaterThan(before);
  expect(Math.abs((await editor.pointOf([1, 1])).x - fitted.x)).toBeLessThan(1);

  await page.keyboard.down('Space');
  await page.mouse.down();
  await page.mouse.move(fitted.x + 50, fitted.y);
  await page.mouse.up();
  await page.keyboard.up('Space');
  const panned = await editor.pointOf([1, 1]);
  expect(Math.abs(panned.x - fitted.x - 50)).toBeLessThan(2);

  await editor.play();
  await keys('Escape');
  await expect(editor.canvas).toBeFocused();
  expect(await editor.pointOf([1, 1])).toEqual(panned);
  await keys('Control+0');
  expect(await editor.pointOf([1, 1])).toEqual(fitted);

  await editor.leave();
  await expect.poll(async () => (await editor.pixel([3, -0.58]))[3]).toBe(255);
  await keys('m');
  await expect.poll(async () => (await editor.pixel([3, -0.58]))[3], 'the raw mask has no border').toBe(0);
  await expect(page).not.toHaveTitle(/^•/);
});
