import { ArrowUpFromLine, Columns2, GitBranchPlus, Unlink } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { addingVariants, detachVariant, promoteVariant } from '../../shared/pack/variant-edits.ts';
import { originalOf, variantsOf } from '../../shared/pack/variants.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import { VariantsDialog } from './VariantsDialog.tsx';
import { copySelected } from './actions.ts';

const place = { menu: 'level', group: 'variants' } as const;

function shownVariant({ pack, shown }: EditorSession): Level | undefined {
  const level = findLevel(pack, shown.state.levelId);
  return level && originalOf(pack.levels, level) ? level : undefined;
}

/** The shown level if it is a variant, or else its first variant. */
function variantToCompare(session: EditorSession): Level | undefined {
  const level = findLevel(session.pack, session.shown.state.levelId);
  return shownVariant(session) ?? (level && variantsOf(session.pack.levels, level).at(0));
}

function promote(session: EditorSession, variant: Level): void {
  let id = '';
  if (!session.transact(msg('Promote variant'), (edit) => (id = promoteVariant(edit, variant.id)))) return;
  session.selectLevel(id);
  session.notify(
    msg('The variant is now the level. What the level was is kept in “{name}”.', { name: variant.name || variant.id }),
  );
}

export const variantCommands: readonly EditorCommand[] = [
  {
    ...place,
    id: 'variant.new',
    label: msg('New Variant'),
    icon: GitBranchPlus,
    enabled: ({ selectedIds }) => selectedIds.length > 0,
    run: (session) => copySelected(session, msg('New variant'), addingVariants),
  },
  {
    ...place,
    id: 'variant.compare',
    label: msg('Compare Variants…'),
    icon: Columns2,
    enabled: (session) => variantToCompare(session) !== undefined,
    run(session: EditorSession): void {
      const first = variantToCompare(session);
      if (!first) return;
      session.dialogs.show((close) => (
        <VariantsDialog firstUid={first.uid} onPromote={(variant) => promote(session, variant)} onClose={close} />
      ));
    },
  },
  {
    ...place,
    id: 'variant.promote',
    label: msg('Promote Variant'),
    icon: ArrowUpFromLine,
    enabled: (session) => shownVariant(session) !== undefined,
    run(session: EditorSession): void {
      const variant = shownVariant(session);
      if (variant) promote(session, variant);
    },
  },
  {
    ...place,
    id: 'variant.detach',
    label: msg('Make Variant a Level of Its Own'),
    icon: Unlink,
    enabled: (session) => shownVariant(session) !== undefined,
    run(session: EditorSession): void {
      const variant = shownVariant(session);
      if (variant) session.transact(msg('Make a level'), (edit) => detachVariant(edit, variant.id));
    },
  },
];

/** The ids of those that apply now, so that a pack without variants is offered only the first. */
export function variantMenu(session: EditorSession): string[] {
  return variantCommands.filter((command) => session.commands.isEnabled(command)).map(({ id }) => id);
}
