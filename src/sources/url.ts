import type { PageBytes } from './content.ts';
import { checkStatus, type NetworkOptions, request } from './http.ts';

export interface LoadOptions extends NetworkOptions {
  /** Run the page's scripts in Chromium first. */
  render?: boolean | undefined;
}

/** The page at a URL, with its address after redirects. Throws an `InputError` that leaves the URL to the caller. */
export async function loadUrl(address: string, options: LoadOptions = {}): Promise<PageBytes & { url: string }> {
  const { bytes, url, charset, status } = await request(address, options);
  checkStatus(status);
  return { bytes, url, charset };
}
