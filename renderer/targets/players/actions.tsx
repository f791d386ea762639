import { msg } from '../../../shared/messages.ts';
import { importedResults } from '../../../shared/planning/players/imported.ts';
import type { EditorSession } from '../../session/session.ts';
import { fitPack } from './fit-pack.ts';
import { ImportPlayersDialog, type ChosenResults } from './ImportPlayersDialog.tsx';
import { PlayersDialog } from './PlayersDialog.tsx';

export function showPlayersDialog(session: EditorSession): void {
  session.dialogs.show((close) => <PlayersDialog onImport={() => void importPlayers(session)} onClose={close} />);
}

/** Asks for a file and its columns. Then it starts the fit, which must see the levels before they are edited again. */
export async function importPlayers(session: EditorSession): Promise<boolean> {
  const label = msg('Import players’ results');
  const isImported = await session.work.run(
    { label, failure: msg('No results were imported'), quiet: true },
    async (task) => {
      const file = await session.desktop.choosePlayersFile();
      const chosen =
        file &&
        (await task.askInDialog<ChosenResults>((answer, close) => (
          <ImportPlayersDialog file={file} onImport={answer} onClose={close} />
        )));
      if (!chosen) return false;
      const counts = new Map(chosen.results.map((result) => [result.level.uid, result]));
      const isApplied = await task.withPack(() => {
        const ids = session.pack.levels.filter(({ uid }) => counts.has(uid)).map(({ id }) => id);
        return session.editLevels(label, ids, (edit) => {
          const result = counts.get(edit.level.uid);
          if (result)
            edit.update({ players: importedResults(edit.level, session.pack, result, chosen.isEarlierVersion) });
        });
      });
      await session.edits.whenDone();
      return isApplied;
    },
  );
  if (isImported) void fitPack(session);
  return isImported === true;
}
