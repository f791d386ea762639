import type { Page } from '@playwright/test';

export interface PageText {
  text: string;
  /** The element, for finding it in the source. */
  place: string;
  /** Part of it is cut off, or sticks out of its box, and no tooltip has the whole of it. */
  isClipped: boolean;
}

/** All text of the topmost dialog, or else of the page, that a user or a screen reader meets. What was typed is left out. */
export function pageTexts(page: Page): Promise<PageText[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    const root = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
    const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
    const SLACK = 1.5;
    const SELECT_ARROW = 16;

    const isCutOff = (node: Node, owner: Element): boolean => {
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      if (text.width === 0 || owner.closest('svg')) return false;
      let isOwnBox = true;
      for (let element: Element | null = owner; element; element = element.parentElement) {
        const { display, overflowX, overflowY, position } = getComputedStyle(element);
        if (display === 'inline' || display === 'contents') continue;
        const box = element.getBoundingClientRect();
        // It is only for screen readers, or it can be scrolled or panned to.
        if (box.width <= 1 || (!isOwnBox && element.role === 'application')) return false;
        const sticksOut = text.left < box.left - SLACK || text.right > box.right + SLACK;
        if (/auto|scroll/.test(overflowY))
          return sticksOut && !element.querySelector('table, [role=grid]') && element.role !== 'grid';
        if (sticksOut && (isOwnBox || overflowX !== 'visible')) return true;
        if (overflowY !== 'visible' && text.bottom > box.bottom + 2 * SLACK) return true;
        if (position === 'fixed') return false;
        isOwnBox = false;
      }
      return false;
    };

    const overfills = (control: HTMLElement, text: string, reserved: number): boolean => {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(control);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - reserved;
      return pen.measureText(text).width > room + SLACK;
    };

    return [root, ...root.querySelectorAll('*')].flatMap((element) => {
      if (!(element.closest('select') ?? element).checkVisibility() || element.matches('textarea, style')) return [];
      const found: [text: string, isClipped: boolean][] = [];
      for (const name of ['aria-label', 'aria-description', 'title', 'alt'])
        found.push([element.getAttribute(name) ?? '', false]);
      for (const node of element.childNodes) if (node instanceof Text) found.push([node.data, isCutOff(node, element)]);
      if (element instanceof HTMLInputElement)
        found.push([element.placeholder, overfills(element, element.placeholder, 0)]);
      if (element instanceof HTMLSelectElement) {
        const chosen = element.selectedOptions[0]?.text ?? '';
        found.push([chosen, overfills(element, chosen, SELECT_ARROW)]);
      }
      const tooltip = element.closest('[title]')?.getAttribute('title') ?? '';
      const place = `${element.localName} in .${element.closest('[class]')?.classList[0]}`;
      return found
        .filter(([text]) => text.trim())
        .map(([text, isClipped]) => ({ text, place, isClipped: isClipped && !tooltip.includes(text) }));
    });
  });
}
