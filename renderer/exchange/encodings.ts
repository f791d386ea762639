import { msg, type Message } from '../../shared/messages.ts';

/** By the name that TextDecoder knows. The command line takes any other too. */
export const encodings: Readonly<Record<string, Message>> = {
  'utf-8': msg('Unicode (UTF-8)'),
  'utf-16le': msg('Unicode (UTF-16 LE)'),
  'utf-16be': msg('Unicode (UTF-16 BE)'),
  gb18030: msg('Simplified Chinese (GBK)'),
  big5: msg('Traditional Chinese (Big5)'),
  shift_jis: msg('Japanese (Shift JIS)'),
  'euc-jp': msg('Japanese (EUC-JP)'),
  'euc-kr': msg('Korean (EUC-KR)'),
  'windows-1252': msg('Western (Windows-1252)'),
  macintosh: msg('Western (Mac Roman)'),
  'windows-1250': msg('Central European (Windows-1250)'),
  'windows-1251': msg('Cyrillic (Windows-1251)'),
  'koi8-r': msg('Cyrillic (KOI8-R)'),
  'windows-1253': msg('Greek (Windows-1253)'),
  'windows-1254': msg('Turkish (Windows-1254)'),
  'windows-1255': msg('Hebrew (Windows-1255)'),
  'windows-1256': msg('Arabic (Windows-1256)'),
  'windows-1257': msg('Baltic (Windows-1257)'),
  'windows-1258': msg('Vietnamese (Windows-1258)'),
  'windows-874': msg('Thai (Windows-874)'),
};
