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

/** What a mouse button or a finger is down on, and the redraws that wait for it to lift. */
let pressed: Node | null = null;
const waiting = new Map<HTMLElement, Child[]>();

const CONTROLS = 'a, button, input, select, summary';
const nameOf = (control: Element) => control.ariaLabel ?? control.textContent;

/** Replaces an element's content, but never under the user's hand: a press still ends in its click, and the focus stays. */
export function fill(parent: HTMLElement, ...children: Child[]): void {
  waiting.delete(parent);
  if (pressed !== parent && parent.contains(pressed)) return void waiting.set(parent, children);
  const focused = document.activeElement;
  const hadFocus = focused !== null && focused !== parent && parent.contains(focused);
  parent.replaceChildren(...nodes(children));
  if (!hadFocus) return;
  const controls = [...parent.querySelectorAll<HTMLElement>(CONTROLS)];
  const heir = controls.includes(focused as HTMLElement)
    ? (focused as HTMLElement)
    : controls.find((control) => nameOf(control) === nameOf(focused));
  if (!heir) parent.tabIndex = -1;
  (heir ?? parent).focus({ preventScroll: true });
}

function release(): void {
  pressed = null;
  // The click comes after the release.
  window.setTimeout(() => {
    for (const [parent, children] of [...waiting]) fill(parent, ...children);
  });
}

/** The first click of a double-click may change what is under the pointer, so the second counts only where it is asked for. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || (event.target as Element).closest('input, label, select, summary, [data-repeats]')) return;
  event.preventDefault();
  event.stopPropagation();
}

window.addEventListener(
  'pointerdown',
  ({ button, target }) => {
    // A menu that opens takes the release for itself.
    pressed = button === 0 && !(target instanceof HTMLSelectElement) ? (target as Node) : null;
  },
  true,
);
for (const end of ['pointerup', 'pointercancel']) window.addEventListener(end, release, true);
window.addEventListener('blur', release);
window.addEventListener('click', dropRepeatedClick, true);

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const NOTICE_MS = 6000;
let noticeTimer: number | undefined;

/** Shows one line at the foot of the screen. An error or a choice stays until it is dismissed or replaced. */
export function notify(
  message: string,
  kind: 'info' | 'error' = 'info',
  choice?: { label: string; run(): unknown },
): void {
  const notice = byId('notice');
  const dismiss = () => fill(notice);
  const close = h('button', { type: 'button', 'aria-label': 'Dismiss', onclick: dismiss }, '×');
  const choose = () => {
    dismiss();
    return choice?.run();
  };
  const button = choice && h('button', { type: 'button', class: 'choice', onclick: choose }, choice.label);
  fill(notice, message !== '' && h('p', { class: kind }, h('span', {}, message), button, close));
  window.clearTimeout(noticeTimer);
  if (kind === 'info' && !choice) noticeTimer = window.setTimeout(dismiss, NOTICE_MS);
}

/** Runs `work`, and shows its failure instead of losing it. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error), 'error');
  }
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
