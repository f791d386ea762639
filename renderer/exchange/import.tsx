import { basename, parse } from 'pathe';
import type { Imported } from '../../shared/formats/contract.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { joinPack } from '../../shared/pack/join.ts';
import { count } from '../../shared/words.ts';
import { readImages } from '../art/image-files.ts';
import { desktop } from '../desktop.ts';
import { newPack } from '../files/opening.ts';
import { UNTITLED } from '../files/store.ts';
import { transact, useDocument } from '../state/document.ts';
import { selectLevel } from '../state/editor.ts';
import { showDialog } from '../ui/Dialog.tsx';
import { notify, notifyError } from '../ui/notify.ts';
import { ImportReport, KindQuestion, PasteQuestion } from './import-dialogs.tsx';
import { readingsOf } from './pasted-text.ts';

export async function chooseAndImport(): Promise<void> {
  await importPaths(await desktop.chooseImports());
}

/** Adds the files' levels to the open pack, or to a new one. */
export async function importPaths(paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const subject = paths.length === 1 ? `“${basename(paths[0])}”` : count(paths.length, 'file');
  const importAs = async (kind?: string): Promise<void> => {
    try {
      await addToPack(await desktop.importFiles({ paths, kind }), parse(paths[0]).name);
    } catch (error) {
      notifyError(`${subject} could not be imported`, error);
    }
  };
  if (!paths.some((path) => findImporter(path)?.kind)) return importAs();
  showDialog((close) => <KindQuestion subject={subject} onChoose={(kind) => void importAs(kind)} onClose={close} />);
}

/** Makes levels of pasted text: a grid, or any format that stands alone. */
export function importText(text: string): void {
  const readings = readingsOf(text);
  showDialog((close) => (
    <PasteQuestion readings={readings} onChoose={(imported) => void addToPack(imported, UNTITLED)} onClose={close} />
  ));
}

async function addToPack(imported: Imported, packName: string): Promise<void> {
  const startsPack = !useDocument.getState().isOpen;
  if (startsPack && !(await newPack())) return;
  await readImages(imported.images.map(({ path }) => path));
  const { pack } = useDocument.getState();
  const joined = joinPack(startsPack ? { ...pack, name: packName } : pack, imported);
  if (!transact('Import', (edit) => edit.update(joined.pack))) return;
  const first = joined.pack.levels.at(pack.levels.length);
  if (first) selectLevel(first.id);
  const { levels, tilesets } = imported;
  const summary = `Imported ${levels.length > 0 ? count(levels.length, 'level') : count(tilesets.length, 'tileset')}`;
  const notes = [...imported.notes, ...joined.notes];
  if (notes.length > 0) showDialog((close) => <ImportReport title={summary} notes={notes} onClose={close} />);
  else notify(`${summary}.`);
}
