import { Copy, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { shownName } from '../../../../shared/default-names.ts';
import { updateLayer } from '../../../../shared/map/editing/layers.ts';
import type { MapEdit } from '../../../../shared/map/editing/paint.ts';
import { addRuleSet, replaceRuleSet } from '../../../../shared/map/editing/rule-sets.ts';
import { MAX_RULE_SCALE, type RuleLayer } from '../../../../shared/map/layers.ts';
import { possibleSources, ruleSetsOf, valueLayerOf, type RuleSet } from '../../../../shared/map/rules/rule-sets.ts';
import type { MapSettings } from '../../../../shared/map/settings.ts';
import { msg, t } from '../../../../shared/messages.ts';
import { referencesIn } from '../../../../shared/pack/references.ts';
import { kinds } from '../../../../shared/puzzles/registry.ts';
import { useArt } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import type { LevelProps } from '../../../session/kind-ui.ts';
import type { EditorSession } from '../../../session/session.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField, SelectField, TextField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import { optionalField } from '../layer-fields.ts';
import { useRuleEditor } from './rule-editor.ts';
import { RuleSection } from './RuleSection.tsx';
import { ValuesSection } from './ValuesSection.tsx';

type Props = LevelProps<MapSettings> & { layer: RuleLayer };

/** What the inspector has for a rule layer beside the fields of any layer. */
export function RuleLayerSections(props: Props): ReactNode {
  const { level, layer } = props;
  const editor = useRuleEditor(level, layer);
  const ofValues = useRuleEditor(level, valueLayerOf(level.settings, layer));
  return (
    <>
      {ofValues && <ValuesSection editor={ofValues} />}
      {editor?.rule && <RuleSection key={editor.rule.uid} editor={editor} rule={editor.rule} />}
      <SetSection {...props} set={editor?.set} />
    </>
  );
}

function removeUnusedSets(session: EditorSession): void {
  const used = referencesIn(session.pack, kinds).definition;
  const unused = ruleSetsOf(session.context).filter(({ uid }) => !used.has(uid));
  const definitions = session.pack.definitions.filter(({ uid }) => !unused.some((set) => set.uid === uid));
  if (unused.length > 0) session.transact(msg('Remove unused rule sets'), (edit) => edit.update({ definitions }));
  session.notify(
    msg('{count, plural, =0 {Every rule set is in use.} one {Removed # rule set.} other {Removed # rule sets.}}', {
      count: unused.length,
    }),
  );
}

function SetSection({ layer, set, ...props }: Props & { set?: RuleSet }): ReactNode {
  const session = useSession();
  const sets = ruleSetsOf(useArt());
  const { id, settings } = props.level;
  const sources = possibleSources(settings, layer);
  const tileLayers = settings.layers.filter(({ type }) => type === 'tiles');
  const named = (layers: readonly { id: string; name: string }[]): { value: string; label: string }[] =>
    layers.map((each) => ({ value: each.id, label: shownName(each.name) }));
  const takeCopy = ({ name, data }: RuleSet): void =>
    void session.transact(msg('Copy rule set'), (edit) => {
      const copy = addRuleSet(edit, name, data);
      edit.level(id, (map: MapEdit) => updateLayer(map, layer, { rules: copy.uid }));
    });
  const buttons = (
    <>
      {set && (
        <IconButton icon={Copy} label={t('Give this layer its own copy of the rules')} onClick={() => takeCopy(set)} />
      )}
      {sets.length > 1 && (
        <IconButton icon={Trash2} label={t('Remove unused rule sets')} onClick={() => removeUnusedSets(session)} />
      )}
    </>
  );
  return (
    <Section title={t('Rule set')} actions={buttons}>
      {(sets.length > 1 || !set) && (
        <SelectField
          hint={t('Every layer with this set has the same values and rules, in any map')}
          options={sets.map(({ uid, name }) => ({ value: uid, label: name }))}
          {...optionalField(props, layer, 'rules', t('Uses'), '')}
        />
      )}
      {set && (
        <TextField
          label={t('Set name')}
          value={set.name}
          onChange={(name) =>
            name.trim() &&
            session.transact(msg('Rename rule set'), (edit) => replaceRuleSet(edit, { ...set, name: name.trim() }))
          }
        />
      )}
      {(sources.length > 0 || layer.source) && (
        <SelectField
          hint={t('With the values of another layer, one stroke draws both, such as a wall and its shadow')}
          options={[{ value: '', label: t('This layer') }, ...named(sources)]}
          {...optionalField(props, layer, 'source', t('Values from'), '')}
        />
      )}
      {(tileLayers.length > 0 || layer.avoids) && (
        <SelectField
          hint={t('No rule applies where that layer has a tile')}
          options={[{ value: '', label: t('Nothing') }, ...named(tileLayers)]}
          {...optionalField(props, layer, 'avoids', t('Avoid layer'), '')}
        />
      )}
      {!settings.grid && !layer.source && (
        <NumberField
          hint={t('Values are painted in blocks of this many cells a side, for art that is larger than the cells')}
          {...{ min: 1, max: MAX_RULE_SCALE }}
          {...optionalField(props, layer, 'scale', t('Block size'), 1)}
        />
      )}
      {layer.imported && (
        <>
          <Note>{t('Some tiles are as they were imported, until you paint near them or change a rule.')}</Note>
          <Button
            onClick={() => props.edit(msg('Solve again'), (edit) => updateLayer(edit, layer, { imported: undefined }))}
          >
            {t('Solve Again')}
          </Button>
        </>
      )}
    </Section>
  );
}
