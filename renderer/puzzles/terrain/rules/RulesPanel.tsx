import { ListChecks, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { findSheet } from '../../../../shared/autotile/sheet-tiles.ts';
import type { RuleGroup } from '../../../../shared/autotile/rules/model.ts';
import type { RuleLayer } from '../../../../shared/map/layers.ts';
import type { MapSettings } from '../../../../shared/map/settings.ts';
import { msg, t } from '../../../../shared/messages.ts';
import { useArt } from '../../../art/store.ts';
import type { LevelProps } from '../../../session/kind-ui.ts';
import { Button } from '../../../ui/Button.tsx';
import { SwitchField, TextField } from '../../../ui/fields.tsx';
import { Empty, Row } from '../../../ui/layout.tsx';
import { optionField } from './option-field.ts';
import { PatternGrid } from './PatternGrid.tsx';
import { useRuleEditor, type RuleEditor } from './rule-editor.ts';
import { addRule, RuleList } from './RuleList.tsx';
import styles from './rules.module.css';
import { RuleTiles } from './RuleTiles.tsx';

type Props = LevelProps<MapSettings> & { layer: RuleLayer };

/** In the dock, under the map that it changes: the rules, where the chosen one applies, and what it places. */
export function RulesPanel(props: Props): ReactNode {
  const editor = useRuleEditor(props.level, props.layer);
  const sheet = findSheet(useArt().tilesets, props.layer.tileset);
  if (!editor) {
    return (
      <Empty icon={ListChecks} title={t('The rule set is not in the pack')}>
        {t('Choose another under Rule set in the inspector.')}
      </Empty>
    );
  }
  const { rule, group } = editor;
  const add = (
    <Button icon={Plus} onClick={() => addRule(editor)}>
      {t('Add a rule')}
    </Button>
  );
  return (
    <div className={styles.panel}>
      <RuleList {...props} editor={editor} sheet={sheet} />
      {rule ? (
        <>
          <PatternGrid key={rule.uid} editor={editor} rule={rule} />
          <RuleTiles editor={editor} rule={rule} sheet={sheet} />
        </>
      ) : (
        <div className={styles.groupPane}>
          {group ? (
            <div key={group.uid} className={styles.groupFields}>
              <GroupFields {...props} editor={editor} group={group} />
              <Row>{add}</Row>
            </div>
          ) : (
            <Empty icon={ListChecks} title={t('No rules yet')} action={add}>
              {t('The layer shows the colours of its values. A rule places tiles wherever its pattern is found.')}
            </Empty>
          )}
        </div>
      )}
    </div>
  );
}

function GroupFields({ editor, group, layer, ...props }: Props & { editor: RuleEditor; group: RuleGroup }): ReactNode {
  return (
    <>
      <TextField
        label={t('Group name')}
        value={group.name}
        onChange={(name) => name.trim() && editor.changeGroup(msg('Rename group'), group, { name: name.trim() })}
      />
      <SwitchField
        label={t('Optional')}
        hint={t('It applies only in the maps that turn it on, as snow or moss might')}
        value={group.optional ?? false}
        onChange={(on) => editor.changeGroup(msg('Change group'), group, { optional: on || undefined })}
      />
      {group.optional && <SwitchField {...optionField(props, layer, group)} />}
    </>
  );
}
