import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { ExportOptions } from '../../shared/formats/export-plan.ts';
import { useFile } from '../files/store.ts';
import { useDocument } from '../state/document.ts';

export interface ExportSettings extends ExportOptions {
  levelIds?: string[];
  folder: string;
}

/** By the pack's path. They name folders of this computer, so they are not in the pack. */
const useSaved = create<Partial<Record<string, ExportSettings>>>()(persist(() => ({}), { name: 'exports' }));

/** Follows the open pack through Save As, and serves one that has no file yet. */
let latest: { serial: number; settings: ExportSettings } | undefined;

export function lastExport(): ExportSettings | undefined {
  const { path } = useFile.getState();
  if (latest?.serial === useDocument.getState().serial) return latest.settings;
  return path ? useSaved.getState()[path] : undefined;
}

useFile.subscribe(({ path }, previous) => {
  // Save As changes the path and keeps the saved pack open. Opening another pack replaces it.
  const isSameDocument =
    latest?.serial === useDocument.getState().serial && useFile.getState().saved === useDocument.getState().draft;
  if (latest && path !== previous.path && isSameDocument) rememberExport(latest.settings);
});

export function rememberExport(settings: ExportSettings): void {
  const { path } = useFile.getState();
  latest = { serial: useDocument.getState().serial, settings };
  if (path) useSaved.setState({ [path]: settings });
}
