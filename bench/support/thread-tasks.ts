import type { Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  cat: string;
  pid: number;
  tid: number;
  /** In microseconds, as `tdur` is. */
  ts: number;
  /** The time that the thread really ran, which other programs on the machine change little. */
  tdur?: number;
}

/** What follows belongs to this action, up to the next one. */
export type Begin = (action: string) => Promise<unknown>;

/** The processor time of the longest task on the page's thread during each action, in milliseconds. */
export async function longestTasks(page: Page, work: (begin: Begin) => Promise<void>): Promise<Map<string, number>> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) => {
    for (const event of value as unknown as TraceEvent[])
      if (isMark(event) || event.name === 'RunTask') events.push(event);
  });
  const includedCategories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await session.send('Tracing.start', { traceConfig: { includedCategories, recordMode: 'recordAsMuchAsPossible' } });

  await work((action) => page.evaluate((name) => void performance.mark(name), `action ${action}`));

  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  await session.send('Tracing.end');
  await complete;

  const longest = new Map<string, number>();
  const first = events.find(isMark);

  let action: string | undefined;
  for (const event of events
    .filter(({ pid, tid }) => pid === first?.pid && tid === first.tid)
    .sort((a, b) => a.ts - b.ts)) {
    if (isMark(event)) action = event.name.slice('action '.length);
    else if (action) longest.set(action, Math.max(longest.get(action) ?? 0, (event.tdur ?? 0) / 1000));
  }
  return longest;
}

function isMark({ cat, name }: TraceEvent): boolean {
  return cat === 'blink.user_timing' && name.startsWith('action ');
}
