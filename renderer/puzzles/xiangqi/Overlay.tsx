import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
import { Key, KeyEntry } from '../../analysis/keys.tsx';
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

export function OverlayKey({ report: { keys } }: { report: XiangqiReport }): ReactNode {
  if (keys.length === 0) return null;
  return (
    <Key>
      <KeyEntry color={keys.length === 1 ? ONLY_KEY_COLOR : RIVAL_KEY_COLOR}>
        {t('{n, plural, one {The arrow is the winning first move} other {Each arrow is a winning first move}}', {
          n: keys.length,
        })}
      </KeyEntry>
    </Key>
  );
}
