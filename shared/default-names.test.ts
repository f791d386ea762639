import { afterEach, expect, it } from 'vitest';
import { nameLabel, shownName } from './default-names.ts';
import { english, setLanguage } from './messages.ts';

afterEach(() => setLanguage('en'));

it.each([
  ['Ground', '地面'],
  ['Goal 1200', '终点 1200'],
  ['Ground floor', 'Ground floor'],
  ['{name} 2', '{name} 2'],
  ['', ''],
])('shows the name %j as %j, and keeps its English', (name, shown) => {
  setLanguage('zh-CN', { Ground: '地面', 'Goal // the marker': '终点' });
  expect([shownName(name), english(nameLabel(name))]).toEqual([shown, name]);
});
