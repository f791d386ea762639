import type { Level } from '../../shared/pack/model.ts';
import type { EditorCommand, EditorSession } from './session.ts';

/** The part of a command that acts on the level on the canvas. */
export function onLevel(
  run: (session: EditorSession, level: Level) => unknown,
  when: (session: EditorSession, level: Level) => boolean = () => true,
): Pick<EditorCommand, 'needs' | 'enabled' | 'run'> {
  return {
    needs: 'canvas',
    enabled: (session) => session.level !== undefined && when(session, session.level),
    run: (session) => session.level && run(session, session.level),
  };
}

/** The part of a command that switches a preference on and off. */
export function togglePreference(
  name: 'grid' | 'minimap' | 'neighbours' | 'dockOpen',
): Pick<EditorCommand, 'checked' | 'run'> {
  return {
    checked: ({ preferences }) => preferences.state[name],
    run: ({ preferences }) => preferences.set({ [name]: !preferences.state[name] }),
  };
}
