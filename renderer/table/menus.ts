import { ClipboardPaste, Copy, Eraser, Funnel, Pencil } from 'lucide-react';
import { msg, t, translate, type Message } from '../../shared/messages.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { shownIn } from '../../shared/planning/table/column.ts';
import { firstOfEachGame } from '../../shared/planning/table/games.ts';
import { groupsIn } from '../../shared/planning/table/level-columns.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import { excerpt } from '../../shared/typed-values.ts';
import { levelListOf } from '../levels/list-state.ts';
import { variantMenu } from '../levels/variant-commands.tsx';
import { commandItems } from '../session/controls.tsx';
import type { EditorSession } from '../session/session.ts';
import type { MenuItem } from '../ui/Menu.tsx';
import { clearSelection } from './editing.ts';
import { FIXED_COLUMNS } from './geometry.ts';
import { selectionOf } from './selection.ts';
import { columnChoicesOf, tableOf, unfiltered, type Trouble } from './store.ts';
import { tableRows } from './view.ts';

type Items = (MenuItem | 'separator')[];

/** More can be found by searching. */
const MOST_GROUPS = 40;

const troubleLabels: Record<Trouble, Message> = {
  offTarget: msg('Off target'),
  spike: msg('Spikes'),
  broken: msg('Cannot be won'),
  unanalysed: msg('Not analysed'),
};

export function showAllRows(session: EditorSession): void {
  tableOf(session).set(unfiltered);
  levelListOf(session).set({ query: '' });
}

/** Shows only the rows with this text in a column, or stops doing so. */
function onlyItem(session: EditorSession, column: string, text: string): MenuItem {
  const table = tableOf(session);
  const { [column]: present, ...others } = table.state.only;
  const checked = present === text;
  return {
    label: text,
    checked,
    onSelect: () => table.set({ only: checked ? others : { ...others, [column]: text } }),
  };
}

export function filterMenu(session: EditorSession): Items {
  const { pack } = session;
  const table = tableOf(session);
  const { trouble, hidesVariants } = table.state;
  const games = [...firstOfEachGame(pack.levels, pack).values()].map((level) => identityOf(level, pack).label);
  const variants = {
    label: t('Hide variants'),
    checked: hidesVariants,
    onSelect: () => table.set({ hidesVariants: !hidesVariants }),
  };
  const sections: MenuItem[][] = [
    [{ label: t('Show all levels'), onSelect: () => showAllRows(session) }],
    (Object.keys(troubleLabels) as Trouble[]).map((each) => ({
      label: translate(troubleLabels[each]),
      checked: each === trouble,
      onSelect: () => table.set({ trouble: each === trouble ? null : each }),
    })),
    levelsInOrder(pack.levels) === pack.levels ? [] : [variants],
    games.length > 1 ? games.map((label) => onlyItem(session, 'kind', translate(label))) : [],
    groupsIn(pack.levels)
      .slice(0, MOST_GROUPS)
      .map((group) => onlyItem(session, 'group', group)),
  ];
  return sections.flatMap((items, index): Items => (index > 0 && items.length > 0 ? ['separator', ...items] : items));
}

export function columnMenu(session: EditorSession): Items {
  const choices = columnChoicesOf(session);
  const { hidden } = choices.state;
  return [
    { label: t('Reset columns'), onSelect: () => choices.set({ hidden: [], widths: {} }) },
    'separator',
    ...tableRows(session)
      .offered.slice(FIXED_COLUMNS)
      .map(({ name, label }) => ({
        label: translate(label),
        checked: !hidden.includes(name),
        onSelect: () =>
          choices.set({ hidden: hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name] }),
      })),
  ];
}

export function cellMenu(session: EditorSession): Items {
  const { rows, columns, source } = tableRows(session);
  const { active } = selectionOf(session);
  const [level, column] = [rows[active.row], columns[active.column]];
  if (!level) return commandItems(session, ['level.new']);
  const text = translate(shownIn(column, level, source));
  // The clipboard's events go to the field that has the focus, which is the table's again once the menu has closed.
  const natively = (action: 'copy' | 'paste') => () =>
    void setTimeout(() => void session.desktop.editNatively(action), 50);
  return [
    { label: t('Edit the level'), icon: Pencil, onSelect: () => session.showView('edit') },
    ...commandItems(session, ['play.start', '-']),
    { label: t('Copy'), icon: Copy, shortcut: 'Ctrl+C', onSelect: natively('copy') },
    { label: t('Paste'), icon: ClipboardPaste, shortcut: 'Ctrl+V', onSelect: natively('paste') },
    ...commandItems(session, ['table.fillDown']),
    { label: t('Clear cells'), icon: Eraser, shortcut: 'Delete', onSelect: () => clearSelection(session) },
    {
      ...onlyItem(session, column.name, text),
      label: text ? t('Only rows with “{text}”', { text: excerpt(text) }) : t('Only rows where this is empty'),
      icon: Funnel,
    },
    ...commandItems(session, ['-', ...variantMenu(session), 'levels.group', '-', 'level.delete']),
  ];
}
