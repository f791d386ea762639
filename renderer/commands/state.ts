import { useSyncExternalStore } from 'react';
import { useAnalysis } from '../analysis/store.ts';
import { useFile } from '../files/store.ts';
import { useDocument } from '../state/document.ts';
import { useEditor } from '../state/editor.ts';
import { usePreferences } from '../state/preferences.ts';
import { useTools } from '../tools/store.ts';

/** Calls back when a command may have become enabled or checked. A stroke in progress does not count. */
export function onCommandStateChange(listener: () => void): () => void {
  const stops = [
    useDocument.subscribe(({ inGesture }) => inGesture || listener()),
    ...[useEditor, useTools, usePreferences, useFile, useAnalysis].map((store) => store.subscribe(listener)),
  ];
  return () => stops.forEach((stop) => stop());
}

export function useCommandState<Value>(read: () => Value): Value {
  return useSyncExternalStore(onCommandStateChange, read);
}
