import { deepEqual } from 'fast-equals';
import { blankSettings } from '../../shared/map/blank-copy.ts';
import { isMap } from '../../shared/map/format.ts';
import { gridShapeOf, startingSettings } from '../../shared/map/grids.ts';
import type { MapSettings } from '../../shared/map/settings.ts';
import type { EditorSession } from '../session/session.ts';

interface LayerTemplate {
  name: string;
  settings: MapSettings;
}

/** One for each set of layers that the pack's maps have, other than the built-in ones. The shown map's comes first. */
export function layerTemplates({ pack, level: shown }: EditorSession): {
  templates: LayerTemplate[];
  likeShown: number;
} {
  const found = new Map<string, LayerTemplate>();
  let likeShown = -1;
  for (const level of [...(shown ? [shown] : []), ...pack.levels].filter(isMap)) {
    const settings = blankSettings(level.settings);
    const key = JSON.stringify(settings);
    if (found.has(key) || deepEqual(settings, blankSettings(startingSettings(gridShapeOf(settings))))) continue;
    found.set(key, { name: level.name || level.id, settings });
    if (level === shown) likeShown = 0;
  }
  return { templates: [...found.values()], likeShown };
}
