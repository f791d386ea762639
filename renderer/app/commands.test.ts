import { describe, expect, it, vi } from 'vitest';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack } from '../../shared/pack/model.ts';
import { kindNamed, kinds } from '../../shared/puzzles/registry.ts';
import { textOf } from '../../shared/testing/packs.ts';
import { encodeText } from '../../shared/text.ts';
import { commandForShortcut } from '../commands/command.ts';
import { openPath } from '../files/opening.ts';
import { levelListOf } from '../levels/list-state.ts';
import { resizeSelected } from '../levels/reshape.ts';
import { board, maskRows, testSession } from '../session/testing/session.ts';
import { driverOf } from '../tools/driver.ts';
import { toolsOf } from '../tools/store.ts';
import { commandTable } from './commands.tsx';

// Play's commands ask whether the system wants less motion.
vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));

function editor(levels) {
  const opened = testSession(levels, { commands: commandTable });
  const { commands } = opened.session;
  return {
    ...opened,
    run: (id) => commands.run(id),
    isEnabled: (id) => commands.isEnabled(commands.get(id)),
    commandFor: (keys) => commandForShortcut(commands.all, keys, (command) => commands.isEnabled(command))?.id,
    ids: () => opened.session.pack.levels.map(({ id }) => id).join(' '),
  };
}

const boards = () => [board('1', ['#..', '...']), board('2', ['.#', '.#', '..']), board('3', ['##'], 'link')];

describe('the table', () => {
  it('has each id once', () => {
    const ids = commandTable.map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
  });

  it('gives each key one meaning while a level is edited', () => {
    const { session } = editor(boards());
    const keys = commandTable
      .filter((command) => session.commands.isEnabled(command))
      .flatMap(({ shortcuts = [] }) => shortcuts);
    expect(keys).toEqual([...new Set(keys)]);
  });

  it.each(kinds)('has no bare key that changes a $name level while nothing is selected', async (kind) => {
    const bareKeys = commandTable
      .flatMap(({ shortcuts = [] }) => shortcuts)
      .filter((keys) => !/Ctrl|Alt|F\d/.test(keys));
    const { session, run, commandFor } = editor([createLevel(kind)]);
    session.editLevel('Prepare', session.level.id, (edit) => kind.editing.prepare(edit));
    const { pack } = session;
    expect(bareKeys).toContain('Z');
    for (const keys of bareKeys) {
      if (commandFor(keys)) await run(commandFor(keys));
      expect(session.pack, keys).toBe(pack);
    }
  });

  it('offers on the start screen only what needs no pack', () => {
    const { isEnabled } = editor(null);
    expect(['file.new', 'file.import', 'help.shortcuts'].every(isEnabled)).toBe(true);
    expect(['file.save', 'level.new', 'tool.brush', 'play.start', 'edit.undo'].filter(isEnabled)).toEqual([]);
  });

  it('takes the editing keys away while a level is played', async () => {
    const { run, commandFor } = editor([board('1', ['###', '###', '###'], 'match3')]);
    await run('level.flipX');
    await run('level.duplicate');
    expect(['B', 'Ctrl+Z', 'F5'].map(commandFor)).toEqual(['tool.brush', 'edit.undo', 'play.start']);
    await run('play.start');
    expect(['B', 'Escape', 'F5'].map(commandFor)).toEqual([undefined, 'play.stop', undefined]);
    expect(commandFor('Ctrl+Z')).not.toBe('edit.undo');
  });

  it('shows the errors of a level instead of playing it', async () => {
    const { session, run, errors } = editor([board('1', ['..'], 'link')]);
    session.showDock('pack');
    await run('play.start');
    expect([session.isPlaying, session.preferences.state.dockTab]).toEqual([false, 'problems']);
    expect(errors).toEqual([expect.stringMatching(/^Fix 1 error before playing: /)]);
  });
});

describe('options', () => {
  it.each([
    [['tool.rectangle', 'tool.rectangle'], { tool: 'ellipse' }],
    [['tool.larger', 'tool.larger', 'tool.smaller'], { size: 2 }],
    [['tool.smaller'], { size: 1 }],
    [['tool.hollow'], { hollow: true }],
    [['symmetry.both'], { symmetry: 'both' }],
    [['symmetry.both', 'symmetry.both'], { symmetry: 'none' }],
    [['tool.halfCell'], { halfCell: false }],
    [['edit.selectAll', 'edit.deselect'], { tool: 'select', selection: null }],
  ])('%s give %j', async (ids, expected) => {
    const { session, run } = editor(boards());
    for (const id of ids) await run(id);
    expect(toolsOf(session).state).toMatchObject(expected);
  });

  it('of the view are remembered for the next window', async () => {
    const { session, run } = editor(boards());
    for (const id of ['view.grid', 'view.raw', 'view.minimap', 'view.dock']) await run(id);
    const next = testSession(null, { storage: session.host.storage }).session;
    expect(next.preferences.state).toMatchObject({ grid: true, look: 'raw', minimap: false, dockOpen: false });
  });
});

describe('level commands', () => {
  it('duplicate, move, step through and delete the selection', async () => {
    const { session, run, ids, notices } = editor(boards());
    await run('level.next');
    await run('level.duplicate');
    expect([ids(), session.selectedIds]).toEqual(['1 2 4 3', ['4']]);
    await run('level.moveDown');
    await run('level.previous');
    await run('level.moveUp');
    expect(ids()).toBe('1 3 2 4');
    await run('level.delete');
    expect([ids(), notices]).toEqual(['1 2 4', ['Deleted 1 level.']]);
    await run('edit.undo');
    expect(ids()).toBe('1 3 2 4');
    await run('edit.redo');
    expect(ids()).toBe('1 2 4');
  });

  it('step over the levels that a search hides', async () => {
    const { session, run } = editor(
      [board('a1', ['#']), board('b', ['#']), board('a2', ['#'])].map((level) => ({ ...level, tags: [level.id[0]] })),
    );
    levelListOf(session).set({ query: '#a' });
    await run('level.next');
    expect(session.level.id).toBe('a2');
  });

  it('crop each selected level of the kind to its own content', async () => {
    const { session, run } = editor(boards());
    session.selectLevel('1', ['1', '2', '3']);
    await run('level.crop');
    expect(session.pack.levels.map(maskRows)).toEqual([['#'], ['#', '#'], ['##']]);
  });

  it('resize only the side that was given', () => {
    const { session } = editor(boards());
    session.selectLevel('1', ['1', '2', '3']);
    resizeSelected(session, { width: 4 }, { x: 0, y: 0 });
    expect(session.pack.levels.map(({ width, height }) => `${width}×${height}`)).toEqual(['4×2', '4×3', '2×1']);
  });

  it('generate a different starting point for each selected level', async () => {
    const { session, run } = editor(['1', '2'].map((id) => createLevel(kindNamed('terrain'), { id })));
    session.selectLevel('1', ['1', '2']);
    await run('level.generate');
    const [first, second] = session.pack.levels.map(({ planes }) => planes);
    expect(Object.values(first).some(({ cells }) => cells.some(Boolean))).toBe(true);
    expect(second).not.toEqual(first);
  });
});

describe('a level of an unknown kind', () => {
  async function openWithUnknown() {
    const json = JSON.parse(textOf(createPack('Test', boards())));
    Object.assign(json.levels[0], { kind: 'sokoban', settings: { pushes: 3 }, crates: [[1, 2]] });
    const opened = editor(null);
    opened.desktop.disk.set('/a.tilepack', encodeText(JSON.stringify(json)));
    await openPath(opened.session, '/a.tilepack');
    const saved = () => JSON.parse(opened.desktop.disk.get('/a.tilepack').toString()).levels;
    return { ...opened, stored: json.levels[0], saved };
  }

  it('cannot be painted, reshaped, played or analysed', async () => {
    const { session, isEnabled, errors } = await openWithUnknown();
    const { pack } = session;
    driverOf(session).press({ x: 0, y: 0 });
    driverOf(session).release();
    expect([session.pack, errors]).toEqual([pack, []]);
    const changing = [
      'play.start',
      'analysis.level',
      'level.resize',
      'level.crop',
      'level.generate',
      'generate.variations',
      'level.rotate',
      'edit.shiftLeft',
      'edit.selectAll',
      'edit.cut',
      'tool.fill',
    ];
    expect(changing.filter(isEnabled)).toEqual([]);
  });

  it('can be moved, renamed, copied and deleted, and is saved as it came', async () => {
    const { session, run, stored, saved } = await openWithUnknown();
    await run('level.moveDown');
    session.editLevel('Rename', '1', (edit) => edit.update({ name: 'Crates' }));
    await run('level.duplicate');
    await run('file.save');
    expect(saved()[1]).toEqual({ ...stored, name: 'Crates' });
    expect(saved()[2]).toMatchObject({ kind: 'sokoban', planes: stored.planes, crates: stored.crates });
    await run('level.delete');
    expect(session.pack.levels).toHaveLength(3);
  });
});
