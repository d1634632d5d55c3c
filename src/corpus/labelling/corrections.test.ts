import { expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { labelCard } from './card.ts';
import { pickField, spreadField } from './corrections.ts';
import { parseSelector } from './selectors.ts';

function labelled(...prices: string[]) {
  const page = parsePage(
    `<ul>${prices.map((price, i) => `<li><h3>Kettle no. ${i}</h3><p>${price}</p>`).join('')}</ul>`,
  );
  const labels = page.elements.filter(parseSelector('li')).map((card) => labelCard(page, [card]));
  const pick = (field, selector) => pickField(page, labels[0], field, page.elements.find(parseSelector(selector)));
  return { page, labels, pick };
}

test.each([
  ['p', '<del>$30</del> <ins>$20</ins>'],
  ['p', '<s>$30</s> $20'],
  ['p', '<b class="was">$30</b> <b>$20</b>'],
  ['b', '<b style="text-decoration: line-through">$30</b> <i>$20</i>'],
  ['p', '<i>Old price was $30</i> <del>$30</del> <ins>$20</ins>'],
])('a price that is read from each %s is never the old one in %s', (selector, onSale) => {
  const { page, labels, pick } = labelled('<b>$10</b>', onSale);
  const sale = {
    ...labels[1],
    price: [page.elements.findLast(parseSelector('p')).end],
    fields: { ...labels[1].fields, price: 20 },
  };
  expect(spreadField(page, pick('price', selector), 'price', [sale])).toEqual({ changed: [], typed: [] });
});

test.each([
  ['title', 'Kettle'],
  ['price', 21],
  ['price', null],
  ['old_price', 99],
  ['currency', 'CAD'],
])('a %s that was typed as %j is told apart from one that was read', (field, value) => {
  const { page, labels, pick } = labelled('<b>$10</b> <i>€11</i>', '<b>$20</b> <i>€22</i>', '<b>$30</b> <i>€33</i>');
  const typed = { ...labels[1], fields: { ...labels[1].fields, [field]: value } };
  const spread = spreadField(page, pick(field, 'i'), field, [typed, labels[2]]);
  expect([spread.typed, spread.changed]).toMatchObject([
    [{ elements: typed.elements }],
    [{ elements: labels[2].elements }],
  ]);
});

test('a blank or typed value has no place, so it erases nothing', () => {
  const { page, labels } = labelled('<b>$10</b>', '<s>$30</s> <b>$20</b>');
  const typed = { ...labels[0], fields: { ...labels[0].fields, price: 11 } };
  for (const field of ['old_price', 'price'])
    expect(() => spreadField(page, typed, field, [labels[1]])).toThrow(/pick this/);
});

test('an element that shows nothing of the kind cannot be picked', () => {
  expect(() => labelled('$10', '$20').pick('image', 'p')).toThrow('shows no image');
});

test('a card is guessed to be sold out by a badge that shows', () => {
  const { labels } = labelled('$1 <b>Sold out</b>', '$2 <span hidden><b>Sold out</b></span>', '$3');
  expect(labels.map(({ fields }) => fields.availability)).toEqual(['out_of_stock', null, null]);
});
