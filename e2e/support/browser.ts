import axe from 'axe-core';
import { chromium, type Page } from 'playwright-core';
import { chromiumArgs, findChromium } from '../../scripts/find-browser.ts';

/** Players have the back/forward cache on. It is off unless asked for, since Playwright loses track of a cached page. */
export const launch = ({ cachesPages = false } = {}) =>
  chromium.launch({
    executablePath: findChromium(),
    args: cachesPages ? [...chromiumArgs, '--enable-bfcache'] : chromiumArgs,
    ignoreDefaultArgs: cachesPages ? ['--disable-back-forward-cache'] : [],
  });

/** A list that gathers the page's uncaught exceptions and console errors. */
export function collectErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error.stack ?? error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** What axe finds on the page, by its default rules and the WCAG 2.2 target size: one line for each node. */
export async function axeFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
    const { violations } = await window['axe'].run(document, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
  });
}
