import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium } from '../sources/chromium.ts';

/** A person holds a button down for about this long, which is time enough for a screen to redraw under it. */
const PRESS_MS = 100;
const KEY_MS = 15;

export const soon = (read: () => unknown) => expect.poll(read, { timeout: 15_000, interval: 25 });

function driver(page: Page) {
  const inFrame = (selector: string) => page.frameLocator('iframe').locator(selector).first();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const press = (target: string | RegExp | Locator) =>
    (typeof target === 'string' || target instanceof RegExp ? button(target) : target).click({ delay: PRESS_MS });
  const textOf = async (selector: string) => (await page.locator(selector).innerText()).replace(/\s+/g, ' ');
  return {
    page,
    inFrame,
    button,
    field,
    press,
    textOf,
    counts: () => textOf('#counts'),
    notice: () => textOf('#notice'),
    row: (name: RegExp) => page.locator('#products').getByRole('option', { name }),
    /** Types over a field's text, and leaves the focus there. */
    async type(name: string, text: string) {
      await field(name).selectText();
      await field(name).pressSequentially(text, { delay: KEY_MS });
    },
    /** Two presses on one spot, whatever is there by the second. */
    async doubleClick(target: Locator) {
      await target.hover();
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await page.waitForTimeout(PRESS_MS / 2);
        await page.mouse.up({ clickCount });
        await page.waitForTimeout(2 * PRESS_MS);
      }
    },
    /** Answers the next question that the browser puts, and gives its text. */
    async answer(isYes: boolean) {
      const dialog = await page.waitForEvent('dialog');
      await (isYes ? dialog.accept() : dialog.dismiss());
      return dialog.message() || dialog.type();
    },
    async drop(files: Record<string, string>) {
      await page.locator('.open-bar').evaluate((bar, files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, html] of Object.entries(files)) dataTransfer.items.add(new File([html], name));
        bar.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }, files);
    },
    async openFile(html: string) {
      await page.setInputFiles('[type=file]', { name: 'list.html', mimeType: 'text/html', buffer: Buffer.from(html) });
      await inFrame('body *').waitFor({ state: 'attached' });
    },
    async openUrl(url: string) {
      await page.getByLabel('URL').fill(url);
      await page.keyboard.press('Enter');
    },
    /** The frame takes no pointer, so this clicks the screen where the element is drawn. */
    async clickInPage(selector: string, modifier?: 'Alt' | 'Shift') {
      const box = await inFrame(selector).boundingBox();
      if (!box) throw new Error(`${selector} is not drawn`);
      if (modifier) await page.keyboard.down(modifier);
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { delay: PRESS_MS });
      if (modifier) await page.keyboard.up(modifier);
    },
    async save() {
      await press('Save…');
      if ((await field('Site').inputValue()) === '') await field('Site').fill('shop');
      await press('Save');
      await page.locator('dialog').waitFor({ state: 'detached' });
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
    const faults: string[] = [];
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security/.test(message.text()) && !page.frames()[1] && faults.push(message.text()),
    );
    await page.goto(url);
    return driver(page);
  };
}
