import type { ReactNode } from 'react';

export const OUTLINE = '#1a1020';
export const TRAP = '#ff5a5f';
export const REACHED = '#5ad7ff';
export const SPARE = '#ffd23f';

const shapes = {
  trap: <path d="M4 4l6 6M10 4l-6 6" stroke={TRAP} />,
  reached: <circle cx={7} cy={7} r={3.5} fill={REACHED} />,
  spare: <path d="M2.5 2.5h9v9h-9z" stroke={SPARE} strokeDasharray="3 3" strokeDashoffset={1.5} />,
};

/** A small copy of a mark that analysis draws on the board. */
export function MarkKey({ mark }: { mark: keyof typeof shapes }): ReactNode {
  return (
    <svg viewBox="0 0 14 14" fill="none" strokeWidth={1.6} aria-hidden>
      <rect width={14} height={14} rx={3} fill={OUTLINE} />
      {shapes[mark]}
    </svg>
  );
}
