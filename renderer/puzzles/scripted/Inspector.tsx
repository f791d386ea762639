import { Dices, Eraser, Replace } from 'lucide-react';
import type { ReactNode } from 'react';
import { boundsOf } from '../../../shared/grid/rect.ts';
import { msg, t } from '../../../shared/messages.ts';
import { defaultBoardSettings } from '../../../shared/puzzles/board/mask.ts';
import { writeContent } from '../../../shared/puzzles/scripted/build-level.ts';
import { removePieces } from '../../../shared/puzzles/scripted/editing.ts';
import {
  findPiece,
  isWhole,
  labelOf,
  type GameDefinition,
  type Outline,
  type Setting,
} from '../../../shared/puzzles/scripted/game.ts';
import {
  gameOf,
  paintedPieces,
  settingValues,
  withValue,
  type ScriptedLevel,
  type ScriptedSettings,
} from '../../../shared/puzzles/scripted/level.ts';
import type { SettingValue } from '../../../shared/sandbox/script-types.ts';
import { showReplacePiecesDialog } from '../../scripts/ReplacePiecesDialog.tsx';
import { ScriptFile } from '../../scripts/ScriptFile.tsx';
import { useDocument, useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import type { EditorSession } from '../../session/session.ts';
import { SkinField } from '../../tilesets/SkinField.tsx';
import { Button } from '../../ui/Button.tsx';
import { NumberField, SelectField, SwitchField, TextField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { boundField } from '../setting-fields.ts';

type Props = LevelProps<ScriptedSettings>;

/** What the Generate button asks a script for. */
const USUAL_DIFFICULTY = 0.5;

export function Inspector(props: Props): ReactNode {
  const { level, edit } = props;
  const session = useSession();
  const game = useDocument(({ pack }) => gameOf(level, pack));
  if (!game) {
    return (
      <Section title={t('Game')}>
        <Note tone="danger">{t('The game of this level is not in this pack.')}</Note>
      </Section>
    );
  }

  const { outline } = game.data;
  const isUnknown = (name: string): boolean => !findPiece(outline, name);
  const hasUnknown =
    level.settings.pieces?.some(isUnknown) && paintedPieces(level).some(({ piece }) => isUnknown(piece));
  const skin = boundField(props, t('Skin'), {
    read: (own) => (own.game === game.uid ? (own.skin ?? defaultBoardSettings.skin) : undefined),
    write: (_, value) => ({ skin: value }),
  });
  return (
    <>
      <Section title={game.name}>
        {outline.description && <Note>{outline.description}</Note>}
        {outline.settings.map((setting) => (
          <SettingField key={setting.name} {...{ props, outline, setting }} />
        ))}
        {outline.generates && (
          <Button
            icon={Dices}
            tooltip={t('Replace the level with one from the script’s generator')}
            onClick={() => void generate(session, level, game)}
          >
            {t('Generate')}
          </Button>
        )}
        {hasUnknown && (
          <Button icon={Replace} onClick={() => showReplacePiecesDialog(session, game.uid)}>
            {t('Replace unknown pieces…')}
          </Button>
        )}
        {hasUnknown && (
          <Button
            icon={Eraser}
            onClick={() => edit(msg('Remove unknown pieces'), (each) => removePieces(each, boundsOf(level), isUnknown))}
          >
            {t('Remove unknown pieces')}
          </Button>
        )}
        <ScriptFile owner={game} />
      </Section>
      {outline.board && (
        <Section title={skin.label}>
          <SkinField value={skin.value} mixed={skin.mixed} onChange={skin.onChange} />
        </Section>
      )}
    </>
  );
}

function SettingField({ props, outline, setting }: { props: Props; outline: Outline; setting: Setting }): ReactNode {
  const { name, hint, min, max, step, choices } = setting;
  const { value, ...bound } = boundField<ScriptedSettings, SettingValue>(props, labelOf(setting), {
    // The selection may hold levels of other games.
    read: (own) => (own.game === props.level.settings.game ? settingValues(own, outline)[name] : undefined),
    write: (own, next) => ({ values: withValue(own, setting, next).values }),
  });
  const field = { ...bound, hint };
  if (typeof value === 'boolean') return <SwitchField {...field} value={value} />;
  if (typeof value === 'number')
    return <NumberField {...field} {...{ value, min, max }} step={step ?? (isWhole(setting) ? 1 : 'any')} />;
  if (!choices) return <TextField {...field} value={value} />;
  return (
    <SelectField
      {...field}
      value={value}
      options={choices.map((choice) => ({ value: choice, label: labelOf({ name: choice }) }))}
    />
  );
}

async function generate(session: EditorSession, level: ScriptedLevel, game: GameDefinition): Promise<void> {
  const label = msg('Generate');
  const { outline } = game.data;
  const { width, height, settings } = level;
  const request = { width, height, settings: settingValues(settings, outline), difficulty: USUAL_DIFFICULTY };
  const taken = new Set(session.pack.levels.map((each) => each.seed));
  let { seed } = level;
  while (taken.has(seed)) seed = (seed + 1) >>> 0;

  await session.work.run({ label, failure: msg('No level was generated') }, async (task) => {
    const content = await session.workers.run('generate', { game, request, seed }, { signal: task.signal });
    await task.withPack(() => {
      const ids = session.pack.levels.filter(({ uid }) => uid === level.uid).map(({ id }) => id);
      session.editLevels<ScriptedSettings>(label, ids, (edit) => {
        edit.update({ seed });
        writeContent(edit, outline, content);
      });
    });
  });
}
