import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { Tooltip, type TooltipProps } from './Tooltip.tsx';

type NativeProps = Omit<ComponentProps<'button'>, 'className'>;

export interface ButtonProps extends NativeProps {
  variant?: 'primary' | 'plain' | 'ghost';
  icon?: LucideIcon;
  tooltip?: string;
  shortcut?: string;
}

export function Button({
  variant = 'plain',
  icon: Icon,
  tooltip,
  shortcut,
  children,
  ...native
}: ButtonProps): ReactNode {
  const button = (
    <button type="button" className={styles.button} data-variant={variant} {...native}>
      {Icon && <Icon />}
      {children}
    </button>
  );
  if (!tooltip) return button;
  return (
    <Tooltip label={tooltip} shortcut={shortcut}>
      {button}
    </Tooltip>
  );
}

export interface IconButtonProps extends Omit<NativeProps, 'children'>, Omit<TooltipProps, 'children'> {
  icon: LucideIcon;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function IconButton({
  icon: Icon,
  label,
  detail,
  shortcut,
  side,
  pressed,
  ...native
}: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label} detail={detail} shortcut={shortcut} side={side}>
      <button type="button" className={styles.icon} aria-label={label} aria-pressed={pressed} {...native}>
        <Icon />
      </button>
    </Tooltip>
  );
}
