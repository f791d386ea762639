import { useEffect, useRef, useState, type KeyboardEvent, type SyntheticEvent } from 'react';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

export interface Draft {
  value: string;
  /** It holds typing that has not been passed on. */
  'data-drafting': boolean;
  onChange: (event: SyntheticEvent<TextControl>) => void;
  /** Typing a value over itself raises no change event. */
  onInput: Draft['onChange'];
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
  const onChange: Draft['onChange'] = ({ currentTarget: { value: text } }) => {
    // Even the value that is shown, which may be news to the other selected levels.
    pending.current = () => commit(text);
    setDraft(text);
  };
  return {
    value: draft ?? value,
    'data-drafting': draft !== null,
    onChange,
    onInput: onChange,
    onBlur: () => end(true),
    onKeyDown({ key, currentTarget, nativeEvent }) {
      if (nativeEvent.isComposing) return;
      const entered = key === 'Enter' && currentTarget instanceof HTMLInputElement;
      if (!entered && key !== 'Escape') return;
      end(entered);
      // The keys go back to the tools.
      if (!currentTarget.closest('[role=dialog]')) currentTarget.blur();
    },
  };
}
