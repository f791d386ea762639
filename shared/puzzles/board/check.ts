import { neighboursAt } from '../../autotile/patterns.ts';
import { floorSet } from '../../autotile/skin-floor.ts';
import { findSkin } from '../../autotile/skins.ts';
import { cellAt } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import type { Cell, Problem } from '../contract.ts';
import { warning } from '../problem.ts';
import { maskOf, type BoardSettings } from './mask.ts';

/** Warns of a skin that is not in the pack, and of gaps in its floor. The level can still be played. */
export function checkSkin(level: Level<BoardSettings>, { tilesets }: PackContext): Problem[] {
  const skin = findSkin(level.settings.skin, tilesets);
  if (!skin)
    return [
      warning(
        'missing-skin',
        msg('The skin “{skin}” is not in this pack. Choose another.', { skin: level.settings.skin }),
      ),
    ];
  if (skin.floor.type === 'checker') return [];
  const floor = floorSet(skin, tilesets);
  if (!floor)
    return [
      warning(
        'missing-floor',
        msg('The floor of the skin “{skin}” uses a set that is not in this pack.', { skin: skin.name }),
      ),
    ];
  const mask = maskOf(level);
  const gaps: Cell[] = [];
  forEachCell(boundsOf(mask), (x, y) => {
    if (cellAt(mask, x, y) && floor.coverage(floor.reduce(neighboursAt(mask, x, y))) === 'missing') gaps.push([x, y]);
  });
  const message = msg('The floor of the skin “{name}” has no tile for {count, plural, one {# cell} other {# cells}}.', {
    name: skin.name,
    count: gaps.length,
  });
  return gaps.length > 0 ? [warning('missing-floor-tile', message, gaps)] : [];
}
