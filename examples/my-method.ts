// A method of your own. Try it with: shelfscan evaluate --corpus datasets/thesis-24 --method ./examples/my-method.ts
import { defineMethod, isElement, type PageElement, parseMoney, textOf } from 'shelfscan';

export default defineMethod({
  name: 'linked-price',
  description: 'short siblings that each hold a linked name and an amount',
  parameters: {
    maxLength: { type: 'integer', default: 200, min: 1, max: 10_000, description: 'the most characters in a card' },
  },

  // Runs once a page, however many settings are tried.
  prepare(page) {
    const read = (element: PageElement) => {
      const text = textOf(element);
      const inside = page.elements.slice(element.index, element.end + 1);
      const title = inside.map((link) => (link.tag === 'a' ? textOf(link) : '')).find((name) => name.length > 5);
      const money = title ? parseMoney(text.replace(title, '')) : undefined;
      return title && money ? [{ element, length: text.length, title, money }] : [];
    };
    return page.elements.flatMap((parent) => {
      const cards = parent.children.filter(isElement).flatMap(read);
      return cards.length > 1 ? cards : [];
    });
  },

  // Dropped candidates are returned too: error analysis and the inspector show their reasons.
  select(cards, { maxLength }: { maxLength: number }) {
    return cards.map(({ element, length, title, money }) => ({
      elements: [element],
      kept: length <= maxLength,
      reason: `${length} characters`,
      fields: { title, price: money.value, currency: money.currency },
    }));
  },
});
