import { Check, Star, Timer, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { Button, type ButtonProps } from '../ui/Button.tsx';
import { TilePicture } from '../ui/Picture.tsx';
import styles from './Hud.module.css';
import { tileOf, type SpriteArt } from './stage/sprite-image.ts';

export interface PlayLayoutProps {
  /** Counters, above the board, or beside it on a low screen. */
  hud?: ReactNode;
  /** A panel beside the board, or below it on a narrow screen. */
  side?: ReactNode;
  /** News that must not be missed, over the top of the board. */
  banner?: ReactNode;
  children: ReactNode;
}

export function PlayLayout({ hud, side, banner, children }: PlayLayoutProps): ReactNode {
  return (
    <div className={styles.layout}>
      {hud && <div className={styles.hud}>{hud}</div>}
      <div className={styles.body}>
        {children}
        {banner && (
          <div className={styles.banner} role="alert">
            {banner}
          </div>
        )}
        {side && <div className={styles.side}>{side}</div>}
      </div>
    </div>
  );
}

export interface CounterProps {
  label: string;
  value: ReactNode;
  icon?: LucideIcon;
  art?: SpriteArt;
  /** Highlights a counter that is running out. */
  urgent?: boolean;
  /** Stands out from its neighbours, as the clock of the side to move does. */
  active?: boolean;
}

export function Counter({ label, value, icon: Icon, art, urgent, active }: CounterProps): ReactNode {
  return (
    <div className={styles.counter} role="group" aria-label={label} data-urgent={urgent} data-active={active}>
      {art && <TilePicture tile={tileOf(art)} size={30} />}
      {Icon && <Icon size={20} />}
      <span>
        <small>{label}</small>
        <strong>{typeof value === 'number' ? t('{value, number}', { value }) : value}</strong>
      </span>
    </div>
  );
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export interface ClockProps {
  label?: string;
  /** Used so far. */
  seconds: number;
  /** With a limit it counts down. */
  limit?: number;
  active?: boolean;
}

const LAST_SECONDS = 10;

export function Clock({ label = t('Time'), seconds, limit, active }: ClockProps): ReactNode {
  const left = limit && Number.isFinite(limit) ? Math.max(0, limit - seconds) : null;
  const urgent = left !== null && left <= LAST_SECONDS;
  return <Counter label={label} icon={Timer} value={formatTime(left ?? seconds)} urgent={urgent} active={active} />;
}

export interface GoalProps extends Pick<CounterProps, 'label' | 'icon' | 'art'> {
  done: number;
  total: number;
}

export function Goal({ done, total, ...counter }: GoalProps): ReactNode {
  const value = (
    <>
      {t('{done, number}/{total, number}', { done: Math.min(done, total), total })}
      {done >= total && <Check className={styles.met} strokeWidth={3} role="img" aria-label={t('done')} />}
    </>
  );
  return <Counter {...counter} value={value} />;
}

export function Stars({ earned, size = 18 }: { earned: number; size?: number }): ReactNode {
  return (
    <span className={styles.stars} role="img" aria-label={t('{earned} of 3 stars', { earned })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} size={size} data-earned={star <= earned} />
      ))}
    </span>
  );
}

export interface HudButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  /** Makes it a toggle. */
  pressed?: boolean;
}

/** A button as tall as the counters beside it. Clicking it leaves the keyboard focus on the board. */
export function HudButton({ label, pressed, ...button }: HudButtonProps): ReactNode {
  return (
    <span className={styles.action} onMouseDown={(event) => event.preventDefault()}>
      <Button aria-pressed={pressed} tooltip={label} {...button}>
        {label}
      </Button>
    </span>
  );
}
