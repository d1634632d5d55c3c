import { answerOf, chanceThat, type Decision, decideWhether } from '../../learn/choice/decide.ts';
import { bestOffer, statedFields, structuredDataOf } from '../../page/structured/index.ts';
import type { PageElement } from '../../page/tree.ts';
import { FEW, type Token } from '../../page/view/index.ts';
import { sampleOf } from '../../support/collections.ts';
import type { Candidate, ProductDetails, ProductFields } from '../method.ts';
import { PERCENT } from './amounts/card-amounts.ts';
import type { DecidedCard, DecidedList } from './decide/lists.ts';
import { codesOf } from './details/codes.ts';
import { decideStocks } from './details/stock.ts';
import { QUESTIONS, type Question, type ShelfModel } from './features/index.ts';
import { RECORD } from './features/record.ts';
import { fieldsOf, isNumbered } from './fields.ts';
import type { Card } from './lists/card.ts';
import { VERY_LIKE } from './lists/likeness.ts';
import { addressKey } from './lists/statements.ts';
import type { MainProduct } from './product-page/index.ts';
import { agreement } from './product-page/title.ts';
import type { Reading } from './steps.ts';

type Decisions = Partial<Record<Question, Decision<unknown> | undefined>>;
type Fields = ProductFields & Partial<ProductDetails>;

const LABELS = {
  list: 'list',
  title: 'title',
  price: 'price',
  page: 'product page',
  pageTitle: 'title',
  pagePrice: 'price',
};

/** A region that may be a product, with its fields and the decisions behind them. */
export class Finding implements Candidate {
  kept = false;
  /** A reason that no decision gave. */
  note: string | undefined;
  /** Undefined for a product that stands only in the page's structured data. */
  card: Card | undefined;
  titleElement: PageElement | undefined;
  /** Whether it is a card that is like no other. */
  isAlone = false;
  /** How likely its title and price are right, given that it is a product. */
  fieldConfidence = 0;
  readonly elements: readonly PageElement[];
  readonly fields: Fields;
  readonly decisions: Decisions;
  private readonly model: ShelfModel;

  constructor(elements: readonly PageElement[], fields: Fields, decisions: Decisions, model: ShelfModel) {
    this.elements = elements;
    this.fields = fields;
    this.decisions = decisions;
    this.model = model;
  }

  /** Explaining is slow and seldom asked for, so it waits until the reason is read. */
  get reason(): string {
    const explain = ([question, label]: [Question, string]) => {
      const decision = this.decisions[question];
      if (!decision?.answers.length) return [];
      return `${answerOf(decision) === false ? 'no ' : ''}${label}: ${QUESTIONS.explain(question, decision, this.model[question])}`;
    };
    return this.note ?? (Object.entries(LABELS) as [Question, string][]).flatMap(explain).join('; ');
  }

  trust(isProduct: number, areFieldsRight: number): this {
    this.fieldConfidence = areFieldsRight;
    this.fields.confidence = Math.round(isProduct * areFieldsRight * PERCENT) / PERCENT;
    return this;
  }
}

/** The cards of one list. Only those that are kept, or stand alone with a name, get their stock and codes read. */
export function listFindings({ cards, decision, isKept }: DecidedList, model: ShelfModel): Finding[] {
  const hasNumbers = isNumbered(cards);
  const isRead = isKept || (cards.length === 1 && cards[0]?.title !== undefined && cards[0].price !== undefined);
  const stocks = isRead ? decideStocks(cards, model.stock) : [];
  const codesIn = ({ card, title }: DecidedCard) =>
    codesOf(card, undefined, card.item, card.item && bestOffer(card.item), title?.text);
  const hasCodes = isRead && sampleOf(cards, FEW).some((entry) => Object.values(codesIn(entry)).some(Boolean));
  return cards.map((entry, place) => {
    const { card, title, price, fault, decisions: own } = entry;
    const record = isRead ? decideWhether(RECORD.evidence(entry), model.record) : undefined;
    const decisions = {
      list: decision,
      title: own.title,
      price: own.price,
      oldPrice: own.old,
      stock: stocks[place]?.decision,
      record,
    };
    const finding = new Finding(card.region.elements, fieldsOf(entry, hasNumbers), decisions, model);
    finding.kept = isKept && !fault;
    finding.note = fault;
    finding.card = card;
    finding.titleElement = title?.element;
    finding.isAlone = cards.length === 1 && !fault;
    if (!record) return finding;
    finding.fields.availability = stocks[place]?.availability ?? null;
    if (hasCodes) Object.assign(finding.fields, codesIn(entry));
    const isTitle = chanceThat(own.title, ({ text }) => text === title?.text);
    const isPrice = chanceThat(own.price, (other) => (other?.value ?? null) === (price?.value ?? null));
    return finding.trust(chanceThat(decision), chanceThat(record) * isTitle * isPrice);
  });
}

export function mainFinding({ elements, fields, card, decisions }: MainProduct, model: ShelfModel): Finding {
  const { page, pageTitle, pagePrice } = decisions;
  const finding = new Finding(elements, { ...fields, main: true }, decisions, model);
  const isTitle = card ? chanceThat(pageTitle, ({ text }) => agreement(text, fields.title ?? '') > VERY_LIKE) : 1;
  Object.assign(finding, { kept: answerOf(page), card, titleElement: card && answerOf(pageTitle).element });
  return finding.trust(chanceThat(page), isTitle * chanceThat(pagePrice, ({ value }) => value === fields.price));
}

/** The listed products of a page's JSON-LD, if it shows none of them. Nothing shown confirms their prices. */
export function statedFindings({ page, stream }: Reading, model: ShelfModel): Finding[] {
  const items = structuredDataOf(page).items.filter(
    (item) => item.isListed && item.source === 'json-ld' && item.name && bestOffer(item)?.price,
  );
  const keys = new Set(
    items.flatMap(({ name = '', url }) => [name.toLowerCase(), ...(url ? [addressKey(page, url)] : [])]),
  );
  const isShown = ({ text, href }: Token) =>
    keys.has(text.toLowerCase()) || (href !== undefined && keys.has(addressKey(page, href)));
  if (items.length === 0 || stream.tokens.some(isShown)) return [];
  return items.map((item) =>
    Object.assign(new Finding([item.element], statedFields(page, [item]), {}, model), {
      kept: true,
      note: 'stands only in JSON-LD',
    }).trust(1, VERY_LIKE),
  );
}
