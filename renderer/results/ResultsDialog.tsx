import { FileInput, Inbox, Trash2 } from 'lucide-react';
import { useState, type DragEvent, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { noPlaytests, type Attempt } from '../../shared/pack/playtests.ts';
import { testedLevels, testerName } from '../../shared/planning/attempts/level-results.ts';
import { useDocument, useSession } from '../session/context.ts';
import { runShortcut, UNDO_AND_REDO } from '../session/controls.tsx';
import type { EditorSession } from '../session/session.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Empty, Note, Spacer } from '../ui/layout.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { removeAllResults, removeOlderResults, removeTester, setPlayersFromTesters } from './actions.ts';
import { addResults } from './add-results.tsx';
import { LevelDetails } from './LevelDetails.tsx';
import styles from './results.module.css';
import { ResultsTable } from './ResultsTable.tsx';

export interface ResultsDialogProps {
  onClose: () => void;
  onChooseFiles: () => void;
  onReplay: (level: Level, attempt: Attempt) => void;
}

export function ResultsDialog({ onClose, onChooseFiles, onReplay }: ResultsDialogProps): ReactNode {
  const session = useSession();
  const pack = useDocument((document) => document.pack);
  const levels = testedLevels(pack);
  const [chosenUid, setChosenUid] = useState(session.level?.uid);
  const level = levels.find(({ uid }) => uid === chosenUid) ?? levels.at(0);
  const { testers, attempts } = pack.playtests ?? noPlaytests;

  const onKey = (event: KeyboardEvent): void => {
    if (runShortcut(session, UNDO_AND_REDO, event)) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (files.length > 0) void session.desktop.acceptFiles(files).then((paths) => addResults(session, paths));
  };
  const addButton = (
    <Button icon={FileInput} variant={level ? 'plain' : 'primary'} onClick={onChooseFiles}>
      {t('Add files…')}
    </Button>
  );
  const footer = (
    <>
      {pack.playtests && (
        <Note>
          {t(
            '{attempts, plural, one {# attempt} other {# attempts}} from {testers, plural, one {# tester} other {# testers}}, kept in the pack and never exported',
            { attempts: attempts.length, testers: testers.length },
          )}
        </Note>
      )}
      <Spacer />
      {pack.playtests && (
        <Menu items={() => removalItems(session)}>
          <Button icon={Trash2}>{t('Remove')}</Button>
        </Menu>
      )}
      {level && addButton}
      {level && (
        <Button
          tooltip={t('Gives each level these attempts and wins, for targets and tuning')}
          onClick={() => void setPlayersFromTesters(session)}
        >
          {t('Use as players’ results')}
        </Button>
      )}
      <Button variant={level ? 'primary' : 'plain'} onClick={onClose}>
        {t('Done')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Testers’ results')} size="large" {...{ onClose, onKey, footer }}>
      <div className={styles.results} onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
        {level ? (
          <>
            <ResultsTable {...{ pack, levels }} chosen={level} onChoose={({ uid }) => setChosenUid(uid)} />
            <LevelDetails key={level.uid} {...{ pack, level }} onReplay={(attempt) => onReplay(level, attempt)} />
          </>
        ) : (
          <Empty icon={Inbox} title={t('No results yet')} action={addButton}>
            {t(
              'Export a playable pack and give it to your testers. When they press “Send results” they get a small file. Drop those files here.',
            )}
          </Empty>
        )}
      </div>
    </Dialog>
  );
}

function removalItems(session: EditorSession): (MenuItem | 'separator')[] {
  const { pack } = session;
  const { testers, attempts } = pack.playtests ?? noPlaytests;
  return [
    { label: t('Results on older versions'), onSelect: () => void removeOlderResults(session) },
    { label: t('All results'), onSelect: () => removeAllResults(session) },
    'separator',
    ...testers.map(({ id }) => ({
      label: t('Results from {tester} ({attempts, plural, one {# attempt} other {# attempts}})', {
        tester: testerName(pack, id),
        attempts: attempts.filter(({ tester }) => tester === id).length,
      }),
      onSelect: () => removeTester(session, id),
    })),
  ];
}
