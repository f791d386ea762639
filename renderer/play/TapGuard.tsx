import { useState, type MouseEvent, type ReactNode, type SyntheticEvent } from 'react';
import { TapFilter } from './tap-filter.ts';

/** Keeps a tap from pressing what it has just brought on screen. It must stay mounted while screens change inside it. */
export function TapGuard({ children }: { children: ReactNode }): ReactNode {
  const [filter] = useState(() => new TapFilter(({ x, y }) => controlOf(document.elementFromPoint(x, y))));
  const onMouse = (event: MouseEvent): void => {
    // A click that comes from the keyboard or a screen reader has a count of 0.
    if (event.detail > 0 && !filter.click(controlOf(event.target))) swallow(event);
  };
  return (
    <div
      style={{ display: 'contents' }}
      onPointerDownCapture={(event) => {
        const { target, clientX: x, clientY: y, timeStamp: time, pointerType } = event;
        const by = pointerType === 'mouse' ? 'mouse' : 'finger';
        if (!filter.press({ control: controlOf(target), at: { x, y }, time, by })) swallow(event);
      }}
      onPointerUpCapture={({ timeStamp }) => filter.release(timeStamp)}
      onMouseDownCapture={onMouse}
      onClickCapture={onMouse}
    >
      {children}
    </div>
  );
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest('button, [role=application]') : null;
}

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
