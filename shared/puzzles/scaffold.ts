import { z } from 'zod';
import { maskBrushes } from './board/brushes.ts';
import { boardEditing } from './board/editing.ts';
import { boardExportFields, boardSettings, maskPlane, type BoardSettings } from './board/mask.ts';
import { boardScene } from './board/scene.ts';
import type { Kind } from './contract.ts';

/** A paintable mask with no game yet, for a kind that is still being built. */
export function scaffoldKind(name: string, label: string): Kind<BoardSettings> {
  const report = {
    verdict: 'unknown' as const,
    summary: 'No rules yet.',
    difficulty: null,
    replay: null,
    problems: [],
  };
  return {
    name,
    label,
    description: '',
    size: { initial: { width: 9, height: 9 }, min: { width: 1, height: 1 }, max: { width: 64, height: 64 } },
    settingsSchema: z.strictObject(boardSettings),
    defaultSettings: { skin: 'garden' },
    planes: () => [maskPlane],
    editing: { ...boardEditing, brushes: (level, { art }) => maskBrushes(level, art) },
    scene: (level, art, look) => boardScene(level, art, look, []),
    check: () => [],
    rules: { start: () => null, play: () => null, outcome: () => null, moves: () => [], hint: () => null },
    analysis: { plan: () => [], run: () => null, report: () => report, fields: () => ({}) },
    exportFields: boardExportFields,
    playArt: () => [],
  };
}
