import { isMac } from '../ui/Shortcut.tsx';
import type { Command } from './command.ts';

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

/** Whether the focused control does this itself. A field with no typing of its own to take back leaves undo to the pack. */
export function textTakes({ inText }: Pick<Command, 'inText'>): boolean {
  const settled = document.activeElement?.matches('[data-drafting=false]');
  return inText !== undefined && isTyping() && !(settled && (inText === 'undo' || inText === 'redo'));
}

/** A field holds its text back until it is left. This makes it pass the text on. */
export function commitTyping(): void {
  // Unlike blur(), this leaves the caret in place and works in a window that is not focused.
  if (isTyping()) document.activeElement?.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
}
