import { Copy, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t, translate } from '../../../../shared/messages.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { isBuiltIn } from '../../../../shared/puzzles/match3/definitions/ids.ts';
import { copyDefinition, usesOf, type Uses } from '../../../../shared/puzzles/match3/manage.ts';
import { useSession } from '../../../session/context.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Note } from '../../../ui/layout.tsx';
import { DefinitionPicture, labelOf } from '../DefinitionPicture.tsx';
import { GALLERY } from './DefinitionList.tsx';
import styles from './dialog.module.css';
import { newUid, usePiecesDraft } from './draft.ts';
import { withAdded, withoutDefinition } from './edits.ts';

export function DefinitionHeader({
  definition,
  onRename,
}: {
  definition: Definition;
  onRename: (name: string) => void;
}): ReactNode {
  const { change } = usePiecesDraft();
  const name = translate(labelOf(definition));

  function copy(): void {
    const added = copyDefinition(definition, newUid(), t('{name} copy', { name }));
    change(({ definitions }) => ({ definitions: withAdded(definitions, added), shown: added.uid }));
  }

  return (
    <div className={styles.header}>
      <DefinitionPicture definition={definition} size={44} />
      {isBuiltIn(definition.uid) ? (
        <>
          <div>
            <strong>{name}</strong>
            <Note>{t('Built in. Copy it to make one that you can change.')}</Note>
          </div>
          <Button icon={Copy} onClick={copy}>
            {t('Copy')}
          </Button>
        </>
      ) : (
        <>
          <TextField bare label={t('Name')} value={name} onChange={(typed) => typed.trim() && onRename(typed.trim())} />
          <IconButton icon={Copy} label={t('Copy')} onClick={copy} />
          <DeleteButton definition={definition} />
        </>
      )}
    </div>
  );
}

/** Asks first if a level or another definition would lose something. */
function DeleteButton({ definition: { uid, name } }: { definition: Definition }): ReactNode {
  const { pack } = useSession();
  const { draft, change } = usePiecesDraft();
  const [users, setUsers] = useState<Uses | null>(null);
  const remove = (): void =>
    change(({ definitions }) => ({ definitions: withoutDefinition(definitions, uid), shown: GALLERY }));

  function ask(): void {
    const found = usesOf({ ...pack, definitions: draft.definitions }, uid);
    if (found.levels.length + found.definitions.length > 0) setUsers(found);
    else remove();
  }

  return (
    <>
      <IconButton icon={Trash2} label={t('Delete')} onClick={ask} />
      {users && (
        <Dialog
          title={t('Delete “{name}”?', { name })}
          submit={{ label: t('Delete'), run: remove }}
          onClose={() => setUsers(null)}
        >
          {users.levels.length > 0 && (
            <p>
              {t(
                'When you save, it is taken out of the cells, goals and rules of {n, plural, one {# level} other {# levels}}.',
                {
                  n: users.levels.length,
                },
              )}
            </p>
          )}
          {users.definitions.length > 0 && (
            <p>
              {t('These lose the effects, pairs and drops that name it: {names}.', {
                names: users.definitions.map(labelOf),
              })}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
