import {
  ArrowDown,
  ArrowUp,
  ChevronDown,
  ChevronRight,
  Copy,
  Eye,
  EyeOff,
  FolderPlus,
  Plus,
  Trash2,
} from 'lucide-react';
import { useEffect, useRef, useState, type DragEvent, type ReactNode } from 'react';
import type { Rule, RuleGroup } from '../../../../shared/autotile/rules/model.ts';
import { sheetTile } from '../../../../shared/autotile/sheet-tiles.ts';
import type { Sheet } from '../../../../shared/autotile/sheet.ts';
import { tileRef } from '../../../../shared/autotile/tile-ref.ts';
import { dropped, newRule, renewed, stepped, withRules } from '../../../../shared/map/editing/rule-sets.ts';
import type { RuleLayer } from '../../../../shared/map/layers.ts';
import type { MapSettings } from '../../../../shared/map/settings.ts';
import { msg, t } from '../../../../shared/messages.ts';
import { useSession } from '../../../session/context.ts';
import type { LevelProps } from '../../../session/kind-ui.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Spacer } from '../../../ui/layout.tsx';
import { ContextMenu, type MenuItem } from '../../../ui/Menu.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import rows from '../terrain.module.css';
import { optionField } from './option-field.ts';
import { PatternPicture } from './PatternGrid.tsx';
import { ruleViewOf, useRuleView, type RuleEditor } from './rule-editor.ts';
import styles from './rules.module.css';

const RULE_DRAG = 'application/x-tilewright-rule';
const MOVE = msg('Move rule');

interface RuleListProps extends LevelProps<MapSettings> {
  editor: RuleEditor;
  layer: RuleLayer;
  sheet?: Sheet;
}

/** It goes first in its group, where no other rule can take its cells. */
export function addRule({ change, choose, group, values, rule }: RuleEditor): void {
  change(msg('Add rule'), ({ groups }, edit) => {
    const middle = rule?.pattern.find(({ x, y }) => x === 0 && y === 0);
    const added = newRule(edit, middle?.value ?? values.at(0)?.value);
    choose(added.uid);
    if (!group) return { groups: [{ uid: edit.newUid(), name: t('Rules'), rules: [added] }] };
    return {
      groups: groups.map((each) => (each.uid === group.uid ? { ...each, rules: [added, ...each.rules] } : each)),
    };
  });
}

function addGroup({ change, choose }: RuleEditor): void {
  change(msg('Add group'), ({ groups }, edit) => {
    const uid = edit.newUid();
    choose(uid);
    return { groups: [{ uid, name: t('Group {number}', { number: groups.length + 1 }), rules: [] }, ...groups] };
  });
}

function actionsOn(
  { change, choose, set }: RuleEditor,
  item: Rule | RuleGroup,
): Required<Pick<MenuItem, 'label' | 'icon' | 'onSelect'>>[] {
  const { uid } = item;
  const isGroup = 'rules' in item;
  const step = (by: 1 | -1) => () => change(MOVE, ({ groups }) => ({ groups: stepped(groups, uid, by) }));
  const duplicate = (): void =>
    change(isGroup ? msg('Duplicate group') : msg('Duplicate rule'), ({ groups }, edit) => {
      if ('rules' in item) {
        const copy = { ...item, uid: edit.newUid(), rules: item.rules.map((rule) => renewed(edit, rule)) };
        choose(copy.uid);
        return { groups: groups.flatMap((each) => (each.uid === uid ? [copy, each] : each)) };
      }
      const copy = renewed(edit, item);
      choose(copy.uid);
      return { groups: withRules(groups, uid, copy, item) };
    });
  const remove = (): void => {
    const peers: readonly { uid: string }[] = isGroup ? set.data.groups : set.data.groups.flatMap(({ rules }) => rules);
    const next = peers.at(peers.indexOf(item) + 1) ?? peers.at(-2);
    if (next) choose(next.uid);
    change(isGroup ? msg('Delete group') : msg('Delete rule'), ({ groups }) => ({
      groups: withRules(groups, uid).filter((each) => each.uid !== uid),
    }));
  };
  return [
    { label: t('Move Up'), icon: ArrowUp, onSelect: step(-1) },
    { label: t('Move Down'), icon: ArrowDown, onSelect: step(1) },
    { label: isGroup ? t('Duplicate Group') : t('Duplicate Rule'), icon: Copy, onSelect: duplicate },
    { label: isGroup ? t('Delete Group') : t('Delete Rule'), icon: Trash2, onSelect: remove },
  ];
}

export function RuleList({ editor, layer, sheet, ...props }: RuleListProps): ReactNode {
  const view = ruleViewOf(useSession());
  const folded = useRuleView((state) => state.folded);
  const chosen = editor.rule ?? editor.group;
  const { groups } = editor.set.data;
  const numbers = new Map(groups.flatMap(({ rules }) => rules).map(({ uid }, index) => [uid, index + 1]));
  return (
    <div className={styles.listPane}>
      <div className={styles.bar}>
        <IconButton icon={Plus} label={t('Add Rule')} side="top" onClick={() => addRule(editor)} />
        <IconButton icon={FolderPlus} label={t('Add Group')} side="top" onClick={() => addGroup(editor)} />
        <Spacer />
        {chosen &&
          actionsOn(editor, chosen).map(({ onSelect, ...button }, index) => (
            <IconButton key={index} {...button} side="top" onClick={onSelect} />
          ))}
      </div>
      <ul className={styles.list} aria-label={t('Rules')}>
        {groups.flatMap((group) => {
          const option = group.optional && !group.off ? optionField(props, layer, group) : undefined;
          const isOn = option ? option.value : !group.off;
          const toggle = (): void =>
            option
              ? option.onChange(!isOn)
              : editor.changeGroup(msg('Switch group'), group, { off: isOn || undefined });
          const isOpen = !folded.includes(group.uid) || (editor.group === group && editor.rule !== undefined);
          const fold = (): void => {
            if (isOpen && editor.group === group) editor.choose(group.uid);
            const others = folded.filter((uid) => uid !== group.uid);
            view.set({ folded: isOpen ? [...others, group.uid] : others });
          };
          const chevron = (
            <button
              type="button"
              className={rows.fold}
              aria-label={t('Rules in {name}', { name: group.name })}
              aria-expanded={isOpen}
              onClick={fold}
            >
              {isOpen ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
            </button>
          );
          const header = (
            <ItemRow
              key={group.uid}
              before={chevron}
              {...{ editor, isOn }}
              item={group}
              name={group.name}
              onToggle={toggle}
            >
              <span>{group.name}</span>
              {group.optional && <small>{t('optional')}</small>}
            </ItemRow>
          );
          const members = (isOpen ? group.rules : []).map((rule) => (
            <ItemRow
              key={rule.uid}
              editor={editor}
              item={rule}
              name={t('Rule {number}', { number: numbers.get(rule.uid) ?? 0 })}
              isOn={!rule.off}
              isIdle={!isOn}
              onToggle={() => editor.changeRule(msg('Switch rule'), rule, { off: !rule.off || undefined })}
            >
              <PatternPicture rule={rule} values={editor.values} />
              {sheet && <FirstTile rule={rule} sheet={sheet} />}
              <span>
                <small>{summaryOf(rule)}</small>
              </span>
            </ItemRow>
          ));
          return [header, ...members];
        })}
      </ul>
    </div>
  );
}

function FirstTile({ rule, sheet }: { rule: Rule; sheet: Sheet }): ReactNode {
  const slot = rule.choices.at(0)?.tiles[0];
  return slot && <TilePicture tile={sheetTile(sheet, tileRef(slot.column, slot.row))} size={24} />;
}

function summaryOf({ choices, pivot, chance = 1, noise, every, flipX, flipY }: Rule): string {
  const notes = [
    choices.length === 0 && t('no tile yet'),
    choices.length > 1 && t('1 of {count}', { count: choices.length }),
    pivot && t('stamp'),
    chance < 1 && t('{share, number, percent}', { share: chance }),
    noise && t('patches'),
    every && t('spaced'),
    (flipX ?? flipY) && t('mirrored'),
  ];
  return notes.filter(Boolean).join(' · ');
}

interface ItemRowProps {
  editor: RuleEditor;
  item: Rule | RuleGroup;
  name: string;
  isOn: boolean;
  /** Its group is off. */
  isIdle?: boolean;
  before?: ReactNode;
  onToggle: () => void;
  children: ReactNode;
}

function ItemRow({ editor, item, name, isOn, isIdle, before, onToggle, children }: ItemRowProps): ReactNode {
  const isChosen = item === (editor.rule ?? editor.group);
  const row = useRef<HTMLLIElement>(null);
  const [isTarget, setTarget] = useState(false);
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);
  const drag = {
    draggable: true,
    onDragStart: (event: DragEvent) => event.dataTransfer.setData(RULE_DRAG, item.uid),
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes(RULE_DRAG)) return;
      event.preventDefault();
      setTarget(true);
    },
    onDragLeave: () => setTarget(false),
    onDrop({ dataTransfer }: DragEvent) {
      setTarget(false);
      editor.change(MOVE, ({ groups }) => ({ groups: dropped(groups, dataTransfer.getData(RULE_DRAG), item.uid) }));
    },
  };
  return (
    <ContextMenu items={() => actionsOn(editor, item)}>
      <li
        ref={row}
        className={rows.row}
        data-group={'rules' in item}
        data-active={isChosen}
        data-target={isTarget}
        data-hidden={!isOn || isIdle}
        {...drag}
      >
        {before}
        <button
          type="button"
          className={rows.name}
          aria-label={'rules' in item ? t('Group {name}', { name }) : name}
          aria-pressed={isChosen}
          title={t('Rules are tried from the top. Drag to reorder.')}
          onClick={() => editor.choose(item.uid)}
        >
          {children}
        </button>
        <IconButton
          icon={isOn ? Eye : EyeOff}
          label={isOn ? t('Turn off {name}', { name }) : t('Turn on {name}', { name })}
          data-quiet={isOn}
          onClick={onToggle}
        />
      </li>
    </ContextMenu>
  );
}
