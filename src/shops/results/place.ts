import { attribute, type PageElement } from '../../page/tree.ts';

/** The place of the product that a whole page is about. */
export const OWN_PAGE = 'own page';

function stepOf(element: PageElement): string {
  const [name = ''] = (attribute(element, 'class') ?? attribute(element, 'id') ?? '').match(/[a-z][a-z_-]*/i) ?? [];
  return /^(odd|even|first|last|alt)/i.test(name) || name === '' ? element.tag : `${element.tag}.${name}`;
}

/** Where an element stands, in a way that holds from one of a shop's pages to the next: `div.main ul.grid li`. */
export function placeOf(element: PageElement): string {
  const steps: string[] = [];
  for (let step: PageElement | null = element; step && step.tag !== 'body'; step = step.parent)
    steps.unshift(stepOf(step));
  return steps.join(' ');
}
