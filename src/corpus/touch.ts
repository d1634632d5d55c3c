import { contains, type Page, type PageElement } from '../page/tree.ts';

export const NONE = -1;
export const SEVERAL = -2;

/** Whether one of `a` is one of `b`, lies inside it or contains it. */
export function touches(a: readonly PageElement[], b: readonly PageElement[]): boolean {
  return a.some((one) => b.some((other) => contains(one, other) || contains(other, one)));
}

const combine = (known: number, next: number) =>
  known === NONE || known === next ? next : next === NONE ? known : SEVERAL;

/** Answers in constant time which of the `targets` a region touches: its position, `NONE` or `SEVERAL`. */
export function touchIndex(
  page: Page,
  targets: readonly (readonly PageElement[])[],
): (elements: readonly PageElement[]) => number {
  const touched = new Int32Array(page.elements.length).fill(NONE);
  const mark = (index: number, target: number) => {
    touched[index] = combine(touched[index] as number, target);
  };
  targets.forEach((elements, target) => {
    for (const element of elements) {
      for (let index = element.index; index <= element.end; index++) mark(index, target);
      for (let above = element.parent; above; above = above.parent) mark(above.index, target);
    }
  });
  return (elements) => {
    let target = NONE;
    for (const { index } of elements) target = combine(target, touched[index] as number);
    return target;
  };
}
