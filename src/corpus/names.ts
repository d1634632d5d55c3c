import { lstatSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { InputError } from '../support/errors.ts';

const NAME = /^[\p{L}\p{N}_]([\p{L}\p{M}\p{N}_. -]*[\p{L}\p{M}\p{N}_-])?$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MAX_NAME_BYTES = 200;
const MAX_SUGGESTED_LENGTH = 60;

/** Refuses a corpus, site or page name that is not one plain file name on every system. */
export function checkName(what: string, name: string): void {
  if (NAME.test(name) && !WINDOWS_DEVICE.test(name) && Buffer.byteLength(name) <= MAX_NAME_BYTES) return;
  throw new InputError(
    `"${name}" cannot name a ${what}; use a short name of letters and digits, with . - _ or spaces inside it`,
  );
}

/** Refuses a path that leaves `root`, by its name or through a symbolic link. The path need not exist. */
export function checkInside(root: string, path: string): void {
  let place = root;
  for (const step of relative(root, path).split(sep)) {
    if (step === '..') throw new InputError(`${path} lies outside the corpus`);
    place = join(place, step);
    if (step !== '' && lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new InputError(`${place} is a symbolic link, which could lead outside the corpus`);
  }
}

function toName(text: string): string {
  const name = text.normalize().replace(/[^\p{L}\p{M}\p{N}_.]+/gu, '-');
  return [...name]
    .slice(0, MAX_SUGGESTED_LENGTH)
    .join('')
    .replace(/^[-.]+|[-.]+$/g, '');
}

/** Names for a page, from its address and the file that it came in. The site is blank where there is no address. */
export function suggestNames(url: string | undefined, file?: string): { site: string; page: string } {
  const address = URL.parse(url ?? '');
  const withoutExtension = (name: string) => name.replace(/(\.(x?html?|mht(ml)?|php|aspx?|jsp))?(\.gz)?$/i, '');
  const path = address ? unescapeUrl(`${withoutExtension(address.pathname)} ${address.search}`) : '';
  return {
    site: toName(address?.hostname.replace(/^www\./, '') ?? ''),
    page: toName(file === undefined ? path : withoutExtension(basename(file))) || 'home',
  };
}
