import { messageOf } from '../../../shared/errors.ts';
import { gridFromRows, gridToRows } from '../../../shared/grid/grid.ts';
import { english } from '../../../shared/messages.ts';
import { createLevel } from '../../../shared/pack/level.ts';
import { createPack } from '../../../shared/pack/model.ts';
import { writePack } from '../../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../../shared/puzzles/registry.ts';
import { standInWorkers } from '../../workers/testing/workers.ts';
import { EditorSession } from '../session.ts';
import { fakeDesktop } from './desktop.ts';

/**
 * A real session with no DOM, on a pack of these levels; null is the start screen. `host` replaces parts of its host.
 * `notices` and `errors` collect what the designer is told.
 */
export function testSession(levels = null, host = {}) {
  const notices = [];
  const errors = [];
  const stored = new Map();
  const session = new EditorSession({
    desktop: fakeDesktop(),
    notifier: {
      notify: (message) => notices.push(english(message)),
      notifyError: (failure, error) => errors.push(`${english(failure)}: ${messageOf(error)}`),
      dismissError(failure) {
        const index = errors.findIndex((error) => error.startsWith(english(failure)));
        if (index >= 0) errors.splice(index, 1);
      },
    },
    storage: {
      getItem: (name) => stored.get(name) ?? null,
      setItem: (name, text) => stored.set(name, text),
      removeItem: (name) => stored.delete(name),
    },
    focusedField: { takes: () => false, commit: () => {} },
    serialize: async (pack, location) => [writePack(pack, location)],
    workers: standInWorkers(),
    cores: 2,
    commands: [],
    kindUis: {},
    ...host,
  });
  if (levels) session.document.open(createPack('Test', levels));
  return { session, desktop: session.desktop, notices, errors };
}

/** A level on a mask drawn with `#` and `.`. */
export function board(id, rows, kind = 'mines', fields = {}) {
  const mask = gridFromRows(rows.map((row) => [...row].map((cell) => Number(cell === '#'))));
  return createLevel(kindNamed(kind), { id, width: mask.width, height: mask.height, planes: { mask }, ...fields });
}

export const maskRows = (level) => gridToRows(level.planes.mask).map((row) => row.map((cell) => '.#'[cell]).join(''));

/** Lets everything that is already due run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));
