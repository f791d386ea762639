import type { Level } from '../../shared/pack/model.ts';
import { currentLevel } from '../state/editor.ts';
import type { Command } from './command.ts';

/** The part of a command that acts on the level on the canvas. */
export function onLevel(
  run: (level: Level) => unknown,
  when: (level: Level) => boolean = () => true,
): Pick<Command, 'needs' | 'enabled' | 'run'> {
  return {
    needs: 'canvas',
    enabled() {
      const level = currentLevel();
      return level !== undefined && when(level);
    },
    run() {
      const level = currentLevel();
      return level && run(level);
    },
  };
}
