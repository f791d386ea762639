import { useState, type ReactNode } from 'react';
import { isMap, mapFormat } from '../../shared/map/format.ts';
import { gridLabels, gridShapeOf, gridShapes, startingSettings } from '../../shared/map/grids.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import { addLevel, type NewLevel } from '../../shared/pack/level-list.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { layerTemplates } from './layer-templates.ts';
import { levelListOf } from './list-state.ts';
import { SizeFields } from './SizeFields.tsx';

/** Starts out like the level on the canvas, since levels come in runs of one kind and size. */
function suggestion(session: EditorSession): NewLevel {
  const like = session.level?.unread ? undefined : session.level;
  const kind = like ? kindOf(like) : kinds[0];
  const { width, height } = like ?? kind.size.initial;
  return {
    kind,
    width,
    height,
    name: t('Level {number}', { number: session.pack.levels.length + 1 }),
    afterId: session.level?.id,
  };
}

export function NewLevelDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const [level, setLevel] = useState(() => suggestion(session));
  const change = (fields: Partial<NewLevel>): void => setLevel((before) => ({ ...before, ...fields }));
  const [shape, setShape] = useState(() =>
    session.level && isMap(session.level) ? gridShapeOf(session.level.settings) : 'orthogonal',
  );
  const [{ templates, likeShown }] = useState(() => layerTemplates(session));
  const [templateIndex, setTemplate] = useState(likeShown);
  const isNewMap = level.kind.name === mapFormat.name;
  const template = templateIndex < 0 ? undefined : templates[templateIndex];
  const create = (): void => {
    let id = '';
    const settings = isNewMap ? (template?.settings ?? startingSettings(shape)) : undefined;
    if (!session.transact(msg('New level'), (edit) => (id = addLevel(edit, { ...level, settings })))) return;
    levelListOf(session).set({ query: '' });
    session.selectLevel(id);
    onClose();
  };
  return (
    <Dialog title={t('New level')} onClose={onClose} submit={{ label: t('Create'), run: create }}>
      <Choices
        label={t('Kind')}
        value={level.kind}
        options={kinds.map((kind) => ({
          value: kind,
          label: translate(kind.label),
          description: translate(kind.description),
          icon: session.host.kindUis[kind.name]?.icon,
        }))}
        onChange={(kind) => change({ kind, ...kind.size.initial })}
      />
      <TextField label={t('Name')} value={level.name} onChange={(name) => change({ name })} />
      {isNewMap && templates.length > 0 && (
        <SelectField
          label={t('Layers')}
          hint={t('The new map gets empty layers like those of another, with their tilesets and options')}
          value={templateIndex}
          options={[
            { value: -1, label: t('Built-in') },
            ...templates.map(({ name }, value) => ({ value, label: t('Like {name}', { name }) })),
          ]}
          onChange={setTemplate}
        />
      )}
      {isNewMap && !template && (
        <SelectField
          label={t('Grid')}
          value={shape}
          options={gridShapes.map((value) => ({ value, label: translate(gridLabels[value]) }))}
          onChange={setShape}
        />
      )}
      <SizeFields kind={level.kind} size={level} onChange={change} />
    </Dialog>
  );
}
