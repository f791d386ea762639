import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './popups.module.css';
import { Shortcut } from './Shortcut.tsx';

export interface TooltipProps {
  label: string;
  /** Follows the label. A text gets a colon before it. An element may show nothing, so it adds its own. */
  detail?: ReactNode;
  shortcut?: string;
  side?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactElement;
}

export function Tooltip({ label, detail, shortcut, side = 'bottom', children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      {/* A dialog that focuses its first control should not open with a tooltip that swallows the first Esc. */}
      <Radix.Trigger
        asChild
        onFocus={(event) =>
          event.relatedTarget?.closest('[role=dialog]') !== event.target.closest('[role=dialog]') &&
          event.preventDefault()
        }
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.tooltip} side={side} sideOffset={6} collisionPadding={8}>
          {label}
          {typeof detail === 'string' ? detail && `: ${detail}` : detail}
          {shortcut && <Shortcut keys={shortcut} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
