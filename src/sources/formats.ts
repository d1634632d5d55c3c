// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the signatures are binary
import { InputError } from '../support/errors.ts';

const UNPACK = 'unpack it, and give the folder or the pages in it';
const SAVE_AGAIN = 'in Safari, save the page again with the format "Page Source"';

/** What people take for saved pages, by its first bytes. */
const OTHER_FORMATS: [signature: RegExp, message: string][] = [
  [/^PK(\x03\x04|\x05\x06|\x07\x08)/, `a ZIP archive; ${UNPACK}`],
  [/^.{256}\0ustar(\0| {2}\0)/s, `a tar archive; ${UNPACK}`],
  [/^7z\xbc\xaf/, `a 7-Zip archive; ${UNPACK}`],
  [/^Rar!\x1a/, `a RAR archive; ${UNPACK}`],
  [/^\xfd7zXZ/, 'compressed with xz; unpack it first, with `xz -d`'],
  [/^BZh\d1AY&SY/, 'compressed with bzip2; unpack it first, with `bzip2 -d`'],
  [/^(\x28\xb5\x2f\xfd|\x5d\x2a\x4d\x18)/, 'compressed with Zstandard; unpack it first, with `zstd -d`'],
  [/^bplist00|^<\?xml.*<plist.*<key>Web(MainResource|Subresources)/s, `a Safari web archive; ${SAVE_AGAIN}`],
];

/** Says what a file is and what to do, where it is a container that we do not open. `head` has a character a byte. */
export function refuseOtherFormats(head: string): void {
  for (const [signature, message] of OTHER_FORMATS) if (signature.test(head)) throw new InputError(message);
}
