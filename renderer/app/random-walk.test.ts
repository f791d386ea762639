import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { importFiles } from '../../electron/files/exchange/import.ts';
import { createPack } from '../../shared/pack/model.ts';
import { readPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { Random } from '../../shared/random.ts';
import { textOf } from '../../shared/testing/packs.ts';
import { randomEdit } from '../../shared/testing/random-edits.ts';
import { decodeText } from '../../shared/text.ts';
import { importPaths } from '../exchange/import.tsx';
import { restoreBackup } from '../files/BackupDialog.tsx';
import { createSerializer } from '../files/serializer.ts';
import { editorTasks } from '../workers/editor-tasks.ts';
import { openPath } from '../files/opening.ts';
import { savePack } from '../files/saving.ts';
import { startFiles, windowTitle } from '../files/window.ts';
import { fakeDesktop } from '../session/testing/desktop.ts';
import { board, settle, testSession } from '../session/testing/session.ts';
import { driverOf } from '../tools/driver.ts';
import { toolsOf } from '../tools/store.ts';
import { commandTable } from './commands.tsx';

const STEPS = 300;
const PATHS = ['/a.tilepack', '/b.tilepack'];
const SLOW_REQUESTS = ['importFiles', 'savePack', 'openPack', 'rereadPack', 'readBackup', 'ask'];

const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A window whose slow requests end only when the walk says so, in any order. */
async function startWindow(random) {
  const desktop = fakeDesktop();
  const waiting = [];
  for (const path of PATHS) desktop.disk.set(path, writePack(createPack(path, [board('a', Array(6).fill('......'))])));
  const backups = new Map(desktop.disk);
  Object.assign(desktop, {
    importFiles: async ({ paths }) => importFiles(paths),
    readBackup: async () => readPack(backups.get(desktop.path)),
    ask: async ({ answers }) => random.below(answers.length),
  });
  // As in the worker, which gets a copy of the levels that have changed.
  const serialize = createSerializer({ run: async (name, input) => editorTasks[name](structuredClone(input)) });
  const opened = testSession(null, { desktop, serialize, commands: commandTable });
  desktop.startWindow = async () => PATHS[0];
  await startFiles(opened.session, openPath);
  for (const name of SLOW_REQUESTS) {
    const answer = desktop[name];
    desktop[name] = (input) => new Promise((resume) => waiting.push(resume)).then(() => answer(input));
  }
  return { ...opened, waiting };
}

function actionsOn({ session, desktop, waiting }, random, seen) {
  const driver = driverOf(session);
  const pointer = () => ({ x: random.below(8), y: random.below(8), secondary: random.below(4) === 0 });
  let imports = 0;
  return {
    press() {
      toolsOf(session).set({ tool: random.pick(['brush', 'brush', 'line', 'fill', 'select']) });
      driver.press(pointer());
    },
    move: () => driver.move(pointer()),
    end: () => (random.below(4) ? driver.release() : driver.cancel()),
    edit: () => driver.state.dragging || session.transact('Edit', (edit) => randomEdit(edit, random)),
    history: () => void session.commands.run(random.pick(['edit.undo', 'edit.undo', 'edit.redo'])),
    show: () =>
      driver.state.dragging || session.selectLevel(random.pick([...session.pack.levels, session.level])?.id ?? null),
    save: () => void savePack(session),
    import() {
      // Tagged with the pack that asked for it.
      const id = `import-${++imports}`;
      const path = join(folder, `${id}.tilepack`);
      const level = board(id, ['#.#'], 'mines', { properties: [{ name: 'for', type: 'string', value: desktop.path }] });
      writeFileSync(path, writePack(createPack('Imported', [level])));
      void importPaths(session, [path]);
    },
    rare: () =>
      void random.pick([
        () =>
          openPath(
            session,
            PATHS.find((path) => path !== desktop.path),
          ),
        () => restoreBackup(session, 0),
        () => desktop.send('packChanged', 'changed'),
        () => random.pick([...session.work.state.running, undefined])?.cancel(),
      ])(),
    async finishRequest() {
      const { inGesture, revision, serial } = session.document.state;
      const isImporting = session.work.state.running.length > 0;
      const [resume] = waiting.splice(random.below(waiting.length + 1), 1);
      let interrupted = false;
      const stop = session.interrupted.subscribe(() => (interrupted = true));
      resume?.();
      await settle();
      stop();
      if (resume && inGesture && isImporting) seen.duringStroke++;
      const now = session.document.state;
      // Only leaving the pack may end a stroke, and then it keeps the stroke.
      if (inGesture && !interrupted) expect(now).toMatchObject({ inGesture, revision, serial });
    },
  };
}

const WEIGHTS = {
  press: 4,
  move: 4,
  end: 2,
  edit: 3,
  history: 2,
  show: 1,
  save: 2,
  import: 1,
  rare: 1,
  finishRequest: 9,
};
const choices = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

it.each([1, 2, 3, 4, 5, 6])('saves what the document holds, whatever ends when (seed %i)', async (seed) => {
  const random = Random.seeded(seed + Number(process.env.SEED ?? 0));
  const window = await startWindow(random);
  const { session, desktop, waiting, errors } = window;
  const seen = { duringStroke: 0, clean: 0, imported: 0 };
  const actions = actionsOn(window, random, seen);

  // Every committed content so far. A revision must never change, and a file must hold one of them.
  const revisions = new Map();
  const record = () => {
    const { serial, revision, inGesture, pack } = session.document.state;
    if (inGesture) return;
    const key = `${serial} ${revision}`;
    if (revisions.has(key)) expect(textOf(pack)).toBe(revisions.get(key));
    revisions.set(key, textOf(pack));
  };
  const committed = new Set([...desktop.disk.values()].map((bytes) => decodeText(bytes)));
  session.document.subscribe(({ inGesture, pack }) => inGesture || committed.add(textOf(pack)));
  const check = () => {
    record();
    for (const [path, bytes] of desktop.disk) {
      expect(committed.has(decodeText(bytes)), 'the file holds a committed revision').toBe(true);
      const owners = readPack(bytes).levels.flatMap(({ properties }) => properties.map(({ value }) => value));
      expect(owners.filter((owner) => owner !== path)).toEqual([]);
      seen.imported += owners.length;
    }
    if (windowTitle(session).startsWith('•')) return;
    seen.clean++;
    expect(textOf(session.document.state.draft)).toBe(decodeText(desktop.disk.get(desktop.path)));
  };

  for (let step = 0; step < STEPS; step++) {
    await actions[random.pick(choices)]();
    await settle();
    check();
  }
  const finishAll = async () => {
    for (await settle(); waiting.length > 0; await settle()) waiting.shift()();
  };
  driverOf(session).release();
  await finishAll();
  void session.commands.run('file.save');
  await finishAll();
  expect(windowTitle(session)).not.toMatch(/^•/);
  check();
  while (session.document.state.undoLabel) {
    session.undo();
    record();
  }
  expect(errors.filter((error) => !/^(“Edit”|The stroke) was not applied/.test(error))).toEqual([]);
  expect(
    Object.keys(seen).filter((name) => seen[name] === 0),
    'what the walk never met',
  ).toEqual([]);
});
