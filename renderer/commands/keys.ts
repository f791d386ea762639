import { isMac } from '../ui/Shortcut.tsx';

const punctuation: Partial<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Equal: '=',
  Minus: '-',
  Slash: '/',
  NumpadAdd: '=',
};

/** A key press as the command table writes it. On a layout without Latin letters, keys count by their place. */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const byPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? punctuation[code];
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : (byPlace ?? key.replace(/^Arrow/, ''));
  return [(isMac ? metaKey : ctrlKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}

/** Whether the focus is on a control that takes typed keys. */
export function isTyping(): boolean {
  return (
    document.activeElement?.matches('textarea, input:not([type=range], [type=color], [type=checkbox], [type=radio])') ??
    false
  );
}
