import { useState, type ReactNode } from 'react';
import { addLevel, type NewLevel } from '../../../shared/pack/level-list.ts';
import { kindOf, kinds } from '../../../shared/puzzles/registry.ts';
import { kindUis } from '../../puzzles/registry.ts';
import { transact, useDocument } from '../../state/document.ts';
import { currentLevel, selectLevel } from '../../state/editor.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { SizeFields } from '../inspector/SizeFields.tsx';
import { useLevelList } from './list-state.ts';

/** Starts out like the level on the canvas, since levels come in runs of one kind and size. */
function suggestion(): NewLevel {
  const like = currentLevel();
  const kind = like ? kindOf(like) : kinds[0];
  const { width, height } = like ?? kind.size.initial;
  return { kind, width, height, name: `Level ${useDocument.getState().pack.levels.length + 1}`, afterId: like?.id };
}

export function NewLevelDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [level, setLevel] = useState(suggestion);
  const change = (fields: Partial<NewLevel>): void => setLevel((before) => ({ ...before, ...fields }));
  const create = (): void => {
    let id = '';
    if (!transact('New level', (edit) => (id = addLevel(edit, level)))) return;
    useLevelList.setState({ query: '' });
    selectLevel(id);
    onClose();
  };
  return (
    <Dialog title="New level" onClose={onClose} submit={{ label: 'Create', run: create }}>
      <Choices
        label="Kind"
        value={level.kind}
        options={kinds.map((kind) => ({
          value: kind,
          label: kind.label,
          description: kind.description,
          icon: kindUis[kind.name].icon,
        }))}
        onChange={(kind) => change({ kind, ...kind.size.initial })}
      />
      <TextField label="Name" value={level.name} onChange={(name) => change({ name })} />
      <SizeFields kind={level.kind} size={level} onChange={change} />
    </Dialog>
  );
}
