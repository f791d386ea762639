import { shallowEqual } from 'fast-equals';
import { createContext, use, useSyncExternalStore, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Level } from '../../shared/pack/model.ts';
import { Emitter } from '../state/emitter.ts';
import { onceSettled } from '../state/settled.ts';
import { useStore, type Store } from '../state/store.ts';
import type { KindUi } from './kind-ui.ts';
import { perSession, type EditorSession } from './session.ts';
import { findLevel } from './shown.ts';

export const SessionContext = createContext<EditorSession | null>(null);

export function useSession(): EditorSession {
  const session = use(SessionContext);
  if (!session) throw new Error('The editor needs a SessionContext around it');
  return session;
}

/** Renders again when the selected value changes. */
export type StoreHook<State> = <Value>(select: (state: State) => Value) => Value;

/** Makes the hook that reads one of a session's stores: `const useTools = storeHook(toolsOf)`. */
export function storeHook<State extends object>(storeOf: (session: EditorSession) => Store<State>): StoreHook<State> {
  return function useSessionStore(select) {
    return useStore(storeOf(useSession()), select);
  };
}

export const useDocument = storeHook(({ document }) => document);
export const useShown = storeHook(({ shown }) => shown);
export const usePreferences = storeHook(({ preferences }) => preferences);
export const useImageFiles = storeHook(({ images }) => images);

/** The level on the canvas, as of the last finished edit. */
export function useLevel(): Level | undefined {
  const levelId = useShown((shown) => shown.levelId);
  return useDocument(({ pack }) => findLevel(pack, levelId));
}

/**
 * `useLevel` for what does not show the level's cells. It stays the same object while they are painted.
 */
export function useLevelFields(): Level | undefined {
  const levelId = useShown((shown) => shown.levelId);
  return useDocument(useShallow(({ pack }) => findLevel(pack, levelId)));
}

/** The same for all the pack's levels. */
export function useFieldsOfLevels(): readonly Level[] {
  const fieldsOf = fieldsOfLevels(useSession());
  return useDocument(({ pack }) => fieldsOf(pack.levels));
}

const fieldsOfLevels = perSession(() => {
  let [latest, kept]: (readonly Level[])[] = [[], []];
  return (levels: readonly Level[]): readonly Level[] => {
    if (levels === latest) return kept;
    latest = levels;
    if (levels.length !== kept.length || !levels.every((level, index) => shallowEqual(level, kept[index])))
      kept = levels;
    return kept;
  };
});

/** Renders only its children again when the level is painted. */
export function WithLevel({ children }: { children: (level: Level) => ReactNode }): ReactNode {
  const level = useLevel();
  return level && children(level);
}

/** Undefined for a kind that this version of the editor does not have. */
export function useKindUi({ kind }: Pick<Level, 'kind'>): KindUi | undefined {
  return useSession().host.kindUis[kind];
}

/** The level for a kind's panels. It follows each stroke, unless they show nothing that depends on cells. */
export function usePanelLevel(level: Level): Level {
  const ignoresCells = useKindUi(level)?.ignoresCells;
  return useDocument(({ pack }) => (ignoresCells ? level : (findLevel(pack, level.id) ?? level)));
}

/** For a value that depends on several stores, such as whether a command is enabled. */
export function useSessionValue<Value>(read: (session: EditorSession) => Value): Value {
  const session = useSession();
  return useSyncExternalStore(settledChanges(session).subscribe, () => read(session));
}

const settledChanges = perSession(({ changed }) => {
  const settled = new Emitter();
  onceSettled([changed], () => settled.emit());
  return settled;
});
