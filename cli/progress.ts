import { percent } from '../shared/words.ts';

const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 100;
const LOG_MILLISECONDS = 2000;

/** Progress on standard error: a bar in a terminal, and a line now and then in a log. Quick work shows none. */
export async function withProgress<Result>(
  label: string,
  work: (report: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let share = 0;
  const show = (): void => {
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    stderr.write(stderr.isTTY ? `\r${label} ${bar} ${percent(share)}` : `${label}: ${percent(share)}\n`);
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
