import { Puzzle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isMap, mapFormat } from '../../shared/map/format.ts';
import { gridLabels, gridShapeOf, gridShapes, startingSettings } from '../../shared/map/grids.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { LevelKind } from '../../shared/pack/kind.ts';
import { addLevel, type NewLevel } from '../../shared/pack/level-list.ts';
import { builtInKinds, kindOf } from '../../shared/puzzles/registry.ts';
import { gamesIn, type GameDefinition } from '../../shared/puzzles/scripted/game.ts';
import { scripted } from '../../shared/puzzles/scripted/index.ts';
import { gameOf, isScripted, startingLevel, type ScriptedSettings } from '../../shared/puzzles/scripted/level.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { Spacer } from '../ui/layout.tsx';
import { layerTemplates } from './layer-templates.ts';
import { levelListOf } from './list-state.ts';
import { SizeFields } from './SizeFields.tsx';

/** Starts out like the level on the canvas, since levels come in runs of one kind and size. */
function suggestion(session: EditorSession): NewLevel {
  const { level } = session;
  const game = level && isScripted(level) ? gameOf(level, session.pack) : undefined;
  const like = level?.unread || (level && isScripted(level) && !game) ? undefined : level;
  const kind = like ? kindOf(like) : builtInKinds[0];
  const { width, height } = like ?? kind.size.initial;
  return {
    kind,
    width,
    height,
    name: t('Level {number}', { number: session.pack.levels.length + 1 }),
    afterId: session.level?.id,
    settings: game && startingLevel(game).settings,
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
  const games = gamesIn(session.pack);
  const chosen = games.find(({ uid }) => uid === (level.settings as ScriptedSettings | undefined)?.game) ?? level.kind;
  const choose = (choice: LevelKind | GameDefinition): void =>
    change(
      'data' in choice
        ? { kind: scripted, ...startingLevel(choice) }
        : { kind: choice, settings: undefined, ...choice.size.initial },
    );
  const startGame = (): void => {
    onClose();
    void session.commands.run('game.new');
  };
  const footer = (
    <>
      <Button variant="ghost" icon={Puzzle} tooltip={t('Your own pieces and rules.')} onClick={startGame}>
        {t('New game…')}
      </Button>
      <Spacer />
    </>
  );

  const create = (): void => {
    let id = '';
    const settings = isNewMap
      ? (template?.settings ?? startingSettings(shape))
      : (level.settings ?? level.kind.localSettings?.(level.kind.defaultSettings));
    if (!session.transact(msg('New level'), (edit) => (id = addLevel(edit, { ...level, settings })))) return;
    levelListOf(session).set({ query: '' });
    session.selectLevel(id);
    onClose();
  };
  return (
    <Dialog title={t('New level')} onClose={onClose} footer={footer} submit={{ label: t('Create'), run: create }}>
      <Choices<LevelKind | GameDefinition>
        label={t('Kind')}
        value={chosen}
        options={[
          ...builtInKinds.map((kind) => ({
            value: kind,
            label: translate(kind.label),
            description: translate(kind.description),
            icon: session.host.kindUis[kind.name]?.icon,
          })),
          ...games.map((game) => ({
            value: game,
            label: game.name,
            description: game.data.outline.description,
            icon: Puzzle,
          })),
        ]}
        onChange={choose}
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
