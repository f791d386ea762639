import { useEffect, useRef, useState, type ChangeEvent, type KeyboardEvent } from 'react';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

export interface Draft {
  value: string;
  onChange: (event: ChangeEvent<TextControl>) => void;
  onBlur: () => void;
  onKeyDown: (event: KeyboardEvent<TextControl>) => void;
}

/** Holds typing back until Enter or leaving the field, so that a word is one undo step. Esc discards it. */
export function useDraft(value: string, commit: (text: string) => void): Draft {
  const [draft, setDraft] = useState<string | null>(null);
  // Bound when typed, so that the text goes to what was being edited even if the field has since been unmounted.
  const pending = useRef<(() => void) | null>(null);
  const end = (keep: boolean): void => {
    const finish = pending.current;
    pending.current = null;
    setDraft(null);
    if (keep) finish?.();
  };
  useEffect(() => () => pending.current?.(), []);
  return {
    value: draft ?? value,
    onChange({ target: { value: text } }) {
      pending.current = text === value ? null : () => commit(text);
      setDraft(text);
    },
    onBlur: () => end(true),
    onKeyDown({ key, currentTarget, nativeEvent }) {
      if (nativeEvent.isComposing) return;
      if (key === 'Enter' && currentTarget instanceof HTMLInputElement) end(true);
      if (key === 'Escape') {
        end(false);
        currentTarget.blur();
      }
    },
  };
}
