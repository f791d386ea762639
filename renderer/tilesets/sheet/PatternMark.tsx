import type { ReactNode } from 'react';
import { unpackCorners, type Pattern } from '../../../shared/autotile/patterns.ts';
import type { AutoSet } from '../../../shared/autotile/sheet.ts';
import { terrainName } from '../../../shared/autotile/layouts/terrains.ts';
import { inSeries } from '../../../shared/message-lists.ts';
import { msg, t, translate } from '../../../shared/messages.ts';
import { CornersMark, NeighboursMark } from '../editor/marks.tsx';

const directions = [
  msg('top'),
  msg('top right'),
  msg('right'),
  msg('bottom right'),
  msg('bottom'),
  msg('bottom left'),
  msg('left'),
  msg('top left'),
];
const cornerNames = [msg('top left'), msg('top right'), msg('bottom right'), msg('bottom left')];

export function describePattern(set: AutoSet, pattern: Pattern): string {
  if (set.type !== 'corner') {
    return pattern ? t('Joins {sides}', { sides: directions.filter((_, bit) => pattern & (1 << bit)) }) : t('Alone');
  }
  const corners = unpackCorners(pattern);
  const terrains = [...new Set(corners)];
  if (terrains.length === 1) return t('Solid {terrain}', { terrain: terrainName(set, corners[0]) });
  const describe = (terrain: number): string =>
    t('{terrain} at {corners}', {
      terrain: terrainName(set, terrain),
      corners: cornerNames.filter((_, corner) => corners[corner] === terrain),
    });
  return translate(inSeries(terrains.map(describe)));
}

/** For a corner set it marks the corners that hold the `inner` terrain. */
export function PatternMark({ set, pattern, inner }: { set: AutoSet; pattern: Pattern; inner: number }): ReactNode {
  if (set.type !== 'corner') return <NeighboursMark neighbours={pattern} />;
  return <CornersMark filled={unpackCorners(pattern).map((terrain) => terrain === inner)} />;
}
