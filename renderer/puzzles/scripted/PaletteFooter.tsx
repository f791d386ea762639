import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { gameOf, type ScriptedSettings } from '../../../shared/puzzles/scripted/level.ts';
import { useDocument } from '../../session/context.ts';
import { CommandButton } from '../../session/controls.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import styles from './scripted.module.css';

export function PaletteFooter({ level }: LevelProps<ScriptedSettings>): ReactNode {
  const game = useDocument(({ pack }) => gameOf(level, pack));
  return (
    game && (
      <div className={styles.footer}>
        <CommandButton id="game.pieces" variant="ghost">
          {game.data.script ? t('Change pictures…') : t('Add or change pieces…')}
        </CommandButton>
      </div>
    )
  );
}
