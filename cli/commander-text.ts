import { Help, type HelpConfiguration } from 'commander';
import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { msgPattern, recognize } from '../shared/message-patterns.ts';
import { translate } from '../shared/messages.ts';

// Commander has its own words in English only.

const headings = [
  msgPattern('Usage:'),
  msgPattern('Arguments:'),
  msgPattern('Options:'),
  msgPattern('Global Options:'),
  msgPattern('Commands:'),
];

const errors = [
  msgPattern('error: missing required argument {name}'),
  msgPattern('error: unknown option {flag}'),
  msgPattern('error: option {flags} argument {value} is invalid. {reason}'),
  msgPattern('error: option {flags} argument missing'),
  msgPattern('error: option {flags} cannot be used with option {other}'),
  msgPattern('error: command-argument value {value} is invalid for argument {name}. {reason}'),
  msgPattern('error: too many arguments for {command}. Expected 1 argument but got {found}.'),
  msgPattern('error: too many arguments for {command}. Expected {expected} arguments but got {found}.'),
  msgPattern('(Did you mean one of {names}?)'),
  msgPattern('(Did you mean {name}?)'),
];

export const translatedHelp: HelpConfiguration = {
  showGlobalOptions: true,
  styleTitle: (heading) => translate(recognize(heading, headings)),
  displayWidth: stringWidth,
  // Chinese has no spaces to break its lines at.
  boxWrap: (text, width) => (width < new Help().minWidthToWrap ? text : wrapAnsi(text, width, { hard: true })),
};

/** On one line. Commander repeats a wrong argument, which may hold line breaks, and adds its suggestion as a last line. */
export function translateError(text: string): string {
  const sentences = text.trim().split(/\n(?=\([^\n]*$)/);
  return sentences.map((sentence) => translate(recognize(sentence.replaceAll('\n', ' '), errors))).join(' ');
}
