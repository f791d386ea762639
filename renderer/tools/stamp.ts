import { nameLabel } from '../../shared/default-names.ts';
import type { Region } from '../../shared/grid/region.ts';
import { STAMP_BRUSH } from '../../shared/map/editing/brushes.ts';
import { isCellLayer } from '../../shared/map/layers.ts';
import { activeLayer, type MapLevel } from '../../shared/map/settings.ts';
import { captureStamp, toggleTiles } from '../../shared/map/stamps.ts';
import { msg } from '../../shared/messages.ts';
import type { Stamp } from '../../shared/pack/brush.ts';
import type { EditorSession } from '../session/session.ts';
import { chooseBrush, chosenBrush } from './brushes.ts';
import { toolsOf } from './store.ts';

export function holdsStampBrush(session: EditorSession): boolean {
  return session.level !== undefined && chosenBrush(session, session.level)?.id === STAMP_BRUSH;
}

/** The stamp, if it is what a click would paint with. */
export function activeStamp(session: EditorSession): Stamp | undefined {
  const { stamp } = toolsOf(session).state;
  return stamp && holdsStampBrush(session) ? stamp : undefined;
}

/** Without a density, the stamp is painted whole. */
export function setScatter(session: EditorSession, density: number | undefined): void {
  const tools = toolsOf(session);
  tools.set({ scatter: density === undefined ? undefined : { density, seed: tools.state.scatter?.seed ?? 0 } });
}

/** Makes what `find` returns the current stamp, or adds it to the current stamp. */
export function takeStamp(session: EditorSession, find: () => Stamp | undefined, adding = false): void {
  const tools = toolsOf(session);
  try {
    const found = find();
    if (!found) return;
    tools.set({ stamp: adding ? toggleTiles(tools.state.stamp, found) : found });
    chooseBrush(session, { id: STAMP_BRUSH });
  } catch (error) {
    session.refuse(msg('The tiles were not taken'), error);
  }
}

/** Takes the tiles that the current layer shows in a region. */
export function captureFromMap(session: EditorSession, level: MapLevel, region: Region, adding = false): void {
  const layer = activeLayer(level.settings, toolsOf(session).state.layer);
  const find = (): Stamp | undefined => {
    const { stamp, composed = 0 } = isCellLayer(layer) ? captureStamp(level, layer, region, session.context) : {};
    if (composed > 0) {
      session.notify(
        msg(
          '{composed, plural, one {# cell is} other {# cells are}} composed from several tiles, which a stamp cannot hold. Copy and paste takes everything.',
          { composed },
        ),
      );
    } else if (!stamp) session.notify(msg('The layer “{name}” has no tiles there.', { name: nameLabel(layer.name) }));
    return stamp;
  };
  takeStamp(session, find, adding);
}
