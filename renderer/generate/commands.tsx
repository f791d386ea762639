import { Shuffle, Sparkles } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import { identityOf, kindOf } from '../../shared/puzzles/registry.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { nextSlice } from '../state/slices.ts';
import { GenerateDialog } from './GenerateDialog.tsx';
import { Planner } from './plan.ts';
import { VariationsDialog } from './VariationsDialog.tsx';

const inMenu = { menu: 'level', group: 'generate' } as const;

function canVary({ level, context }: EditorSession): boolean {
  return level !== undefined && kindOf(level).generation !== undefined && identityOf(level, context).hasRules;
}

export const generateCommands: readonly EditorCommand[] = [
  {
    ...inMenu,
    id: 'generate.levels',
    label: msg('Generate Levels…'),
    icon: Sparkles,
    shortcuts: ['Ctrl+Shift+N'],
    async run(session: EditorSession): Promise<void> {
      const planner = new Planner(session);
      // Its recipe lists every piece of the pack, which may be enough work for one task.
      await nextSlice();
      session.dialogs.show((close) => <GenerateDialog planner={planner} onClose={close} />);
    },
  },
  {
    ...inMenu,
    id: 'generate.variations',
    label: msg('Variations…'),
    icon: Shuffle,
    shortcuts: ['Ctrl+Shift+D'],
    enabled: canVary,
    run({ level, dialogs }: EditorSession): void {
      if (level) dialogs.show((close) => <VariationsDialog level={level} onClose={close} />);
    },
  },
];
