import { expect, it } from 'vitest';
import { PackedList } from './packed-list.ts';

it('gives back packed and loose items in order', () => {
  const items = [
    { title: 'Ấm 😀', price: null },
    { title: 'Bếp', price: 1.5 },
    { title: '', price: 0 },
  ];
  const list = new PackedList();
  for (const item of items) {
    if (item !== items[0]) list.pack();
    list.push(item);
  }
  expect(list.items()).toEqual(items);
});
