import { expect, test } from 'vitest';
import { commandForShortcut, retarget } from './command.ts';
import { shortcutOf } from './keys.ts';

const press = (key, code, ...held) => ({ key, code, ...Object.fromEntries(held.map((name) => [`${name}Key`, true])) });

test.each([
  ['US Ctrl+Shift+S', 'other', press('S', 'KeyS', 'ctrl', 'shift'), 'Ctrl+Shift+S'],
  ['Caps Lock', 'other', press('B', 'KeyB'), 'B'],
  ['US Ctrl+plus', 'other', press('+', 'Equal', 'ctrl', 'shift'), 'Ctrl++'],
  ['the keypad’s minus', 'other', press('-', 'NumpadSubtract'), '-'],
  ['an arrow', 'other', press('ArrowUp', 'ArrowUp', 'alt'), 'Alt+Up'],
  ['the Windows key', 'other', press('e', 'KeyE', 'meta'), 'Meta+E'],
  ['German Ctrl+minus', 'other', press('-', 'Slash', 'ctrl'), 'Ctrl+-'],
  ['German Ctrl+slash', 'other', press('/', 'Digit7', 'ctrl', 'shift'), 'Ctrl+/'],
  ['German Z', 'other', press('z', 'KeyY', 'ctrl'), 'Ctrl+Z'],
  ['German ü', 'other', press('ü', 'BracketLeft'), 'ü'],
  ['German [ with AltGr on Windows', 'other', press('[', 'Digit8', 'ctrl', 'alt'), '['],
  ['Polish ż with AltGr on Windows', 'other', press('ż', 'KeyZ', 'ctrl', 'alt'), 'Ctrl+Alt+ż'],
  ['Dvorak Ctrl+apostrophe', 'other', press("'", 'KeyQ', 'ctrl'), "Ctrl+'"],
  ['Dvorak [', 'other', press('[', 'Minus'), '['],
  ['French digit row', 'other', press('&', 'Digit1'), '1'],
  ['French digit row with Shift', 'other', press('6', 'Digit6', 'shift'), '6'],
  ['French Ctrl+0', 'other', press('à', 'Digit0', 'ctrl'), 'Ctrl+0'],
  ['Russian Ctrl+Z', 'other', press('я', 'KeyZ', 'ctrl'), 'Ctrl+Z'],
  ['Russian [', 'other', press('х', 'BracketLeft'), '['],
  ['Command+Z', 'mac', press('z', 'KeyZ', 'meta'), 'Ctrl+Z'],
  ['Control+Z', 'mac', press('z', 'KeyZ', 'ctrl'), 'Control+Z'],
  ['Option+1', 'mac', press('¡', 'Digit1', 'alt'), 'Alt+1'],
  ['British Option+3', 'mac', press('#', 'Digit3', 'alt'), 'Alt+3'],
  ['German [ with Option', 'mac', press('[', 'Digit5', 'alt'), '['],
])('%s (%s)', (_name, platform, event, shortcut) => {
  expect(shortcutOf(event, platform)).toBe(shortcut);
});

test('a shared key goes to the first command that is enabled, and a command without its target is not', () => {
  const restart = { id: 'restart', shortcuts: ['R'], run: (game) => game.restarts++ };
  const table = [...retarget([restart], ({ game }) => game), { id: 'select', shortcuts: ['R'], enabled: () => true }];
  const find = (target) => commandForShortcut(table, 'R', (command) => command.enabled(target));
  const playing = { game: { restarts: 0 } };
  expect(find({ game: null }).id).toBe('select');
  find(playing).run(playing);
  expect(playing.game.restarts).toBe(1);
});
