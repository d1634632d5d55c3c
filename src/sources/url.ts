import { checkIsPage, type PageBytes } from './content.ts';
import { checkStatus, type NetworkOptions, request } from './http.ts';
import { type Renderer, renderPage } from './render.ts';

export interface LoadOptions extends NetworkOptions {
  /** Run the page's scripts in Chromium first. For many pages, give a renderer that stays open. */
  render?: boolean | Renderer | undefined;
}

/** The page at a URL, with its address after redirects. Throws an `InputError` that leaves the URL to the caller. */
export async function loadUrl(address: string, options: LoadOptions = {}): Promise<PageBytes & { url: string }> {
  const { render } = options;
  const load = render === true ? renderPage : render ? render.render : request;
  const { bytes, url, charset, status } = await load(address, options);
  checkStatus(status);
  return checkIsPage({ bytes, url, charset });
}
