import type { PageView, ViewNode } from '../../inspector/protocol.ts';
import { h } from '../dom.ts';

const HTML = 'http://www.w3.org/1999/xhtml';
const SVG = 'http://www.w3.org/2000/svg';
const FORM_PARTS = /^(input|img|select|button|textarea|fieldset|output)$/;
/** Without its own stylesheets, a page's icons and pictures would fill the pane. Any rule of the page outranks a layer. */
const SPARE_STYLES = `@layer {
  html { font-family: sans-serif }
  svg:not([width]) { max-width: 24px; max-height: 24px }
  img { max-width: 200px; max-height: 150px }
}`;

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A page in a frame that runs no scripts. The frame shares our origin only so that we can measure it. */
export class Sandbox {
  readonly frame = h('iframe', {
    sandbox: 'allow-same-origin',
    title: 'The page under inspection',
    tabindex: -1,
    scrolling: 'no',
    inert: true,
  });
  /** By their place in the server's tree. */
  private readonly elements: Element[] = [];
  private readonly places = new Map<Element, number>();

  /** Builds the page once the frame is in the document. With `isPlain` it has no styles, so nothing is hidden. */
  constructor({ frame, root, lacksStyles }: PageView, isPlain: boolean, onReady: () => void) {
    this.frame.src = frame;
    this.frame.addEventListener(
      'load',
      () => {
        const page = this.frame.contentDocument as Document;
        const build = (node: ViewNode, outer: string): Element | string => {
          if (typeof node === 'string') return node;
          const [tag, attributes, children] = node;
          const namespace = tag === 'svg' ? SVG : outer;
          const isOff = isPlain && (tag === 'style' || tag === 'link');
          const element = page.createElementNS(namespace, isOff ? 'template' : tag);
          this.places.set(element, this.elements.push(element) - 1);
          for (const [name, value] of attributes) {
            // A control with such an id would hide the property of that name on its form.
            if (name === 'id' && FORM_PARTS.test(tag) && value in HTMLFormElement.prototype) continue;
            const isHiding = name === 'hidden' || (name === 'style' && children.length > 0);
            if (!(isPlain && isHiding)) element.setAttribute(name, value);
          }
          for (const child of children) element.append(build(child, tag === 'foreignObject' ? HTML : namespace));
          return element;
        };
        page.documentElement.replaceWith(build(root, HTML));
        if (isPlain || lacksStyles)
          page.documentElement.append(Object.assign(page.createElement('style'), { textContent: SPARE_STYLES }));
        onReady();
      },
      { once: true },
    );
  }

  get scroller(): Element | null {
    return this.frame.contentDocument?.scrollingElement ?? null;
  }

  indexAt(x: number, y: number): number | undefined {
    const element = this.frame.contentDocument?.elementFromPoint(x, y);
    return element ? this.places.get(element) : undefined;
  }

  /** Where an element is in the frame's window; undefined if it is not drawn. */
  boxOf(index: number): Rectangle | undefined {
    const element = this.elements[index];
    if (!element) return undefined;
    const own = element.getBoundingClientRect();
    if (own.width > 1 && own.height > 1 && getComputedStyle(element).display !== 'inline') return own;
    // Floats and pictures spill out of the element that holds them.
    const content = element.ownerDocument.createRange();
    content.selectNode(element);
    const boxes = [content, ...element.children]
      .map((part) => part.getBoundingClientRect())
      .filter(({ width, height }) => width > 0 && height > 0);
    return boxes.length === 0 ? undefined : boxes.reduce<Rectangle>(union, boxes[0] as Rectangle);
  }

  /** The part of an element that shows: inside the window, and inside each carousel or scroller around it. */
  visibleBoxOf(index: number): Rectangle | undefined {
    let box = this.boxOf(index);
    const element = this.elements[index];
    if (!box || !element || box.bottom < 0 || box.top > this.frame.clientHeight) return undefined;
    if (getComputedStyle(element).visibility === 'hidden') return undefined;
    for (const outer of this.around(element)) {
      if (getComputedStyle(outer).overflow === 'visible') continue;
      const edge = outer.getBoundingClientRect();
      box = {
        left: Math.max(box.left, edge.left),
        top: Math.max(box.top, edge.top),
        right: Math.min(box.right, edge.right),
        bottom: Math.min(box.bottom, edge.bottom),
      };
    }
    return box.right > box.left && box.bottom > box.top ? box : undefined;
  }

  /** Scrolls the carousels around an element until it shows. `scrollIntoView` would move our own screen too. */
  revealInside(index: number): void {
    const element = this.elements[index];
    for (const outer of element ? this.around(element) : []) {
      const [box, edge] = [this.boxOf(index), outer.getBoundingClientRect()];
      if (box && (box.left >= edge.right || box.right <= edge.left))
        outer.scrollBy({ left: box.left - edge.left, behavior: 'instant' });
      if (box && (box.top >= edge.bottom || box.bottom <= edge.top))
        outer.scrollBy({ top: box.top - edge.top, behavior: 'instant' });
    }
  }

  /** Turns the wheel for a scroller inside the page. False if none under the pointer moved. */
  scrollInside(index: number, { deltaX: left, deltaY: top }: WheelEvent): boolean {
    const element = this.elements[index];
    return (element ? this.around(element) : []).some((outer) => {
      if (!/auto|scroll/.test(getComputedStyle(outer).overflow)) return false;
      const before = outer.scrollTop + outer.scrollLeft;
      outer.scrollBy({ left, top, behavior: 'instant' });
      return outer.scrollTop + outer.scrollLeft !== before;
    });
  }

  /** The elements around one, up to those whose overflow is the window's. */
  private around(element: Element): Element[] {
    const { body, documentElement } = element.ownerDocument;
    const isBodyOwn = getComputedStyle(documentElement).overflow !== 'visible';
    const all: Element[] = [];
    for (let outer = element.parentElement; outer && outer !== documentElement; outer = outer.parentElement)
      if (outer !== body || isBodyOwn) all.push(outer);
    return all;
  }
}

export function union(a: Rectangle, b: Rectangle): Rectangle {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}
