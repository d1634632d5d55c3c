import type { Ending } from './parser.ts';
import { attribute, INLINE_TAGS, isElement, type PageElement } from './tree.ts';

const OPTIONAL_END = /^(html|head|body|p|li|dt|dd|option|optgroup|caption|colgroup|thead|tbody|tfoot|tr|td|th|r[pt])$/;
/** Servers and proxies append a few elements to a finished page. More show that its `</html>` was a stray one. */
const MAX_APPENDED = 20;
const TAIL_LENGTH = 256;

/** The first class names the kind; later ones tend to name a state or one product. */
const kindOf = (element: PageElement) => `${element.tag}.${/\S+/.exec(attribute(element, 'class') ?? '')?.[0]}`;

/** A list may be shorter than the one before it, and still be whole. */
function isList({ tag, children }: PageElement): boolean {
  const [first, last] = [children.find(isElement), children.findLast(isElement)];
  if (!first || !last || first === last || tag === 'tr') return false;
  return first.end > first.index && last.end > last.index && kindOf(first) === kindOf(last);
}

/** Whether the last item of a list breaks off: all the others go on from where it stops, or none ends as it does. */
function isUnfinishedItem(item: PageElement, elements: readonly PageElement[]): boolean {
  const others = (item.parent?.children ?? [])
    .filter(isElement)
    .filter((other) => other !== item && other.tag === item.tag);
  const parts = elements.slice(item.index, item.end + 1);
  const isLarger = ({ index, end }: PageElement) => end - index >= parts.length;
  const startsAlike = ({ index }: PageElement) => parts.every(({ tag }, i) => tag === elements[index + i]?.tag);
  const endsAlike = ({ end }: PageElement) => kindOf(elements[end] as PageElement) === lastKind;
  const lastKind = kindOf(elements[item.end] as PageElement);
  if (!others.some(isLarger) || others.some(isList)) return false;
  if (others.every((other) => isLarger(other) && startsAlike(other))) return true;
  const itemKind = kindOf(item);
  return others.some((other) => kindOf(other) === itemKind) && !others.some(endsAlike);
}

/**
 * Whether a page's markup stops before its author meant it to. Missing end tags alone prove nothing, since minified
 * pages and fragments have none; what counts is an end tag that this author writes elsewhere.
 */
export function stopsShort(text: string, ending: Ending, elements: readonly PageElement[]): boolean {
  const { open, isInMarkup, elementsAfterEnd } = ending;
  if (elementsAfterEnd <= MAX_APPENDED) return false;
  const tail = text.slice(-TAIL_LENGTH);
  // An unclosed comment or script can swallow the end of a whole page.
  if (/<\/(body|html)>\s*$/i.test(tail)) return false;
  if (isInMarkup || tail.endsWith('\ufffd')) return true;

  const inner = open.filter(({ tag }) => tag !== 'html' && tag !== 'body') as PageElement[];
  const innermost = inner.at(-1);
  if (!innermost) return false;
  const closed = new Set(text.match(/(?<=<\/)[a-z][^\s/<>]*/gi)?.map((tag) => tag.toLowerCase()));
  const isInText = !/>\s*$/.test(tail) && tail.trim() !== '';
  const isInLeaf = isInText || INLINE_TAGS.has(innermost.tag) || innermost.children.length === 0;
  if (isInLeaf && closed.has(innermost.tag)) return true;
  if (inner.some((element) => closed.has(element.tag) && isUnfinishedItem(element, elements))) return true;
  const isMidLine = isInText && !/[\r\n]\s*$/.test(tail);
  return isMidLine && inner.some(({ tag }) => !OPTIONAL_END.test(tag) && (closed.has(tag) || closed.has('head')));
}

/** The innermost open element that is part of the tree, which the content of an ordinary template is not. */
export function innermostOpen({ open }: Ending, elements: readonly PageElement[]): PageElement {
  return (
    (open as PageElement[]).findLast((element) => elements[element.index] === element) ?? (elements[0] as PageElement)
  );
}
