import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { english, msg, setLanguage, t, translate } from './messages.ts';

afterEach(() => setLanguage('en'));

it('counts in words', () => {
  const levels = (count) => t('{count, plural, one {# level} other {# levels}}', { count });
  expect([0, 1, 2000].map(levels)).toEqual(['0 levels', '1 level', '2,000 levels']);
});

it('nests messages and lists', () => {
  const message = msg('Left out: {things}', { things: [msg('walls'), 'Cave 1'] });
  expect(translate(structuredClone(message))).toBe('Left out: walls, Cave 1');
});

it('keeps the user’s text as it is', () => {
  const pieces = fc.constantFrom('\\', 'x41', 'u0041', 'x5c', '{name}', '#', "'", ' ', '$&', '<b>', '关');
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const name = parts.join('');
      expect(t('{outer}!', { outer: msg('“{name}”', { name }) })).toBe(`“${name}”!`);
      expect(translate(name)).toBe(name);
    }),
  );
});

it('follows the language, except where English is asked for', () => {
  setLanguage('zh-CN', { 'Open {name}': '打开{name}' });
  const message = msg('Open {name}', { name: 'a' });
  expect([translate(message), english(message), t('Save')]).toEqual(['打开a', 'Open a', 'Save']);
});

it('joins a list with the language’s commas', () => {
  setLanguage('zh-CN');
  const message = msg('{names}', { names: ['a', 'b', 'c'] });
  expect([translate(message), english(message)]).toEqual(['a、b、c', 'a, b, c']);
});

it('tells two meanings of one text apart by a note that is never shown', () => {
  setLanguage('zh-CN', { Start: '开始', 'Start // the marker': '起点' });
  const marker = msg('Start // the marker');
  expect([t('Start'), translate(marker), english(marker), t('Goal // the marker')]).toEqual([
    '开始',
    '起点',
    'Start',
    'Goal',
  ]);
});
