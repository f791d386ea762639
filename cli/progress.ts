import { t, type Localizable } from '../shared/messages.ts';

const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 100;
const LOG_MILLISECONDS = 2000;

/** Progress on standard error: a bar in a terminal, and a line now and then in a log. Quick work shows none. */
export async function withProgress<Result>(
  label: Localizable,
  work: (report: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let share = 0;
  const show = (): void => {
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    stderr.write(
      stderr.isTTY
        ? `\r${t('{label} {bar} {share, number, percent}', { label, bar, share })}`
        : `${t('{label}: {share, number, percent}', { label, share })}\n`,
    );
  };
  const timer = setInterval(show, stderr.isTTY ? REDRAW_MILLISECONDS : LOG_MILLISECONDS);
  try {
    return await work((done, total) => (share = done / total));
  } finally {
    clearInterval(timer);
    if (stderr.isTTY) {
      stderr.cursorTo(0);
      stderr.clearLine(0);
    }
  }
}
