import { fill, h } from '../dom.ts';
import { KINDS, type ListItem, listedItems, proposals } from './items.ts';
import { type Sandbox, union } from './sandbox.ts';
import { state } from './state.ts';

/** The boxes over the page. They are in our document, where the page's styles cannot hide or fake them. */
export class Outlines {
  readonly element = h('div', { class: 'outlines', 'aria-hidden': true });
  hovered: number | undefined;
  private items: ListItem[] = [];
  private drawn = '';

  readState(): void {
    const { suggested, alike } = proposals();
    this.items = [...(state.isLabelling ? (alike.length > 0 ? alike : suggested) : []), ...listedItems()];
  }

  clear(): void {
    this.drawn = '';
    fill(this.element);
  }

  draw(sandbox: Sandbox, scale: number): void {
    const regions = [
      ...this.items.map(({ status, elements }) => ({ kind: status, sign: KINDS[status][0], elements })),
      { kind: 'hovered', sign: '', elements: this.hovered === undefined ? [] : [this.hovered] },
      { kind: 'selected', sign: '', elements: state.selected },
    ];
    const visible = regions.flatMap(({ kind, sign, elements }) => {
      const boxes = elements.flatMap((element) => sandbox.visibleBoxOf(element) ?? []);
      if (boxes.length === 0) return [];
      const { left, top, right, bottom } = boxes.reduce(union);
      const px = (length: number) => `${(length * scale).toFixed(1)}px`;
      return { kind, sign, place: { left: px(left), top: px(top), width: px(right - left), height: px(bottom - top) } };
    });
    const picture = JSON.stringify(visible);
    if (picture === this.drawn) return;
    this.drawn = picture;
    fill(
      this.element,
      ...visible.map(({ kind, sign, place }) => {
        const outline = h(
          'div',
          { class: `outline ${kind}` },
          sign !== '' && h('span', { class: `sign ${kind}` }, sign),
        );
        Object.assign(outline.style, place);
        return outline;
      }),
    );
  }
}
