import { expect, it } from 'vitest';
import { bestLanguage } from './languages.ts';

it.each([
  [['zh-CN'], 'zh-CN'],
  [['zh-Hans-SG', 'en'], 'zh-CN'],
  [['zh_TW.UTF-8'], 'zh-CN'],
  [['de-DE', 'zh'], 'zh-CN'],
  [['en-GB', 'zh-CN'], 'en'],
  [['de-DE'], 'en'],
  [[], 'en'],
])('a user who prefers %j gets %s', (preferred, language) => {
  expect(bestLanguage(preferred)).toBe(language);
});
