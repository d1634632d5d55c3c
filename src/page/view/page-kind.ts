import { Link } from '../../language/addresses.ts';
import { oncePer } from '../../support/collections.ts';
import { structuredDataOf } from '../structured/index.ts';
import { addressOf } from './locale.ts';
import { FEW, LABEL_TEXT } from './scales.ts';
import type { Token } from './tokens.ts';
import type { View } from './view.ts';

const FORUM_TYPES = ['discussionforumposting', 'qapage'];

export const hasCart = oncePer(({ stream: { tokens } }: View) =>
  tokens.some(({ href, index }) => href && (index === 0 || href !== tokens[index - 1]?.href) && Link.cart.test(href)),
);

/** Whether a page states that it is a thread, or has a thread's address or several of its buttons. */
export const isForum = oncePer((view: View) => {
  const { types, items } = structuredDataOf(view.page);
  const address = addressOf(view.page);
  if (
    FORUM_TYPES.some((type) => types.has(type)) ||
    (address && Link.forum.test(`/${address.hostname}${address.pathname}`))
  )
    return true;
  // Reviews have buttons to reply too, so a page that states or sells something needs more than those.
  const isPostWord = ({ text }: Token) =>
    view.timesShown(text) >= FEW && view.kindsOfButton(text).includes('notProduct');
  return items.length === 0 && !hasCart(view) && view.stream.tokens.some(isPostWord);
});

/** Whether most of a page's text is in paragraphs. */
export const isProse = oncePer(({ stream }: View) => {
  let balance = 0;
  for (const { text } of stream.tokens) balance += text.length > LABEL_TEXT * 2 ? text.length : -text.length;
  return balance > 0;
});
