import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type SyntheticEvent,
} from 'react';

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

/** Runs `edit` in place of the one that was last run for the same `owner`, so that the two are one undo step. */
export type Amend = (owner: object, edit: () => void) => void;

/** Given by a host with an undo history. Without it, no field is live. */
export const AmendContext = createContext<Amend | null>(null);

/** With the wait for the recovery file, typing is safe within two seconds. */
const LIVE_DELAY_MILLISECONDS = 500;

/**
 * One period of typing. It stays bound to what was being edited when it began, even if the field has since been
 * removed.
 */
interface Typing {
  text: string;
  commit: (text: string) => void;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Holds typing back until Enter or leaving the field, so that a word is one undo step. Esc discards it. A `live` field
 * also passes it on meanwhile, so that a crash does not lose it.
 */
export function useDraft(
  value: string,
  commit: (text: string) => void,
  { live = false, enterEnds = true } = {},
): Draft {
  const hostAmend = use(AmendContext);
  const amend = live ? hostAmend : null;
  const [draft, setDraft] = useState<string | null>(null);
  const current = useRef<Typing | null>(null);
  const end = (keep: boolean): void => {
    const typing = current.current;
    current.current = null;
    setDraft(null);
    if (!typing) return;
    clearTimeout(typing.timer);
    const finish = (): void => (keep ? typing.commit(typing.text) : undefined);
    if (amend) amend(typing, finish);
    else finish();
  };
  const onUnmount = useEffectEvent(() => end(true));
  useEffect(() => () => onUnmount(), []);
  const onChange: Draft['onChange'] = ({ currentTarget: { value: text } }) => {
    // Even the value that is already shown is passed on, as the other selected levels may not have it.
    const typing = Object.assign((current.current ??= { text, commit }), { text });
    setDraft(text);
    if (!amend) {
      typing.commit = commit;
      return;
    }
    typing.timer ??= setTimeout(() => {
      typing.timer = undefined;
      amend(typing, () => typing.commit(typing.text));
    }, LIVE_DELAY_MILLISECONDS);
  };
  return {
    value: draft ?? value,
    'data-drafting': draft !== null,
    onChange,
    onInput: onChange,
    onBlur: () => end(true),
    onKeyDown(event) {
      const { key, currentTarget, nativeEvent } = event;
      if (nativeEvent.isComposing) return;
      const hasLines = currentTarget instanceof HTMLTextAreaElement;
      const entered = key === 'Enter' && enterEnds && !(hasLines && event.shiftKey);
      if (!entered && key !== 'Escape') return;
      if (entered && hasLines) event.preventDefault();
      end(entered);
      // Returns the keyboard focus, so that tool shortcuts work again.
      if (!currentTarget.closest('[role=dialog]')) currentTarget.blur();
    },
  };
}
