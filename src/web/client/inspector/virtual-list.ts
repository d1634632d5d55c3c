import { fill, h } from '../dom.ts';

export interface ListOptions {
  id: string;
  role: 'tree' | 'listbox';
  label: string;
  rowHeight: number;
  row(position: number): HTMLElement;
  /** The arrow keys, Home, End or a click chose a row. */
  onMove(position: number): unknown;
}

const SPARE_ROWS = 8;

/** A list of any length that draws only the rows in view, and is one stop for the Tab key. */
export class VirtualList {
  readonly element: HTMLElement;
  private readonly rows = h('div', { class: 'rows' });
  private readonly options: ListOptions;
  private length = 0;
  private active = -1;

  constructor(options: ListOptions) {
    const { id, role, label } = options;
    this.options = options;
    const listeners = { onscroll: () => this.draw(), onkeydown: (event: KeyboardEvent) => this.onKey(event) };
    this.element = h(
      'div',
      { id, role, class: 'list', tabindex: 0, 'data-repeats': true, 'aria-label': label, ...listeners },
      this.rows,
    );
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** Draws the rows again, and with `reveal` scrolls to the active one. */
  show(length: number, active: number, reveal: boolean): void {
    const { rowHeight } = this.options;
    const { scrollTop, clientHeight } = this.element;
    [this.length, this.active] = [length, active];
    this.rows.style.height = `${length * rowHeight}px`;
    // Negative above the view, positive below it.
    const beyond =
      Math.min(active * rowHeight - scrollTop, 0) + Math.max((active + 1) * rowHeight - scrollTop - clientHeight, 0);
    if (reveal && active >= 0)
      this.element.scrollTop =
        Math.abs(beyond) <= rowHeight ? scrollTop + beyond : active * rowHeight - clientHeight / 3;
    this.draw();
  }

  private draw(): void {
    const { id, rowHeight, row, onMove } = this.options;
    const { scrollTop, clientHeight } = this.element;
    const first = Math.max(Math.floor(scrollTop / rowHeight) - SPARE_ROWS, 0);
    const count = Math.min(Math.ceil(clientHeight / rowHeight) + 2 * SPARE_ROWS, this.length - first);
    const rows = Array.from({ length: count }, (_, i) => {
      const position = first + i;
      const element = Object.assign(row(position), {
        id: `${id}-${position}`,
        ariaSelected: String(position === this.active),
      });
      Object.assign(element.style, { top: `${position * rowHeight}px`, height: `${rowHeight}px` });
      element.addEventListener('click', () => onMove(position));
      return element;
    });
    fill(this.rows, ...rows);
    this.element.setAttribute('aria-activedescendant', this.active < 0 ? '' : `${id}-${this.active}`);
  }

  private onKey(event: KeyboardEvent): unknown {
    const page = Math.floor(this.element.clientHeight / this.options.rowHeight);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined || this.length === 0) return undefined;
    event.preventDefault();
    return this.options.onMove(Math.min(Math.max(this.active + step, 0), this.length - 1));
  }
}
