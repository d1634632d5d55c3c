import type { PageView } from '../../inspector/protocol.ts';
import { fill, h } from '../dom.ts';
import { choose, joinToSelected, toggleCardAt } from './editor.ts';
import { Outlines } from './outlines.ts';
import { Sandbox } from './sandbox.ts';
import { ask, coalesced, placeName } from './session.ts';
import { state, watch } from './state.ts';

/** Pages are laid out for a desktop, and shrunk to fit. */
const LAYOUT_WIDTH = 1024;
const MIN_SCALE = 0.5;
/** The frame tells us nothing when a picture or a font moves its content. */
const REDRAW_MS = 400;

// The frame takes no pointer or key: we scroll it and hit-test it from outside. So no link or form in it can be used,
// and it works in Safari, which runs no listener inside a frame without scripts.
export function pagePane(): HTMLElement {
  let sandbox: Sandbox | undefined;
  let scale = 1;
  let isFirstRun = true;
  const outlines = new Outlines();
  const holder = h('div', { class: 'holder' });
  const stage = h('div', { class: 'stage' }, holder, outlines.element);
  const extent = h('div', {}, stage);
  const name = h('h2', { class: 'grow clip' });

  const elementAt = ({ clientX, clientY }: MouseEvent) => {
    const { left, top } = stage.getBoundingClientRect();
    return sandbox?.indexAt((clientX - left) / scale, (clientY - top) / scale);
  };
  const onclick = (event: MouseEvent) => {
    const element = elementAt(event);
    if (element === undefined) return undefined;
    if (!state.isLabelling || state.picking || event.altKey) return choose(element);
    return event.shiftKey ? joinToSelected(element) : toggleCardAt(element);
  };
  const hover = (element: number | undefined) => {
    if (element === outlines.hovered) return;
    outlines.hovered = element;
    draw();
  };
  const onwheel = (event: WheelEvent) => {
    if (event.ctrlKey || !sandbox?.scrollInside(elementAt(event) ?? -1, event)) return;
    event.preventDefault();
    draw();
  };
  const pointer = {
    onclick,
    onwheel,
    onmousemove: (event: MouseEvent) => hover(elementAt(event)),
    onmouseleave: () => hover(undefined),
  };
  const viewport = h(
    'div',
    { id: 'viewport', tabindex: 0, role: 'group', 'aria-label': 'The page', onscroll: draw, ...pointer },
    extent,
  );

  function draw(): void {
    const { clientWidth: width, clientHeight: height } = viewport;
    const scroller = sandbox?.scroller;
    if (!sandbox || !scroller || width === 0) return;
    scale = Math.max(Math.min(width / LAYOUT_WIDTH, 1), MIN_SCALE);
    Object.assign(stage.style, { width: `${width}px`, height: `${height}px` });
    Object.assign(sandbox.frame.style, {
      width: `${width / scale}px`,
      height: `${height / scale}px`,
      scale: String(scale),
    });
    const extentOf = (shown: number, hidden: number) => `${shown + Math.max(hidden, 0) * scale}px`;
    extent.style.width = extentOf(width, scroller.scrollWidth - scroller.clientWidth);
    extent.style.height = extentOf(height, scroller.scrollHeight - scroller.clientHeight);
    scroller.scrollTo({ left: viewport.scrollLeft / scale, top: viewport.scrollTop / scale, behavior: 'instant' });
    outlines.draw(sandbox, scale);
  }

  function reveal(element: number | undefined): void {
    if (element === undefined || !sandbox) return;
    sandbox.revealInside(element);
    const box = sandbox.boxOf(element);
    if (!box) return;
    const { clientWidth, clientHeight } = viewport;
    const shift = (start: number, end: number, size: number) =>
      end * scale < 20 || start * scale > size - 20 ? start * scale - size / 5 : 0;
    viewport.scrollBy(shift(box.left, box.right, clientWidth), shift(box.top, box.bottom, clientHeight));
  }

  /** Without its stylesheets a page often starts with screens of menus, so it opens at its products. */
  function revealProducts(): void {
    if (!isFirstRun || !sandbox || !state.run) return;
    isFirstRun = false;
    const shown = state.run.findings.find(({ elements }) => sandbox?.boxOf(elements[0] ?? -1));
    reveal(state.selected[0] ?? shown?.elements[0]);
    draw();
  }

  const showPage = coalesced(async () => {
    const { page } = state;
    const view = page && (await ask<PageView>('view', { assets: assets.checked }));
    if (!view) return;
    sandbox = undefined;
    const next = new Sandbox(view, plain.checked, () => {
      [sandbox, isFirstRun] = [next, true];
      draw();
      revealProducts();
    });
    fill(holder, next.frame);
  });
  const assets = h('input', { type: 'checkbox', onchange: showPage });
  const plain = h('input', { type: 'checkbox', onchange: showPage });

  watch(['page', 'saved'], () => {
    name.textContent = name.title = state.saved ? placeName(state.saved.place) : (state.page?.name ?? '');
  });
  watch(['page'], () => {
    // Leave to use the network is given for one page.
    assets.checked = false;
    sandbox = undefined;
    fill(holder);
    outlines.clear();
    viewport.scrollTo(0, 0);
    viewport.focus({ preventScroll: true, focusVisible: false });
    return showPage();
  });
  watch(['run', 'marks', 'isLabelling', 'lookAlikes'], () => {
    outlines.readState();
    revealProducts();
    draw();
  });
  watch(['selected'], () => {
    reveal(state.selected[0]);
    draw();
  });
  new ResizeObserver(draw).observe(viewport);
  window.setInterval(draw, REDRAW_MS);

  const heading = h(
    'header',
    {},
    name,
    h('label', { title: "Fetch them from the page's own servers" }, assets, 'Load pictures and styles'),
    h('label', { title: 'Switch all styles off, which shows hidden tabs and carousels' }, plain, 'Plain'),
  );
  return h('section', { class: 'pane page-pane' }, heading, viewport);
}
