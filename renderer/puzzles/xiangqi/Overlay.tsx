import type { ReactNode } from 'react';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
import type { OverlayProps } from '../../session/kind-ui.ts';
import { MoveArrow } from './MoveArrow.tsx';

const ONLY_KEY_COLOR = '#12894f';
const RIVAL_KEY_COLOR = '#d9600a';

/** The key moves, drawn on the position. */
export function Overlay({ report }: OverlayProps<XiangqiSettings, XiangqiReport>): ReactNode {
  const keys = report?.keys ?? [];
  return keys.map((key) => (
    <MoveArrow key={key} move={key} color={keys.length === 1 ? ONLY_KEY_COLOR : RIVAL_KEY_COLOR} />
  ));
}
