import { describe, expect, it } from 'vitest';
import { spansOf } from '../../shared/grid/region.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { board, maskRows, testSession } from '../session/testing/session.ts';
import { brushesFor, chosenBrush } from './brushes.ts';
import { canPaste, copy, cut, paste } from './clipboard.ts';
import { toolCommands } from './commands.ts';
import { driverOf } from './driver.ts';
import { editCommands, wholeLevelCommands } from './edit-commands.ts';
import { toolsOf } from './store.ts';
import { tools } from './tools.ts';

const BLANK = ['.....', '.....', '.....', '.....', '.....'];

function editor(tool, rows = BLANK, options = {}) {
  const { session, ...told } = testSession([board('a', rows), board('b', BLANK)], {
    commands: [...toolCommands, ...editCommands, ...wholeLevelCommands],
  });
  const driver = driverOf(session);
  toolsOf(session).set({ tool, ...options });
  const at = ([x, y], keys) => ({ x: x + 0.5, y: y + 0.5, secondary: false, shift: false, alt: false, ...keys });
  const hold = ([first, ...rest], keys = {}) => {
    driver.press(at(first, keys));
    for (const cell of rest) driver.move(at(cell, keys));
  };
  return {
    session,
    driver,
    ...told,
    at,
    hold,
    drag(cells, keys) {
      hold(cells, keys);
      driver.release();
    },
    run: (id) => session.commands.run(id),
    state: () => toolsOf(session).state,
    rows: () => maskRows(session.level).join(' '),
    selected: () => spansOf(toolsOf(session).state.selection).map(({ x, y, width }) => `${x},${y}+${width}`),
  };
}

// prettier-ignore
const strokes = [
  ['brush', 'joins the samples of a fast drag', [[0, 0], [4, 0], [4, 2]], {}, {}, '##### ....# ....# ..... .....'],
  ['brush', 'is as large as its size', [[2, 2]], {}, { size: 2 }, '..... ..... ..##. ..##. .....'],
  ['brush', 'is mirrored', [[0, 1]], {}, { symmetry: 'both' }, '..... #...# ..... #...# .....'],
  ['line', 'keeps only its last end', [[0, 0], [4, 0], [3, 3]], {}, {}, '#.... .#... ..#.. ...#. .....'],
  ['line', 'is straight with Shift', [[0, 0], [4, 1]], { shift: true }, {}, '##### ..... ..... ..... .....'],
  ['rectangle', 'is filled', [[3, 2], [1, 1]], {}, {}, '..... .###. .###. ..... .....'],
  ['rectangle', 'is a square with Shift', [[0, 0], [2, 1]], { shift: true }, {}, '###.. ###.. ###.. ..... .....'],
  ['rectangle', 'can be an outline', [[0, 0], [3, 2]], {}, { hollow: true }, '####. #..#. ####. ..... .....'],
  ['ellipse', 'fills its box', [[0, 0], [4, 4]], {}, {}, '.###. ##### ##### ##### .###.'],
  ['fill', 'covers an empty level', [[2, 2]], {}, {}, '##### ##### ##### ##### #####'],
];

describe.each(strokes)('the %s %s', (tool, _behaviour, cells, keys, options, expected) => {
  it('as one undo step', () => {
    const { drag, rows, session } = editor(tool, BLANK, options);
    drag(cells, keys);
    expect(rows()).toBe(expected);
    session.undo();
    expect([rows(), session.document.state.undoLabel]).toEqual([BLANK.join(' '), undefined]);
  });

  it('and leaves no trace when Esc cancels it', async () => {
    const { hold, rows, run, session } = editor(tool, BLANK, options);
    const { pack } = session;
    hold(cells, keys);
    await run('edit.deselect');
    expect(rows()).toBe(BLANK.join(' '));
    expect(session.document.state.draft).toBe(pack);
  });
});

describe('painting', () => {
  it('erases with the eraser, and with the right button', () => {
    for (const [tool, keys] of [['eraser'], ['brush', { secondary: true }]]) {
      const { drag, rows } = editor(tool, ['###', '###']);
      drag(
        [
          [0, 0],
          [1, 0],
        ],
        keys,
      );
      expect(rows()).toBe('..# ###');
    }
  });

  it('fills only connected cells', () => {
    const { drag, rows } = editor('fill', ['.#..', '.#..']);
    drag([[3, 0]]);
    expect(rows()).toBe('.### .###');
  });

  it('goes on from the last point with Shift, but not on another level', () => {
    const { drag, rows, session } = editor('brush');
    drag([[0, 0]]);
    drag([[3, 0]], { shift: true });
    expect(rows()).toMatch(/^####\. /);
    session.selectLevel('b');
    drag([[0, 0]], { shift: true });
    expect(rows()).toMatch(/^#\.\.\.\. /);
  });

  it('stays inside the selection', async () => {
    const { drag, rows, run } = editor('select', ['....', '....']);
    drag([
      [1, 0],
      [2, 1],
    ]);
    await run('tool.brush');
    drag([
      [0, 0],
      [3, 0],
    ]);
    expect(rows()).toBe('.##. ....');
  });

  it('previews the marks that a click paints, and changes nothing', () => {
    const { session, at, rows } = editor('fill', ['.#.']);
    expect(tools.fill.intent(session, session.level, at([2, 0])).marks).toEqual([{ x: 2, y: 0, width: 1, height: 1 }]);
    expect(rows()).toBe('.#.');
  });

  it('is finished by a command, but goes on through a change of brush size', async () => {
    const { hold, run, driver, session } = editor('brush');
    hold([[0, 0]]);
    await run('tool.larger');
    expect(session.document.state.inGesture).toBe(true);
    await run('tool.fill');
    expect([driver.state.dragging, session.document.state.revision]).toEqual([false, 1]);
  });

  it('is left to the canvas by the pan tool', () => {
    const { drag, session } = editor('pan');
    drag([
      [0, 0],
      [2, 2],
    ]);
    expect(session.document.state.revision).toBe(0);
  });

  it('does not reach another window', () => {
    const [first, second] = [editor('brush'), editor('line')];
    first.drag([[0, 0]]);
    expect([second.rows(), second.state().tool, second.state().lastPoint]).toEqual([BLANK.join(' '), 'line', null]);
  });
});

describe('the picker', () => {
  it.each([
    ['picker', {}],
    ['select', { alt: true }],
  ])('takes the brush that painted a cell (%s)', async (tool, keys) => {
    const { drag, run, session, state } = editor('brush', ['###']);
    const [land, mine] = brushesFor(session, session.level);
    await run('palette.2');
    drag([[1, 0]]);
    for (const [cell, brush] of [
      [[0, 0], land],
      [[1, 0], mine],
    ]) {
      await run(`tool.${tool}`);
      drag([cell], keys);
      expect([chosenBrush(session, session.level).id, state().tool]).toEqual([brush.id, 'brush']);
    }
  });
});

describe('selecting', () => {
  it('adds with Shift, takes away with the right button, and drops on a click elsewhere', () => {
    const { drag, selected, state } = editor('select');
    drag([
      [0, 0],
      [2, 0],
    ]);
    drag(
      [
        [0, 2],
        [9, 2],
      ],
      { shift: true },
    );
    drag([[1, 0]], { secondary: true });
    expect(selected()).toEqual(['0,0+1', '2,0+1', '0,2+5']);
    drag([[4, 4]]);
    expect(state().selection).toBeNull();
  });

  it('takes connected cells with the wand, and the rest by command', async () => {
    const { drag, selected, run } = editor('wand', ['##.#', '.#.#']);
    drag([[0, 0]]);
    expect(selected()).toEqual(['0,0+2', '1,1+1']);
    await run('edit.invertSelection');
    expect(selected()).toEqual(['2,0+2', '0,1+1', '2,1+2']);
  });

  it('moves cells, and gives back what they covered when they move on', () => {
    const { drag, rows } = editor('select', ['.#.#.']);
    drag([[0, 0]]);
    drag([
      [0, 0],
      [1, 0],
    ]);
    expect(rows()).toBe('...#.');
    drag([
      [1, 0],
      [3, 0],
    ]);
    expect(rows()).toBe('.#...');
  });

  it('ends with undo', () => {
    const { drag, session, state } = editor('select', ['#..']);
    drag([[0, 0]]);
    drag([
      [0, 0],
      [2, 0],
    ]);
    session.undo();
    expect(state().selection).toBeNull();
  });
});

describe('commands on cells', () => {
  const ROWS = ['##..', '#...', '...#'];

  it.each([
    ['edit.flipX', '##.. .#.. ...#'],
    ['edit.flipY', '#... ##.. ...#'],
    ['edit.rotate', '##.. .#.. ...#'],
    ['edit.rotateBack', '#... ##.. ...#'],
    ['edit.invert', '.... .#.. ...#'],
    ['edit.clear', '.... .... ...#'],
  ])('%s acts on the selection, and on nothing without one', async (id, expected) => {
    const { drag, rows, run } = editor('select', ROWS);
    await run(id);
    expect(rows()).toBe(ROWS.join(' '));
    drag([
      [0, 0],
      [1, 1],
    ]);
    await run(id);
    expect(rows()).toBe(expected);
  });

  it.each([
    ['level.flipX', '..## ...# #...'],
    ['level.flipY', '...# #... ##..'],
    ['level.rotate', '.## ..# ... #..'],
    ['level.rotateBack', '..# ... #.. ##.'],
    ['level.invert', '..## .### ###.'],
    ['edit.shiftRight', '.##. .#.. ....'],
    ['edit.shiftLeft', '#... .... ..#.'],
    ['edit.shiftUp', '#... ...# ....'],
    ['edit.shiftDown', '.... ##.. #...'],
  ])('%s acts on the whole level', async (id, expected) => {
    const { rows, run } = editor('brush', ROWS);
    await run(id);
    expect(rows()).toBe(expected);
  });

  it('turn the stamp in hand, and not the map', async () => {
    const { session } = testSession([createLevel(kindNamed('terrain'))], { commands: editCommands });
    const stamp = { width: 2, height: 1, cells: Uint32Array.of(1, 2) };
    toolsOf(session).set({ stamp });
    toolsOf(session).set({ brushId: 'stamp' });
    await session.commands.run('edit.rotate');
    expect(toolsOf(session).state.stamp).toMatchObject({ width: 1, height: 2 });
    expect(session.document.state.revision).toBe(0);
  });
});

describe('the clipboard', () => {
  function clipboard(text) {
    const types = new Map(text ? [['text/plain', text]] : []);
    return { getData: (type) => types.get(type) ?? '', setData: (type, data) => types.set(type, data) };
  }

  it('carries cut cells to the cursor on another level', () => {
    const { drag, driver, at, rows, session } = editor('select', ['##.', '#.#']);
    const data = clipboard();
    drag([
      [0, 0],
      [1, 1],
    ]);
    cut(session, session.level, data);
    expect(rows()).toBe('... ..#');
    session.selectLevel('b');
    driver.move(at([4, 1]));
    paste(session, session.level, data);
    expect(rows()).toBe('..... ...## ...#. ..... .....');
  });

  it('reaches another window as text', () => {
    const [from, to] = [editor('brush', ['#.', '##']), editor('brush', ['...', '...'])];
    const data = clipboard();
    copy(from.session, from.session.level, data);
    expect(canPaste(to.session, to.session.level, data)).toBe(true);
    paste(to.session, to.session.level, data);
    expect(to.rows()).toBe('#.. ##.');
  });

  it('says why text was not pasted, until the next edit', () => {
    const { session, errors, drag } = editor('brush');
    paste(session, session.level, clipboard('Dear all'));
    expect(errors).toEqual([expect.stringMatching(/^Nothing was pasted: /)]);
    drag([[0, 0]]);
    expect(errors).toEqual([]);
  });
});
