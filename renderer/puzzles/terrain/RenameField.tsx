import { useEffect, useRef, type ReactNode } from 'react';
import { NameField } from '../../ui/NameField.tsx';
import styles from './terrain.module.css';

interface RenameFieldProps {
  label: string;
  name: string;
  onChange: (name: string) => void;
  onEnd: () => void;
}

/** Takes the place of a row's name while that is typed. */
export function RenameField({ label, name, onChange, onEnd }: RenameFieldProps): ReactNode {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // A menu that asked for this gives the focus back as it closes.
    const timer = setTimeout(() => box.current?.querySelector('input')?.select());
    return () => clearTimeout(timer);
  }, []);
  return (
    <span
      ref={box}
      className={styles.rename}
      onBlur={onEnd}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && onEnd()}
    >
      <NameField bare label={label} value={name} onChange={(next) => next.trim() && onChange(next.trim())} />
    </span>
  );
}
