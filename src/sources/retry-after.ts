/** Milliseconds. A host that asks for a longer pause is left alone instead. */
export const LONGEST_WAIT = 30_000;

/** The milliseconds that a Retry-After header asks for, given as seconds or as a date. */
export function retryAfter(header: string | undefined): number | undefined {
  const text = header?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * 1000;
  // An HTTP date is in GMT even where it names no zone, as asctime's form does not (RFC 9110, 5.6.7).
  const namesZone = /(GMT|UTC?|[ECMP][SD]T|\dZ|[+-]\d\d:?\d\d)$/i.test(text);
  const wait = /\d:\d\d/.test(text) ? Date.parse(namesZone ? text : `${text} GMT`) - Date.now() : Number.NaN;
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
