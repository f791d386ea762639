import { Dices } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { carryOver } from '../../shared/pack/carry-over.ts';
import type { Level, Property } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { count } from '../../shared/words.ts';
import { useKindUi, useSession, useShown } from '../session/context.ts';
import { CommandIcon } from '../session/controls.tsx';
import { useLevelProps } from '../session/level-props.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { NumberField, TextField } from '../ui/fields.tsx';
import { Row, Section } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { PropertiesEditor } from '../ui/PropertiesEditor.tsx';
import { generateFromSeed } from '../levels/actions.ts';
import styles from './inspector.module.css';

export const Inspector = memo(function Inspector({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const selectedIds = useShown((shown) => shown.selectedIds);
  const several = selectedIds.length > 1;
  const levelProps = useLevelProps(level);
  const ui = useKindUi(level);
  const { generator } = kindOf(level).editing;
  const update = (label: string, fields: (each: Level) => Partial<Level>): void =>
    void session.editLevels(label, selectedIds, (edit) => edit.update(fields(edit.level)));

  const setTags = (text: string): void => {
    const tags = [
      ...new Set(
        text
          .split(/[,，、]/)
          .map((tag) => tag.trim().replace(/^#/, ''))
          .filter(Boolean),
      ),
    ];
    update('Change tags', (each) => ({ tags: each === level ? tags : carryOver(level.tags, tags, each.tags, String) }));
  };
  const setProperties = (properties: Property[]): void =>
    update('Change properties', (each) => ({
      properties:
        each === level ? properties : carryOver(level.properties, properties, each.properties, ({ name }) => name),
    }));
  const setId = (typed: string): void => {
    const id = typed.trim();
    const wasShown = session.shown.state.levelId === level.id;
    if (id && session.editLevel('Change id', level.id, (edit) => edit.update({ id })) && wasShown)
      session.selectLevel(id);
  };

  return (
    <aside className={styles.inspector} aria-label="Inspector">
      {several && <Reach level={level} />}
      <Section title="Level">
        {!several && (
          <TextField label="Name" value={level.name} onChange={(name) => update('Rename', () => ({ name }))} />
        )}
        <Field label="Size">
          {({ id }) => (
            <Row>
              <output id={id} className={styles.size}>
                {level.width}×{level.height}
              </output>
              <CommandIcon id="level.crop" />
              <CommandIcon id="level.resize" />
              {generator && <CommandIcon id="level.generate" />}
            </Row>
          )}
        </Field>
      </Section>
      <PanelBoundary name="The inspector" resetKeys={[level]}>
        {ui && <ui.Inspector {...levelProps} />}
      </PanelBoundary>
      <Section title="Details">
        {!several && <TextField label="Id" hint="Names the level’s exported files" value={level.id} onChange={setId} />}
        <NumberField
          label="Seed"
          hint="Chooses tile variants and the first game"
          min={0}
          max={2 ** 32 - 1}
          value={level.seed}
          onChange={(seed) => update('Change seed', () => ({ seed }))}
        />
        {generator && !several && (
          <Button
            icon={Dices}
            tooltip="Replaces what is painted with this seed’s starting point"
            onClick={() => generateFromSeed(session, level)}
          >
            {generator.label} from seed
          </Button>
        )}
        <TextField label="Tags" placeholder="easy, world 1" value={level.tags.join(', ')} onChange={setTags} />
        <TextField
          label="Notes"
          multiline
          value={level.notes}
          onChange={(notes) => update('Change notes', () => ({ notes }))}
        />
      </Section>
      <Section title="Custom properties">
        <PropertiesEditor properties={level.properties} onChange={setProperties} />
      </Section>
    </aside>
  );
});

/** Says which of the selected levels a change goes to. */
function Reach({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const selected = session.selectedLevels;
  const alike = selected.filter(({ kind }) => kind === level.kind).length;
  const all = `all ${count(selected.length, 'selected level')}`;
  return (
    <p className={styles.banner}>
      {alike === selected.length
        ? `Changes apply to ${all}.`
        : `Details apply to ${all}; size and rules to the ${count(alike, `${kindOf(level).label} level`)}.`}
    </p>
  );
}
