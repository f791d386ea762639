import { memo, use, useMemo, type ReactNode } from 'react';
import { msg, t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useKindUi, useSession } from '../session/context.ts';
import { CommandIcon } from '../session/controls.tsx';
import { INSTANT_EFFORT, LEVEL_EFFORT } from '../session/effort.ts';
import { levelProps as propsFor, useSelectedLevels } from '../session/level-props.ts';
import { useLagging } from '../session/use-lagging.ts';
import { TargetFields } from '../targets/TargetFields.tsx';
import { selectedIn, useObjects } from '../tools/objects/store.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { TextField } from '../ui/fields.tsx';
import { Note, Row, Section } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { AmendContext } from '../ui/use-draft.ts';
import { Details } from './Details.tsx';
import { ObjectPicker } from './ObjectPicker.tsx';
import styles from './inspector.module.css';

export const Inspector = memo(function Inspector({ level }: { level: Level }): ReactNode {
  const selected = useSelectedLevels(level);
  const latest = useMemo(() => ({ level, selected }), [level, selected]);
  // Each field compares all the selected levels.
  const alone = useMemo(() => ({ level, selected: [level] }), [level]);
  return <Fields {...useLagging(latest, selected.length, alone)} />;
});

const Fields = memo(function Fields({ level, selected }: { level: Level; selected: readonly Level[] }): ReactNode {
  const session = useSession();
  const levelProps = useMemo(() => propsFor(session, level, selected), [session, level, selected]);
  const ui = useKindUi(level);
  // An edit of many levels is asynchronous, so their fields pass on text only when the typing ends.
  const amend = use(AmendContext);
  const isLive = selected.length * LEVEL_EFFORT <= INSTANT_EFFORT;
  const hasSelection = useObjects(({ selected }) => selectedIn(level, selected).length > 0);
  if (hasSelection && ui?.SelectionInspector) {
    return (
      <aside className={styles.inspector} aria-label={t('Inspector')}>
        <ObjectPicker level={level}>
          <ui.SelectionInspector level={level} />
        </ObjectPicker>
      </aside>
    );
  }
  return (
    <aside className={styles.inspector} aria-label={t('Inspector')}>
      {selected.length > 1 && <Reach level={level} total={selected.length} alike={levelProps.levels.length} />}
      <LevelSection level={level} selected={selected} />
      <AmendContext value={isLive ? amend : null}>
        <ObjectPicker level={level}>
          <PanelBoundary name={t('The inspector')} resetKeys={[level]}>
            {ui ? <ui.Inspector {...levelProps} /> : <UnknownKindSection level={level} />}
          </PanelBoundary>
          {selected.some(({ ownPictures }) => ownPictures) && <OwnPicturesSection selected={selected} />}
          <Details level={level} selected={selected} />
        </ObjectPicker>
      </AmendContext>
    </aside>
  );
});

/** Says which of the selected levels a change goes to. */
function Reach({ level, total, alike }: { level: Level; total: number; alike: number }): ReactNode {
  return (
    <p className={styles.banner}>
      {alike === total
        ? t('Changes apply to all {total, number} selected levels.', { total })
        : t(
            'Details apply to all {total, number} selected levels; size and rules to the {alike, plural, one {# {kind} level} other {# {kind} levels}}.',
            { total, alike, kind: kindOf(level).label },
          )}
    </p>
  );
}

function LevelSection({ level, selected }: { level: Level; selected: readonly Level[] }): ReactNode {
  const session = useSession();
  const { width, height } = level;
  const isSizeMixed = selected.some(
    (other) => other.kind === level.kind && (other.width !== width || other.height !== height),
  );
  return (
    <Section title={t('Level')}>
      {selected.length === 1 && (
        <TextField
          live
          label={t('Name')}
          value={level.name}
          onChange={(name) => session.editLevel(msg('Rename'), level.id, (edit) => edit.update({ name }))}
        />
      )}
      <Field label={t('Size')}>
        {({ id }) => (
          <Row>
            <output id={id} className={styles.size}>
              {isSizeMixed ? <i>{t('Mixed')}</i> : `${width}×${height}`}
            </output>
            <CommandIcon id="level.crop" />
            <CommandIcon id="level.resize" />
            {kindOf(level).editing.generator && <CommandIcon id="level.generate" />}
            {kindOf(level).generation && <CommandIcon id="generate.variations" />}
          </Row>
        )}
      </Field>
      <TargetFields level={level} selected={selected} />
    </Section>
  );
}

function OwnPicturesSection({ selected }: { selected: readonly Level[] }): ReactNode {
  const session = useSession();
  const ids = selected.filter(({ ownPictures }) => ownPictures).map(({ id }) => id);
  const dropOwnPictures = (): void => {
    session.editLevels(msg('Use the pack’s pictures'), ids, (edit) => edit.update({ ownPictures: undefined }));
  };
  return (
    <Section title={t('Pictures')}>
      <Note>
        {selected.length === 1
          ? t('This level has its own pictures, from the pack that it came from.')
          : t(
              '{n, plural, one {# of these levels has its own pictures} other {# of these levels have their own pictures}}, from another pack.',
              { n: ids.length },
            )}
      </Note>
      <Button onClick={dropOwnPictures}>{t('Use the pack’s pictures')}</Button>
    </Section>
  );
}

function UnknownKindSection({ level: { kind } }: { level: Level }): ReactNode {
  return (
    <Section title={t('Unknown kind')}>
      <Note tone="warning">
        {t(
          'This version of Tilewright does not have the kind “{kind}”. The level’s cells and rules are saved as they came.',
          { kind },
        )}
      </Note>
    </Section>
  );
}
