import { expect, type Locator, type Page } from '@playwright/test';

/** The dock's Analysis tab. */
export class AnalysisPanel {
  readonly region: Locator;
  /** The verdict, the summary, "Quick pass" or "Full pass", and "Stale". */
  readonly verdict: Locator;
  readonly report: Locator;
  readonly progress: Locator;

  constructor(private readonly page: Page) {
    this.region = page.getByRole('region', { name: 'Analysis', exact: true });
    this.verdict = this.region.getByRole('status', { name: 'Verdict' });
    this.report = this.region.getByRole('group', { name: 'Report', exact: true });
    this.progress = this.region.getByRole('progressbar');
  }

  async open(): Promise<void> {
    if (!(await this.region.isVisible())) await this.page.getByRole('tab', { name: 'Analysis' }).click();
  }

  button(name: string): Locator {
    return this.region.getByRole('button', { name, exact: true });
  }

  /** The value of one of the report's figures. */
  stat(label: string): Locator {
    return this.report.locator(`dt:text-is("${label}") + dd`);
  }

  /** Runs a full pass to its end. */
  async analyse(): Promise<void> {
    await this.button('Analyse').click();
    await expect(this.verdict).toContainText('Full pass', { timeout: 60_000 });
  }
}
