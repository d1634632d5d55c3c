import { state } from './state.ts';

/** Outside a table, parts of one product are siblings or cousins. */
const MAX_STEPS_UP = 2;

const tagOf = (element: number | undefined) => state.page?.nodes[element ?? -1]?.tag ?? '';

function ancestry(element: number): number[] {
  const path = [];
  for (let at = element; at >= 0; at = state.page?.nodes[at]?.parent ?? -1) path.unshift(at);
  return path;
}

/** The ways down to two elements from where they part, and whether that is among a table's rows or cells. */
function fork(first: number, second: number) {
  const [one, other] = [ancestry(first), ancestry(second)];
  const depth = one.findLastIndex((ancestor, i) => other[i] === ancestor);
  return {
    toFirst: one.slice(depth + 1),
    toSecond: other.slice(depth + 1),
    isInTable: /^(table|tbody|thead|tr)$/.test(tagOf(one[depth])),
  };
}

/** The cell that holds `element`, if `other` is in another cell of its table. */
export function cellAround(element: number, other: number): number | undefined {
  const { toFirst, isInTable } = fork(element, other);
  return isInTable ? toFirst.find((step) => /^t[dh]$/.test(tagOf(step))) : undefined;
}

/** What a click on `element` adds to a product that has `own`: its like at the same depth, such as the cell below. */
export function partBeside(own: number, element: number): number | undefined {
  const { toFirst, toSecond, isInTable } = fork(own, element);
  if (toSecond.length === 0 || (!isInTable && toFirst.length > MAX_STEPS_UP)) return undefined;
  return toSecond[toFirst.length - 1] ?? element;
}
