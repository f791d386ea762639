/**
 * Aborts on Ctrl+C, for a command that then keeps what it has done so far. One press often arrives twice, as npm passes
 * it on, so later ones are ignored.
 */
export function interruptionSignal(): AbortSignal {
  const interruption = new AbortController();
  process.on('SIGINT', () => interruption.abort());
  return interruption.signal;
}
