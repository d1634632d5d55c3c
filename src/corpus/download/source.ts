import { checkUrl } from '../../sources/address.ts';
import { at, InputError } from '../../support/errors.ts';

export const DEFAULT_MIRROR = 'https://raw.githubusercontent.com';

/** A `source` cell of pages.csv: `github:OWNER/NAME@COMMIT:PATH`, with `!MEMBER` for a page inside an archive. */
export interface Source {
  /** `OWNER/NAME/COMMIT/PATH`: the file's place under a mirror. */
  file: string;
  member: string | undefined;
}

const SOURCE = /^github:([\w.-]+\/[\w.-]+)@([\da-f]{40}):(?:(.+?\.(?:gz|zip|rar))!(.+)|(.+))$/;

export function parseSource(source: string): Source {
  const [, repository, commit, archive, member, path] = SOURCE.exec(source) ?? [];
  if (!repository) throw new InputError(`the source "${source}" is not of the form github:OWNER/NAME@COMMIT:PATH`);
  return { file: `${repository}/${commit}/${archive ?? path}`, member };
}

export function parseMirror(mirror: string): URL {
  return at('--mirror', () => checkUrl(mirror));
}

export function fileUrl(mirror: URL, file: string): URL {
  const url = new URL(mirror);
  url.pathname = [url.pathname.replace(/\/+$/, ''), ...file.split('/').map(encodeURIComponent)].join('/');
  return url;
}
