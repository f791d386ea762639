import { useMemo, useState, type ReactNode } from 'react';
import { msg, t } from '../../shared/messages.ts';
import { findGame, labelOf } from '../../shared/puzzles/scripted/game.ts';
import { missingPieces, replacePiece } from '../../shared/puzzles/scripted/missing-pieces.ts';
import { useDocument, useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';

/** No piece has an empty name. */
const KEEP = '';

export function showReplacePiecesDialog(session: EditorSession, gameUid: string): void {
  session.dialogs.show((close) => <ReplacePiecesDialog gameUid={gameUid} onClose={close} />);
}

function ReplacePiecesDialog({ gameUid, onClose }: { gameUid: string; onClose: () => void }): ReactNode {
  const session = useSession();
  const pack = useDocument((state) => state.pack);
  const missing = useMemo(() => missingPieces(pack, gameUid), [pack, gameUid]);
  const [choices, setChoices] = useState<ReadonlyMap<string, string>>(new Map());
  const choiceFor = (name: string): string => choices.get(name) ?? KEEP;
  const replaced = missing.filter((name) => choiceFor(name) !== KEEP);
  const pieces = findGame(gameUid, pack)?.data.outline.pieces ?? [];
  const options = [
    { value: KEEP, label: t('Do not replace') },
    ...pieces.map((piece) => ({ value: piece.name, label: labelOf(piece) })),
  ];

  const run = (): void => {
    const isDone = session.transact(msg('Replace unknown pieces'), (edit) => {
      for (const name of replaced) replacePiece(edit, gameUid, name, choiceFor(name));
    });
    if (isDone) onClose();
  };
  return (
    <Dialog
      title={t('Replace unknown pieces')}
      onClose={onClose}
      submit={{ label: t('Replace'), disabled: replaced.length === 0, run }}
    >
      <Note>
        {missing.length > 0
          ? t('This changes every level of the game. In each cell, the new piece replaces any other of its layer.')
          : t('The game has every piece that its levels use.')}
      </Note>
      {missing.map((name) => (
        <SelectField
          key={name}
          label={name}
          value={choiceFor(name)}
          options={options}
          onChange={(choice) => setChoices(new Map(choices).set(name, choice))}
        />
      ))}
    </Dialog>
  );
}
