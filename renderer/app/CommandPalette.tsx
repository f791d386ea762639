import { Command as List } from 'cmdk';
import { Dialog } from 'radix-ui';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { english, t, translate, type Localizable } from '../../shared/messages.ts';
import { searchLevels } from '../../shared/pack/level-list.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { menuLabels, type CommandLook } from '../commands/command.ts';
import { useSession } from '../session/context.ts';
import { Overlay } from '../ui/Dialog.tsx';
import { MenuRow } from '../ui/Menu.tsx';
import popups from '../ui/popups.module.css';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import styles from './CommandPalette.module.css';

const MOST_LEVELS = 20;
/** More than the list has room for. The other commands are added a moment after it opens. */
const FIRST_COMMANDS = 20;

/** With the English too, so that a command can be found without an input method, and by its name in the manual. */
function namesOf(label: Localizable): string[] {
  return [translate(label), english(label)].map(plain);
}

/** An input method may type full-width letters. */
function plain(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Finds any command or level by a few typed letters. */
export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const [query, setQuery] = useState('');
  const returnFocus = useReturnFocus();
  const most = useDeferredValue(Infinity, FIRST_COMMANDS);
  const wanted = plain(query.trim());
  const words = wanted.split(/\s+/);
  const rank = ({ label }: CommandLook): number => Number(namesOf(label).some((name) => name.startsWith(wanted)));
  const commands = session.commands.all
    .filter((command) => command.id !== 'help.commands' && session.commands.isEnabled(command))
    .filter(({ menu, label }) => {
      const text = [menuLabels[menu], label].flatMap(namesOf).join(' ');
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, most)
    .map((command) => ({ ...command, label: translate(command.label) }));
  const levels = query.trim() ? searchLevels(session.pack.levels, query, kinds).slice(0, MOST_LEVELS) : [];
  // The action waits until the focus is back where it was.
  const choose = (action: () => unknown) => (): void => {
    onClose();
    setTimeout(action, 1);
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Overlay />
      <Dialog.Content
        className={`${popups.dialog} ${styles.palette}`}
        aria-describedby={undefined}
        onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
        onCloseAutoFocus={returnFocus}
      >
        <Dialog.Title hidden>{t('Command palette')}</Dialog.Title>
        <List label={t('Command or level')} shouldFilter={false} loop>
          <List.Input placeholder={t('Type a command or a level’s name')} value={query} onValueChange={setQuery} />
          <List.List label={t('Commands and levels')}>
            {commands.map(({ id, label, icon, shortcuts, checked }) => (
              <List.Item key={id} value={id} className={popups.item} onSelect={choose(() => session.commands.run(id))}>
                <MenuRow label={label} icon={icon} shortcut={shortcuts?.[0]} checked={checked?.(session)} />
              </List.Item>
            ))}
            {levels.map(({ id, name, kind }) => (
              <List.Item
                key={id}
                value={`level ${id}`}
                className={popups.item}
                onSelect={choose(() => session.selectLevel(id))}
              >
                <MenuRow label={t('Go to {name}', { name })} icon={session.host.kindUis[kind]?.icon} />
              </List.Item>
            ))}
          </List.List>
          <List.Empty>{t('No command or level matches.')}</List.Empty>
        </List>
      </Dialog.Content>
    </Dialog.Root>
  );
}
