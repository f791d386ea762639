/* eslint-disable lingui/no-unlocalized-strings -- the names of keys are ids here */
import type { Platform } from '../ui/platform.ts';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What a text field can do by itself. */
export type TextAction = 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll';

const ASCII_SYMBOL = /^[!-/:-@[-`{-~]$/;
const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

/** What these keys give on a US keyboard. */
const usSymbols: Partial<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** A key press as the command table writes it. */
export function shortcutOf(press: KeyPress, platform: Platform): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  const name = keyName(press);
  const isSymbol = ASCII_SYMBOL.test(name);
  // Some layouts type a symbol with AltGr, which Windows reports as Ctrl+Alt, or with Option on a Mac.
  const altTypedIt = isSymbol && altKey && (platform === 'mac' || ctrlKey);
  const [main, other] =
    platform === 'mac' ? [metaKey, ctrlKey && 'Control'] : [ctrlKey && !altTypedIt, metaKey && 'Meta'];
  // Shift does not count where it was needed to type the symbol or the digit.
  return [
    other,
    main && 'Ctrl',
    altKey && !altTypedIt && 'Alt',
    shiftKey && !isSymbol && !/^\d$/.test(press.key) && 'Shift',
    name,
  ]
    .filter(Boolean)
    .join('+');
}

/** Keys are identified by what they type. The digit row and non-Latin letters are identified by their position. */
function keyName({ key, code, shiftKey, altKey }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  // A French keyboard has its digits on Shift, and a German one has = and / there.
  const isTypedSymbol = ASCII_SYMBOL.test(key) && (shiftKey || altKey || key === '-');
  if (digit && !(isTypedSymbol && '=+-/[]'.includes(key))) return digit;
  if (NON_LATIN_LETTER.test(key)) return /^Key(.)$/.exec(code)?.[1] ?? usSymbols[code] ?? key;
  return key === ' ' ? 'Space' : key.replace(/^Arrow/, '');
}

/** Whether the focus is on a control that takes typed keys. */
export function isTyping(): boolean {
  return (
    document.activeElement?.matches('textarea, input:not([type=range], [type=color], [type=checkbox], [type=radio])') ??
    false
  );
}

/** The text field that has the focus, if there is one. */
export interface FocusedField {
  /** Whether the field handles this action itself. If it has no typing to undo, undo goes to the pack. */
  takes(action: TextAction): boolean;
  /** A field passes on its text only when it loses the focus. This makes it do so now. */
  commit(): void;
}

export const focusedField: FocusedField = {
  takes(action) {
    const settled = document.activeElement?.matches('[data-drafting=false]');
    return isTyping() && !(settled && (action === 'undo' || action === 'redo'));
  },
  commit() {
    // Unlike blur(), this leaves the caret in place and works in a window that is not focused.
    if (isTyping()) document.activeElement?.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
  },
};
