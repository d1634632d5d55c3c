import { InputError } from '../support/errors.ts';

export const MAX_PAGE_BYTES = 32 * 2 ** 20;
export const MAX_ELEMENTS = 500_000;
export const MAX_DEPTH = 1024;

export function checkPageSize(bytes: number): void {
  if (bytes > MAX_PAGE_BYTES) throw new InputError('the page is larger than the limit of 32 MB');
}

export function checkElementCount(count: number): void {
  if (count > MAX_ELEMENTS) throw new InputError('the page has more than the limit of 500,000 elements');
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new InputError('the page is nested deeper than the limit of 1,024 elements');
}
