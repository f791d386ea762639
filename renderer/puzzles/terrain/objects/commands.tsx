import { Shapes } from 'lucide-react';
import { applyingTypeSet, typeSetOf } from '../../../../shared/map/editing/object-types.ts';
import { isIsometric } from '../../../../shared/map/object-space.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { msg } from '../../../../shared/messages.ts';
import { objectCount } from '../../../../shared/pack/content-limits.ts';
import { kindOf } from '../../../../shared/puzzles/registry.ts';
import { sumOf } from '../../../../shared/sum.ts';
import { OBJECT_EFFORT } from '../../../session/effort.ts';
import type { EditorCommand, EditorSession } from '../../../session/session.ts';
import type { Task } from '../../../session/work.ts';
import { onMap } from '../../../tools/objects/commands.ts';
import { choosePreset, objectsOf, selectedObjects } from '../../../tools/objects/store.ts';
import { TypesDialog, type TypesDraft } from './TypesDialog.tsx';

function editTypes(session: EditorSession, { settings }: MapLevel): Promise<void> {
  const label = msg('Change object types');
  const cell = isIsometric(settings) ? { width: settings.cell.height, height: settings.cell.height } : settings.cell;
  return session.work.run({ label, failure: msg('The object types were not changed') }, async (task) => {
    const start = typeSetOf(session.context);
    const shown = selectedObjects(session).at(0)?.frame.object.type ?? objectsOf(session).state.preset?.type;
    const draft = await task.askInDialog<TypesDraft>((answer, close) => (
      <TypesDialog {...{ start, shown, cell }} onSave={answer} onCancel={close} />
    ));
    if (draft) await saveTypes(session, task, start.types, draft);
  });
}

async function saveTypes(
  session: EditorSession,
  task: Task,
  before: TypesDraft['types'],
  draft: TypesDraft,
): Promise<void> {
  const shown = new Set(draft.types.map(({ data: { picture } }) => picture && 'image' in picture && picture.image));
  const images = draft.images.filter(({ id }) => shown.has(id));
  const lost = await session.edits.changeIn(task, {
    label: msg('Change object types'),
    effort: OBJECT_EFFORT * sumOf(session.pack.levels, (level) => objectCount(kindOf(level), level)),
    *steps(edit) {
      if (images.length > 0) edit.update({ images: [...edit.pack.images, ...images] });
      return yield* applyingTypeSet(edit, draft);
    },
  });
  const known = new Set(before.map(({ uid }) => uid));
  const added = draft.types.findLast(({ uid }) => !known.has(uid));
  choosePreset(session, added ? { shape: added.data.shape, type: added.uid } : null);
  if (lost) {
    session.notify(
      msg(
        '{lost, plural, one {# value no longer fits its field, and was} other {# values no longer fit their fields, and were}} removed. Undo brings everything back.',
        { lost },
      ),
    );
  }
}

export const objectTypeCommands: readonly EditorCommand[] = [
  {
    id: 'objects.types',
    label: msg('Object Types…'),
    menu: 'objects',
    group: 'types',
    icon: Shapes,
    ...onMap(editTypes),
  },
];
