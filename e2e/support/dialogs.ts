import type { ElectronApplication } from '@playwright/test';
import { inMainProcess } from './main-process.ts';

type DialogType = 'open' | 'save' | 'message';

export interface ShownDialog {
  type: DialogType;
  title?: string;
  message?: string;
  detail?: string;
  buttons?: string[];
  defaultPath?: string;
}

interface Script {
  shown: ShownDialog[];
  answer(type: DialogType, answer: string[]): void;
}

declare const dialogScript: Script;

/** Stands in for the system's dialogs, which Playwright cannot reach. Each stays open until it is answered. */
export async function scriptDialogs(electron: ElectronApplication): Promise<void> {
  // As text, because some TypeScript loaders add helpers to a function that do not exist where it is run.
  await inMainProcess(
    electron,
    (electronModule, source) => new Function('electron', source)(electronModule),
    `const answers = { open: [], save: [], message: [] };
     const waiting = { open: [], save: [], message: [] };
     const shown = [];
     const ask = (type, { title, message, detail, buttons, defaultPath }) => {
       shown.push({ type, title, message, detail, buttons, defaultPath });
       return answers[type].shift() ?? new Promise((resolve) => waiting[type].push(resolve));
     };
     globalThis.dialogScript = {
       shown,
       answer: (type, answer) => (waiting[type].length ? waiting[type].shift()(answer) : answers[type].push(answer)),
     };
     electron.dialog.showOpenDialog = async (...args) => {
       const filePaths = await ask('open', args.at(-1));
       return { canceled: filePaths.length === 0, filePaths };
     };
     electron.dialog.showSaveDialog = async (...args) => {
       const [filePath = ''] = await ask('save', args.at(-1));
       return { canceled: !filePath, filePath };
     };
     electron.dialog.showMessageBox = async (...args) => {
       const [label] = await ask('message', args.at(-1));
       const response = args.at(-1).buttons.indexOf(label);
       if (response < 0) throw new Error('The dialog has no button named ' + label);
       return { response, checkboxChecked: false };
     };`,
  );
}

export function answerDialog(electron: ElectronApplication, type: DialogType, answer: string[]): Promise<void> {
  return inMainProcess(electron, (_, [type, answer]) => dialogScript.answer(type, answer), [type, answer] as const);
}

export function shownDialogs(electron: ElectronApplication): Promise<ShownDialog[]> {
  return inMainProcess(electron, () => dialogScript.shown);
}
