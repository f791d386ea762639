import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { Button } from '../ui/Button.tsx';
import type { ArtProblem } from './art-problems.ts';
import styles from './ArtProblems.module.css';

export function ArtProblems({ problems }: { problems: readonly ArtProblem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul aria-label={t('Problems with art')}>
      {problems.map(({ message, fixes }, index) => (
        <li key={index} className={styles.problem}>
          <ImageOff />
          <span>{message}</span>
          {fixes.map(({ label, run }, fix) => (
            <Button key={fix} onClick={() => void run()}>
              {label}
            </Button>
          ))}
        </li>
      ))}
    </ul>
  );
}
