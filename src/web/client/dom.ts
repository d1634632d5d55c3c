export type Child = Node | string | number | false | null | undefined;

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };
type Attributes =
  Listeners | Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

function nodes(children: readonly Child[]): (Node | string)[] {
  return children
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (typeof child === 'number' ? String(child) : child));
}

/** Makes an element. Strings become text, never markup; what an `on…` listener throws is shown to the user. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes & Listeners = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function')
      element.addEventListener(name.slice(2), (event) => attempt(() => value(event as never)));
    else if (typeof value === 'boolean' && !name.startsWith('aria-')) element.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodes(children));
}

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const NOTICE_MS = 6000;
let noticeTimer: number | undefined;

/** Shows one line at the foot of the screen. An error stays until it is dismissed or replaced. */
export function notify(message: string, kind: 'info' | 'error' = 'info'): void {
  const notice = byId('notice');
  const dismiss = () => fill(notice);
  const close = h('button', { type: 'button', 'aria-label': 'Dismiss', onclick: dismiss }, '×');
  fill(notice, message !== '' && h('p', { class: kind }, h('span', {}, message), close));
  window.clearTimeout(noticeTimer);
  if (kind === 'info') noticeTimer = window.setTimeout(dismiss, NOTICE_MS);
}

/** Runs `work`, and shows its failure instead of losing it. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error), 'error');
  }
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
