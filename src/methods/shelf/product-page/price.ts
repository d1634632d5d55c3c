import { chanceThat, type Decision, decide, type Weights } from '../../../learn/choice/decide.ts';
import type { Evidence } from '../../../learn/choice/features.ts';
import type { StatedOffer } from '../../../page/structured/index.ts';
import { ancestorsOf, attribute, contains, type PageElement } from '../../../page/tree.ts';
import { FEW, Hint, HUGE_CARD, MANY, SEVERAL, SMALL_CARD } from '../../../page/view/index.ts';
import { cached } from '../../../support/collections.ts';
import { type CardAmounts, isSameAmount, PERCENT, type Sum } from '../amounts/card-amounts.ts';
import type { Mention } from '../amounts/mention.ts';
import { AMOUNT, amountEvidence, ROLE } from '../features/price.ts';
import { type Heading, type NearbyAmount, PAGE_PRICE, UNSHOWN_PRICE } from '../features/product-page.ts';
import { Card } from '../lists/card.ts';
import { isLinkedTwice, type Region, type Regions } from '../lists/region.ts';
import type { Reading } from '../steps.ts';
import type { Vicinity } from './vicinity.ts';

/** A shown amount with the others of its box, a stated offer, or neither. */
export interface PagePrice {
  value: number | null;
  shown?: { amount: NearbyAmount; box: CardAmounts };
}

const isChosen = (element: PageElement) =>
  /(?:^|[ _-])(?:selected|checked|chosen)(?: |$)/i.test(attribute(element, 'class') ?? '') ||
  element.children.some((child) => child.tag === 'input' && attribute(child as PageElement, 'checked') !== undefined) ||
  ['aria-checked', 'aria-selected'].some((name) => attribute(element, name) === 'true');

/** Whether a box has a linked heading, or a name and a picture that link to one page, and that is not the page's title. */
function namesAnother(box: Region, title: Heading): boolean {
  const { name } = box;
  const isCard = name?.first.href !== undefined && (name.traits.tag === 'heading' || isLinkedTwice(box));
  return isCard && name.text !== title.text;
}

/** The largest box around a mention that is no larger than a block of prices, and takes in no variants' prices. */
function boxAround({ stream }: Reading, mention: Mention, title: Heading, options: readonly Mention[]): PageElement {
  const holdsOption = (outer: PageElement) =>
    !options.includes(mention) && options.some(({ first }) => contains(outer, first.element));
  let box = mention.first.element;
  while (
    box.parent &&
    box.tag !== 'body' &&
    stream.size(box.parent) <= MANY &&
    !holdsOption(box.parent) &&
    !(stream.size(box) > FEW && contains(box.parent, title.element))
  )
    box = box.parent;
  return box;
}

/** Decides what the page's own product costs, among the amounts near its title and those that its markup states. */
export function decidePagePrice(
  regions: Regions,
  vicinity: Vicinity,
  title: Heading | undefined,
  near: Card | undefined,
  offers: readonly StatedOffer[],
  best: StatedOffer | undefined,
  weights: Weights,
): Decision<PagePrice> {
  const { reading, prices } = regions;
  const { stream, markup } = reading;
  const at = title?.last.index ?? 0;
  const all = title
    ? prices.all.between(Math.max(at - SMALL_CARD, 0), Math.min(at + HUGE_CARD, stream.tokens.length))
    : [];
  const [listed, loose] = [
    all.filter(({ first }) => vicinity.listAt(first)),
    all.filter(({ first }) => !vicinity.listAt(first)),
  ];
  const options = loose
    .slice(0, MANY)
    .filter(({ first: { element } }) => markup.between(element, ancestorsOf(element)[SEVERAL] ?? null) & Hint.option);
  const buttons = near?.controls('buy').map((button) => stream.start(button)) ?? [];
  const boxes = new Map<PageElement, Card>();
  const answers: PagePrice[] = [];
  const evidence: Evidence[] = [];
  let first: number | undefined;
  for (const mention of [...loose.slice(0, MANY * 2), ...listed.slice(0, FEW)]) {
    const heading = title as Heading;
    const card = cached(
      boxes,
      boxAround(reading, mention, heading, options),
      (box) => new Card(regions, regions.of(box)),
    );
    const box = card.amounts;
    if (!box.mentions.includes(mention)) continue;
    const path = ancestorsOf(mention.first.element).filter((step) => !contains(step, heading.element));
    const hints = path.reduce((sum, step) => sum | markup.hints(step), 0);
    const distance =
      mention.first.index < at
        ? vicinity.rankOf(mention.first.index) - vicinity.rankOf(at) - 1
        : vicinity.rankOf(mention.first.index) - vicinity.rankOf(at) + 1;
    if (distance > 0 && box.open.includes(mention as Sum) && !(hints & Hint.hidden)) first ??= mention.value as number;
    const amount: NearbyAmount = {
      mention,
      distance,
      hints,
      offers,
      best,
      toButton: Math.min(...buttons.map((place) => Math.abs(place - mention.first.index))),
      isFirst: mention.value === first && distance > 0,
      isListed: vicinity.listAt(mention.first) !== undefined,
      isRepeated: loose.some((other) => other.value === mention.value && !box.mentions.includes(other)),
      isOneOfRanges:
        mention.isRange && new Set(loose.filter(({ isRange }) => isRange).map(({ value }) => value)).size > 2,
      isInTitle: mention.first.element === heading.first.element,
      isEchoed:
        options.some((other) => other.value === mention.value) && options.some(({ value }) => value !== mention.value),
      isChosen: path.slice(0, SEVERAL).some(isChosen),
      isUnderOtherName: path.some((step) => stream.size(step) <= MANY && namesAnother(regions.of(step), heading)),
    };
    const option = {
      mention,
      card: box,
      signs: box.signsOf(mention),
      title: heading,
      markup: card,
      currency: prices.currency,
    };
    answers.push({ value: mention.value, shown: { amount, box } });
    evidence.push(amountEvidence(option).concat(PAGE_PRICE.evidence(amount), UNSHOWN_PRICE.none));
  }
  const isShown = loose.some(({ value }) => value && isSameAmount(best?.price, value));
  for (const answer of best?.price && !isShown ? (['stated', 'none'] as const) : (['none'] as const)) {
    answers.push({ value: answer === 'stated' ? (best?.price as number) : null });
    evidence.push([ROLE.none, AMOUNT.none, PAGE_PRICE.none, UNSHOWN_PRICE.evidence(answer)].flat());
  }
  // A page shows its price in several places, and they count together.
  const decision = decide(answers, evidence, weights);
  const chances = answers.map(
    ({ value }, place) =>
      chanceThat(decision, (other) => other.value === value) + (decision.probabilities[place] as number) / PERCENT,
  );
  return { ...decision, best: chances.indexOf(Math.max(...chances)) };
}
