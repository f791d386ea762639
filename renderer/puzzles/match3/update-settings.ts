import type { Localizable } from '../../../shared/messages.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import type { LevelProps } from '../../session/kind-ui.ts';

/**
 * Replaces the settings of each selected level. Unlike `change`, it can remove a field: undefined fields are left out.
 */
export function updateSettings(
  { editEach }: LevelProps<Match3Settings>,
  label: Localizable,
  update: (own: Match3Settings) => Match3Settings,
): void {
  editEach(label, (edit) => {
    const fields = Object.entries<unknown>(update(edit.level.settings)).filter(([, value]) => value !== undefined);
    edit.update({ settings: Object.fromEntries(fields) as Match3Settings });
  });
}
