/** "1 level", "2,000 levels". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  // Not toLocaleString, whose first call loads locale data and slows every run of the command line.
  const digits = String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${amount === 1 ? singular : plural}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
