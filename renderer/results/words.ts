import { msg, t, type Message } from '../../shared/messages.ts';
import type { Attempt } from '../../shared/pack/playtests.ts';
import type { Totals } from '../../shared/planning/attempts/level-results.ts';
import { formatTime } from '../play/Hud.tsx';
import type { Tone } from '../ui/layout.tsx';

interface Verdict {
  label: Message;
  tone?: Tone;
  /** Why it does not count, where that is not obvious. */
  detail?: Message;
}

const verdicts: Record<Attempt['result'], Verdict> = {
  won: { label: msg('Won'), tone: 'good' },
  lost: { label: msg('Lost'), tone: 'danger' },
  drawn: { label: msg('Draw') },
  'gave-up': { label: msg('Gave up'), tone: 'warning' },
  interrupted: {
    label: msg('Interrupted'),
    detail: msg('The page was closed during the game, so it does not count'),
  },
};

export function verdictOn({ result, confirmed }: Attempt, isOlder: boolean): Verdict {
  if (result !== 'won' || confirmed) return verdicts[result];
  if (confirmed === false)
    return { label: msg('False win'), tone: 'danger', detail: msg('Its moves do not win, so it does not count') };
  return {
    label: msg('Unchecked win'),
    detail: isOlder
      ? msg('A win can be checked only on the version that was played')
      : msg('It counts once its moves have been checked'),
  };
}

const NOTHING = '–';

const decimal = (value: number | null): string =>
  value === null ? NOTHING : t('{value, number}', { value: Math.round(value * 10) / 10 });

/** Cut to whole seconds, like the clock that the tester saw. */
export function durationText(seconds: number | null): string {
  return seconds === null ? NOTHING : formatTime(Math.floor(seconds));
}

export const totalColumns: readonly { label: Message; tooltip: Message; text: (totals: Totals) => string }[] = [
  {
    label: msg('Attempts'),
    tooltip: msg('Finished or given up, on the level as it is now'),
    text: ({ attempts }) => decimal(attempts),
  },
  { label: msg('Wins'), tooltip: msg('Each was checked by replaying its moves'), text: ({ wins }) => decimal(wins) },
  {
    label: msg('Win rate'),
    tooltip: msg('Wins divided by attempts'),
    text: ({ attempts, wins }) => (attempts > 0 ? t('{value, number, percent}', { value: wins / attempts }) : NOTHING),
  },
  {
    label: msg('Time // the median'),
    tooltip: msg('The median time of an attempt'),
    text: ({ seconds }) => durationText(seconds),
  },
  { label: msg('Undos'), tooltip: msg('Undos in an average attempt'), text: ({ undos }) => decimal(undos) },
  { label: msg('Hints'), tooltip: msg('Hints in an average attempt'), text: ({ hints }) => decimal(hints) },
  { label: msg('Rating'), tooltip: msg('The average rating, from 1 to 5'), text: ({ rating }) => decimal(rating) },
];
