import { LOST_IN_NUMBER } from '../page/encoding.ts';
import { contains, isElement, isText, type Page, type PageElement, textOf } from '../page/tree.ts';
import type { Candidate } from './method.ts';

type Found = Pick<Candidate, 'elements' | 'fields'>;

/** A lost word this near a digit may have been a label or a multiplier. A lone lost mark leaves the amount right. */
const LOST_WORD_NEAR_DIGIT = /\d.{0,8}([\p{L}\ufffd]\ufffd|\ufffd\p{L})|([\p{L}\ufffd]\ufffd|\ufffd\p{L}).{0,8}\d/u;

const CUT = 'the page is cut short inside it';
const UNREADABLE = 'the text around its price does not decode';

const decodingWarning = ({ warnings }: Page) => warnings.find(({ kind }) => kind === 'undecodable');

/** Whether the cut may have taken a part of a product: it lies inside it, or in a sibling that may belong to it. */
function reachesCut(elements: readonly PageElement[], cut: PageElement): boolean {
  if (elements.some((element) => contains(element, cut))) return true;
  const last = elements.at(-1);
  if (!last?.parent || !contains(last.parent, cut)) return false;
  const siblings = last.parent.children;
  const next = siblings.findLast(isElement) as PageElement;
  if (next !== last) return elements.length > 1 && next.index === last.end + 1;
  const isTextAfter = siblings
    .slice(siblings.lastIndexOf(last) + 1)
    .some((node) => isText(node) && /\S/.test(node.text));
  return elements.length > 1 || isTextAfter;
}

function hasUnreadablePrice({ elements, fields }: Found): boolean {
  if (fields?.price == null) return false;
  const text = elements.map(textOf).join(' ');
  const rest = fields.title ? text.replaceAll(fields.title, ' ') : text;
  return LOST_IN_NUMBER.test(rest) || LOST_WORD_NEAR_DIGIT.test(rest);
}

/** Why a product's price cannot be trusted on a page that is cut or did not decode; undefined if it can. */
export function damageTo(page: Page, found: Found): string | undefined {
  if (page.cut && reachesCut(found.elements, page.cut)) return CUT;
  if (decodingWarning(page) && hasUnreadablePrice(found)) return UNREADABLE;
  return undefined;
}

export function withoutDamaged(page: Page, candidates: readonly Candidate[]): readonly Candidate[] {
  if (page.warnings.length === 0) return candidates;
  return candidates.map((candidate) => {
    const reason = candidate.kept ? damageTo(page, candidate) : undefined;
    return reason === undefined ? candidate : { ...candidate, kept: false, reason };
  });
}

/** A method's candidate, or a region that a selector chose. */
type Proposal = Found & Partial<Candidate>;

/** Whether a region would be a product, had the page not been cut inside it. */
export function isCutProduct(page: Page, region: Proposal): boolean {
  return (region.reason ?? damageTo(page, region)) === CUT;
}

/** The warning about undecodable text, if that text touches a product or may be why there is none. */
export function decodingFault(page: Page, regions: readonly Proposal[]): string | undefined {
  const warning = decodingWarning(page);
  if (!warning) return undefined;
  const products = regions.filter(({ kept = true, reason }) => kept || reason === UNREADABLE);
  const suspects = products.length === 0 ? [page.body] : products.flatMap(({ elements }) => elements);
  return suspects.some((element) => textOf(element).includes('\ufffd')) ? warning.message : undefined;
}
