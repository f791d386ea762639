import type { BotName } from '../../../shared/puzzles/match3/bots/bots.ts';

export const botLooks: Record<BotName, { label: string; manner: string; stroke: string; dashes?: string }> = {
  random: { label: 'Random', manner: 'It makes any legal swap.', stroke: 'var(--text-muted)', dashes: '2 3' },
  greedy: {
    label: 'Greedy',
    manner: 'It makes the swap that does most for the goals at once.',
    stroke: 'var(--accent-text)',
  },
  planner: {
    label: 'Planner',
    manner: 'It plays swaps out on refills that it imagines.',
    stroke: 'var(--good)',
    dashes: '6 3',
  },
};
