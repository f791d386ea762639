import type { CSSProperties, ReactNode } from 'react';
import { hash } from '../../shared/random.ts';
import styles from './Confetti.module.css';

const SCRAPS = 44;

const scraps = Array.from({ length: SCRAPS }, (_, scrap) => {
  const randomShare = (roll: number): number => hash(scrap, roll) / 2 ** 32;
  return {
    '--across': `${Math.round(900 * randomShare(1) - 450)}px`,
    '--rise': `${Math.round(-60 - 220 * randomShare(2))}px`,
    '--turns': `${(6 * randomShare(3) - 3).toFixed(1)}turn`,
    '--hue': Math.round(360 * randomShare(4)),
    '--time': `${Math.round(1300 + 900 * randomShare(5))}ms`,
  } as CSSProperties;
});

/** One burst from the middle of its parent. */
export function Confetti(): ReactNode {
  return (
    <div className={styles.confetti} aria-hidden>
      {scraps.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
