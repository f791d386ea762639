import { Check, type LucideIcon } from 'lucide-react';
import { ContextMenu as RadixContext, DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './popups.module.css';
import { Shortcut } from './Shortcut.tsx';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  shortcut?: string;
  disabled?: boolean;
  checked?: boolean;
  onSelect: () => void;
}

export interface MenuProps {
  /** Called when the menu opens. */
  items: () => readonly (MenuItem | 'separator')[];
  /** What opens it. */
  children: ReactElement;
}

/** `onClosed` places the focus, which otherwise returns to what opened the menu. */
export function Menu({ items, onClosed, children }: MenuProps & { onClosed?: () => void }): ReactNode {
  const placeFocus = (event: Event): void => {
    if (!onClosed) return;
    event.preventDefault();
    onClosed();
  };
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={styles.menu}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={placeFocus}
        >
          <Items items={items} parts={DropdownMenu} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function ContextMenu({ items, children }: MenuProps): ReactNode {
  return (
    <RadixContext.Root modal={false}>
      <RadixContext.Trigger asChild>{children}</RadixContext.Trigger>
      <RadixContext.Portal>
        <RadixContext.Content className={styles.menu} collisionPadding={8}>
          <Items items={items} parts={RadixContext} />
        </RadixContext.Content>
      </RadixContext.Portal>
    </RadixContext.Root>
  );
}

function Items({
  items,
  parts,
}: Pick<MenuProps, 'items'> & { parts: typeof DropdownMenu | typeof RadixContext }): ReactNode {
  return items().map((item, index) => {
    if (item === 'separator') return <parts.Separator key={index} className={styles.separator} />;
    return (
      <parts.Item key={index} className={styles.item} disabled={item.disabled} onSelect={item.onSelect}>
        <MenuRow {...item} />
      </parts.Item>
    );
  });
}

export function MenuRow({ label, icon, shortcut, checked }: Omit<MenuItem, 'onSelect'>): ReactNode {
  const Icon = checked ? Check : icon;
  return (
    <>
      <span className={styles.itemIcon}>{Icon && <Icon />}</span>
      <span className={styles.itemLabel}>{label}</span>
      {shortcut && <Shortcut keys={shortcut} />}
    </>
  );
}
