import { answerOf, chanceThat, type Decision, decideWhether } from '../../learn/choice/decide.ts';
import { bestOffer, statedFields, structuredDataOf } from '../../page/structured/index.ts';
import type { PageElement } from '../../page/tree.ts';
import { FEW, type Token } from '../../page/view/index.ts';
import type { Candidate, ProductDetails, ProductFields } from '../method.ts';
import { PERCENT } from './amounts/comparison.ts';
import type { DecidedList } from './decide/lists.ts';
import { codesOf } from './details/codes.ts';
import { availabilityOf, stockSignsOf } from './details/stock.ts';
import { type Model, QUESTIONS, type Question } from './features/index.ts';
import { RECORD } from './features/record.ts';
import { STOCK } from './features/stock.ts';
import { fieldsOf, isNumbered } from './fields.ts';
import type { Card } from './lists/card.ts';
import { VERY_LIKE } from './lists/likeness.ts';
import { addressKey } from './lists/statements.ts';
import type { MainProduct } from './product-page/index.ts';
import { agreement } from './product-page/title.ts';
import type { Reading } from './steps.ts';

/** A candidate with what the agent and training ask of it. */
export interface Finding extends Candidate {
  readonly fields: ProductFields & Partial<ProductDetails>;
  /** Undefined for a product that stands only in the page's structured data. */
  readonly card: Card | undefined;
  readonly titleElement?: PageElement | undefined;
  /** Whether it is a card that is like no other. */
  readonly isAlone?: boolean;
  /** How likely its title and price are right, given that it is a product. */
  readonly fieldConfidence?: number | undefined;
  readonly decisions: Partial<Record<Question, Decision<unknown> | undefined>>;
}

const LABELS = {
  list: 'list',
  title: 'title',
  price: 'price',
  page: 'product page',
  pageTitle: 'title',
  pagePrice: 'price',
};

const rounded = (chance: number) => Math.round(chance * PERCENT) / PERCENT;

/** Explaining is slow and seldom asked for, so it waits until the reason is read. */
function explained(finding: Omit<Finding, 'reason'>, fault: string | undefined, model: Model): Finding {
  const explain = ([question, label]: [string, string]) => {
    const decision = finding.decisions[question as Question];
    if (!decision?.answers.length) return [];
    const verdict = answerOf(decision) === false ? `no ${label}` : label;
    return `${verdict}: ${QUESTIONS.explain(question as Question, decision, model[question as Question])}`;
  };
  return {
    ...finding,
    get reason() {
      return fault ?? Object.entries(LABELS).flatMap(explain).join('; ');
    },
  };
}

/** The cards of one list. Only those that are kept, or stand alone, get their stock and codes read. */
export function listFindings({ cards, decision, isKept }: DecidedList, model: Model): Finding[] {
  const hasNumbers = isNumbered(cards);
  const items = cards.map(({ card }) => (isKept || cards.length === 1 ? { item: card.stated().item } : undefined));
  const offers = items.map((read) => read?.item && bestOffer(read.item));
  const signs = cards.map(
    ({ card, title, price }, place) =>
      items[place] && stockSignsOf(card, title, Boolean(price?.value), offers[place]?.availability),
  );
  const isOnEveryCard = cards.length >= FEW && signs.every((own) => own?.soldOut.length);
  return cards.map((entry, place) => {
    const { card, title, price, decisions, fault } = entry;
    const own = signs[place];
    const fields: Finding['fields'] = fieldsOf(entry, hasNumbers);
    const stock = own && decideWhether(STOCK.evidence({ ...own, isOnEveryCard }), model.stock);
    const record = own && decideWhether(RECORD.evidence(entry), model.record);
    let fieldConfidence: number | undefined;
    if (own && stock && record) {
      const isTitle = chanceThat(decisions.title, ({ text }) => text === title?.text);
      const isPrice = chanceThat(decisions.price, (other) => (other?.value ?? null) === (price?.value ?? null));
      fieldConfidence = chanceThat(record) * isTitle * isPrice;
      Object.assign(fields, codesOf(card, undefined, items[place]?.item, offers[place], fields.title), {
        availability: availabilityOf(own, answerOf(stock)),
        confidence: rounded(chanceThat(decision) * fieldConfidence),
      });
    }
    const all = {
      list: decision,
      title: decisions.title,
      price: decisions.price,
      oldPrice: decisions.old,
      stock,
      record,
    };
    return explained(
      {
        elements: card.region.elements,
        kept: isKept && !fault,
        fields,
        card,
        fieldConfidence,
        titleElement: title?.element,
        isAlone: cards.length === 1 && !fault,
        decisions: all,
      },
      fault,
      model,
    );
  });
}

export function mainFinding({ elements, fields, card, decisions }: MainProduct, model: Model): Finding {
  const { page, pageTitle, pagePrice } = decisions;
  const isTitle = card ? chanceThat(pageTitle, ({ text }) => agreement(text, fields.title ?? '') > VERY_LIKE) : 1;
  const fieldConfidence = isTitle * chanceThat(pagePrice, ({ value }) => value === fields.price);
  const confidence = rounded(chanceThat(page) * fieldConfidence);
  return explained(
    {
      elements,
      kept: answerOf(page),
      fields: { ...fields, main: true, confidence },
      card,
      fieldConfidence,
      titleElement: card && answerOf(pageTitle).element,
      decisions,
    },
    undefined,
    model,
  );
}

/** The listed products of a page's JSON-LD, if it shows none of them. Nothing shown confirms their prices. */
export function statedFindings({ page, stream }: Reading): Finding[] {
  const items = structuredDataOf(page).items.filter(
    (item) => item.isListed && item.source === 'json-ld' && item.name && bestOffer(item)?.price,
  );
  const keys = new Set(
    items.flatMap(({ name = '', url }) => [name.toLowerCase(), ...(url ? [addressKey(page, url)] : [])]),
  );
  const isShown = ({ text, href }: Token) =>
    keys.has(text.toLowerCase()) || (href !== undefined && keys.has(addressKey(page, href)));
  if (items.length === 0 || stream.tokens.some(isShown)) return [];
  return items.map((item) => {
    const fields = { ...statedFields(page, [item]), confidence: VERY_LIKE };
    return {
      elements: [item.element],
      kept: true,
      reason: 'stands only in JSON-LD',
      fields,
      card: undefined,
      decisions: {},
    };
  });
}
