import { fold } from '../../../language/terms.ts';
import { featuresOf } from '../../../learn/choice/features.ts';
import {
  comparable,
  FEW,
  Hint,
  LABEL_TEXT,
  SAMPLE,
  SEVERAL,
  SHORT_TEXT,
  TITLE_TEXT,
} from '../../../page/view/index.ts';
import { most, share } from '../../../support/collections.ts';
import type { Card } from '../lists/card.ts';
import { VERY_LIKE } from '../lists/likeness.ts';
import type { Region } from '../lists/region.ts';
import type { Name } from '../names/names.ts';
import table from './table.json' with { type: 'json' };

/** A phrase in its card. */
export interface Member {
  name: Name;
  card: Region;
  markup: Pick<Card, 'stated' | 'item'>;
}

/** The phrases that stand in one place of a list's cards. */
export interface TitleSlot {
  /** Some of them. */
  members: readonly Member[];
  /** The share of the cards that have one. */
  coverage: number;
}

const MOSTLY = 0.87;

const plainWords = (text: string) => fold(text.slice(0, TITLE_TEXT)).match(/[a-z\d]+/g) ?? [];

/** An author's or a brand's own link spells it too, so only the link of the card's picture counts. */
function spelling({ name: { text, first }, card: { photos } }: Member): number {
  const href = first.href ?? photos[0]?.href;
  if (href === undefined || (photos.some((photo) => photo.href) && !photos.some((photo) => photo.href === href)))
    return 0;
  const [address, words] = [new Set(plainWords(href)), plainWords(text)];
  const shared = words.filter((word) => address.has(word)).length;
  return shared > 1 ? (shared / words.length) * Math.min(shared / FEW, 1) : 0;
}

function isTiedToPicture({
  name: { text, first, last },
  card: {
    photos: [photo],
    tokens,
  },
}: Member): boolean {
  if (!photo || text.length <= FEW) return false;
  const isWholeLink = () =>
    tokens.every(
      ({ link, index, kind }) =>
        link !== first.link || kind !== 'text' || (index >= first.index && index <= last.index),
    );
  return (
    photo.caption === text.toLowerCase() || (first.href !== undefined && first.href === photo.href && isWholeLink())
  );
}

/** Texts that differ only in their digits, as "12 sold" and "31 sold" do, differ less than two titles. */
function variety({ members }: TitleSlot): number {
  if (members.length < 2) return VERY_LIKE;
  const texts = new Set(members.map(({ name }) => name.text));
  const wordings = new Set([...texts].map((text) => text.replace(/\d+/g, '')));
  const spread = ((texts.size * 2 + wordings.size) / FEW - 1) / (members.length - 1);
  // Editions and colours of one product share a title.
  return spread < 1 && most(members, isTiedToPicture) ? Math.max(spread, texts.size > 1 ? MOSTLY : VERY_LIKE) : spread;
}

function sharesLinks({ members }: TitleSlot): boolean {
  const links = members.flatMap(({ name: { first }, card }) =>
    card.photos.some(({ href }) => href === first.href) ? [] : (first.href ?? []),
  );
  return links.length > FEW && new Set(links).size < links.length * MOSTLY;
}

const mean = (members: readonly Member[], measure: (member: Member) => number) =>
  members.reduce((sum, member) => sum + Math.min(measure(member), 1), 0) / members.length;
const each =
  (test: (name: Name, member: Member) => unknown) =>
  ({ members }: TitleSlot) =>
    share(members, (member) => test(member.name, member));
const inFirstCard =
  (test: (text: string, markup: Member['markup']) => unknown) =>
  ({ members }: TitleSlot) =>
    share(members.slice(0, 1), ({ name, markup }) => test(comparable(name.text), markup));

/** Is this slot the list's title? The features `NAME` and `PAIRING` of its phrases count too. */
export const TITLE_SLOT = featuresOf<TitleSlot>()(table.titleSlot, {
  everyCard: ({ coverage }) => coverage,
  varies: variety,
  length: ({ members }) =>
    mean(members, ({ name: { text } }) => (text.length > LABEL_TEXT + SAMPLE ? 1 / 2 : text.length / SHORT_TEXT)),
  spelt: ({ members }) => Math.max(...members.slice(0, 2).map(spelling)),
  sharedLinks: sharesLinks,
  itemName: inFirstCard((text, { item }) => item?.name && comparable(item.name) === text),
  attributeName: inFirstCard((text, markup) => text.includes(' ') && markup.stated.names.includes(text)),
  itemprop: each(({ traits }) => traits.hints & Hint.itemprop && !(traits.hints & Hint.brand)),
  late: ({ members }) => mean(members, ({ name, card }) => Math.max(card.names.indexOf(name), 0) / (FEW + 1)),
  afterPrice: each(({ first }, { card }) => first.index > (card.mentions[0]?.first.index ?? Infinity)),
  longest: each(
    ({ text }, { card }) =>
      text.length * 2 < TITLE_TEXT && card.names.every((other) => other.text.length <= text.length),
  ),
  partOfNext: each(
    ({ text }, { card }) =>
      text.length <= SHORT_TEXT &&
      card.names.some(
        (other) =>
          other.text.length > text.length + SEVERAL &&
          other.text.length * 2 < TITLE_TEXT &&
          other.text.startsWith(`${text} `),
      ),
  ),
  sentence: each(({ text }) => text.length > LABEL_TEXT && /[^.]\.$|[a-z]\. \S/.test(text)),
  code: each(({ text }) => /^(?=.*\d)[\w./#-]+$/.test(text)),
  promotion: each(({ text, traits }) => traits.hasAmount || (text.length < LABEL_TEXT && text.includes('%'))),
  smallPrint: each(({ traits }) => traits.hints & Hint.small),
  beforeDash: each(
    ({ last }, { card }) =>
      /^[-–—]$/.test(card.tokens[card.tokens.indexOf(last) + 1]?.text ?? '') &&
      card.names.some(({ first }) => first.index === last.index + 2),
  ),
  onlyCaption: each(({ first }) => first.kind === 'picture'),
});
