import { msg, type Message } from '../../../shared/messages.ts';
import { botLabels, type BotName } from '../../../shared/puzzles/match3/bots/bots.ts';

export const botLooks: Record<BotName, { label: Message; manner: Message; stroke: string; dashes?: string }> = {
  random: {
    label: botLabels.random,
    manner: msg('It makes any legal move.'),
    stroke: 'var(--text-muted)',
    dashes: '2 3',
  },
  novice: {
    label: botLabels.novice,
    manner: msg('It overlooks most moves, as a beginner does, and makes the best that it sees.'),
    stroke: 'light-dark(#b0397f, #f59ad0)',
    dashes: '4 3',
  },
  casual: {
    label: botLabels.casual,
    manner: msg('It sees about half of the moves, and makes the best of those.'),
    stroke: 'light-dark(#0b7285, #66d4e8)',
    dashes: '8 2 2 2',
  },
  greedy: {
    label: botLabels.greedy,
    manner: msg('It makes the move that does most for the goals at once.'),
    stroke: 'var(--accent-text)',
  },
  planner: {
    label: botLabels.planner,
    manner: msg('It plays moves out on refills that it imagines.'),
    stroke: 'var(--good)',
    dashes: '6 3',
  },
};
