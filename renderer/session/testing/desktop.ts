import { withChanges } from '../../../ipc/file-changes.ts';
import { openPack } from '../../../shared/puzzles/pack-file.ts';

/** The main process, with its disk in memory. A test may replace any request. */
export function fakeDesktop() {
  const listeners = new Set();
  const uploads = new Map();
  const takeUpload = (id) => Buffer.concat(uploads.get(id));
  const nothing = async () => undefined;
  const desktop = {
    /** Bytes by path. */
    disk: new Map(),
    /** The window's file. */
    path: null,
    recoveryFile: null,
    /** The cache of analysis, by key. */
    reports: new Map(),
    /** Captions that the next message boxes are answered with. */
    answers: [],
    questions: [],
    send(name, payload = null) {
      for (const listener of listeners) if (listener.name === name) listener.call(payload);
    },

    on(name, call) {
      const listener = { name, call };
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async ask({ message, answers }) {
      desktop.questions.push(message);
      const index = answers.indexOf(desktop.answers.shift());
      if (index < 0) throw new Error(`No answer to: ${message}`);
      return index;
    },
    upload: async ({ id, piece }) => void uploads.set(id, [...(uploads.get(id) ?? []), piece]),
    async openPack(path) {
      const parsed = openPack(desktop.disk.get(path));
      desktop.path = path;
      return { ...parsed, path };
    },
    rereadPack: async () => openPack(desktop.disk.get(desktop.path)),
    releasePack: async () => void (desktop.path = null),
    async savePack({ path, upload }) {
      desktop.disk.set(path, takeUpload(upload));
      desktop.path = path;
      return 'saved';
    },
    async keepUnsaved({ upload, kept }) {
      desktop.recoveryFile = Buffer.concat(withChanges(desktop.recoveryFile ?? Buffer.of(), takeUpload(upload), kept));
    },
    dropUnsaved: async () => void (desktop.recoveryFile = null),
    findReports: async (lists) =>
      lists.map((keys) => {
        const index = keys.findIndex((key) => desktop.reports.has(key));
        return index < 0 ? null : { index, report: desktop.reports.get(keys[index]) };
      }),
    keepReport: async ({ key, report }) => void desktop.reports.set(key, report),
    focusPack: async () => false,
    startWindow: async () => null,
    listRecoveries: async () => [],
    listRecentPacks: async () => [],
    readImage: async (path) => Promise.reject(new Error(`${path} is missing`)),
    describeWindow: nothing,
    fileHandled: nothing,
    answerClose: nothing,
    editNatively: nothing,
    cancelJob: nothing,
  };
  return desktop;
}
