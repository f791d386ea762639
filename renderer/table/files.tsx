import { msg } from '../../shared/messages.ts';
import { withVariantsBeside } from '../../shared/pack/variants.ts';
import { basename } from '../../shared/paths.ts';
import { columnsToExport } from '../../shared/planning/table/columns.ts';
import type { LevelsCsv } from '../../shared/planning/table/read-csv.ts';
import { writeCsv } from '../../shared/planning/table/spreadsheet.ts';
import { encodeText } from '../../shared/text.ts';
import { sourceOf } from '../analysis/store.ts';
import { uploadBytes } from '../files/upload.ts';
import type { EditorSession } from '../session/session.ts';
import { inSlices } from '../state/slices.ts';
import { UpdateDialog } from './UpdateDialog.tsx';
import { tableRows } from './view.ts';

/** Of the rows that the table shows, in their order; or of the whole pack, while the table is not shown. */
export async function exportTable(session: EditorSession): Promise<void> {
  const { pack } = session;
  const levels = session.isShowing('table') ? tableRows(session).rows : withVariantsBeside(pack.levels);
  await session.work.run({ label: msg('Export'), failure: msg('The table was not exported') }, async (task) => {
    const text = await inSlices(writeCsv(levels, columnsToExport(pack, levels), sourceOf(session)), (share) =>
      task.withPack(() => task.report({ share })),
    );
    const upload = await uploadBytes(session, [encodeText(text)]);
    const path = await task.waitForUser(session.desktop.saveTable({ name: pack.name, upload }));
    if (!path) return;
    const values = { n: levels.length, name: basename(path) };
    session.notify(msg('Exported {n, plural, one {# row} other {# rows}} to {name}.', values));
  });
}

export async function updateFromFile(session: EditorSession, path: string): Promise<void> {
  const work = { label: msg('Update levels'), failure: msg('The table could not be read') };
  const bytes = await session.work.run(work, () => session.desktop.readTable(path));
  if (!bytes) return;
  const read = (encoding: string, signal: AbortSignal): Promise<LevelsCsv> =>
    session.workers.run('readLevelsCsv', { bytes, encoding }, { signal });
  session.dialogs.show((close) => <UpdateDialog file={basename(path)} read={read} onClose={close} />);
}
