import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { findChromium } from '../sources/chromium.ts';

function driver(page: Page) {
  const inFrame = (selector: string) => page.frameLocator('iframe').locator(selector).first();
  return {
    page,
    inFrame,
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    counts: async () => (await page.locator('#counts').innerText()).replace(/\s+/g, ' '),
    async openFile(html: string) {
      await page.setInputFiles('[type=file]', { name: 'list.html', mimeType: 'text/html', buffer: Buffer.from(html) });
      await inFrame('body *').waitFor({ state: 'attached' });
    },
    async openUrl(url: string) {
      await page.getByLabel('URL').fill(url);
      await page.keyboard.press('Enter');
    },
    /** The frame takes no pointer, so this clicks the screen where the element is drawn. */
    async clickInPage(selector: string) {
      const box = await inFrame(selector).boundingBox();
      if (!box) throw new Error(`${selector} is not drawn`);
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    },
  };
}

/** Starts a browser for a test file, in which every name fails to resolve. Gives a way to open a tab. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  afterAll(() => browser.close());
  return async (url: string) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    await page.goto(url);
    return driver(page);
  };
}
