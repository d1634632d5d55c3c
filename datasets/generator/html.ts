import { escapeHtml } from '../../src/support/text.ts';

/** Markup, as opposed to text, which `html` escapes. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Fragment = Html | string | number | false | null | undefined | readonly Fragment[];

function sourceOf(fragment: Fragment): string {
  if (fragment instanceof Html) return fragment.source;
  if (typeof fragment === 'string') return escapeHtml(fragment);
  if (typeof fragment === 'number') return String(fragment);
  return fragment ? fragment.map(sourceOf).join('') : '';
}

/** Markup with values put in as text. Lists are joined; `false`, `null` and `undefined` leave nothing. */
export function html(parts: TemplateStringsArray, ...values: Fragment[]): Html {
  return new Html(parts.map((part, index) => part + sourceOf(values[index])).join(''));
}

export function joined(fragments: readonly Fragment[], separator: Fragment): Fragment {
  return fragments.map((fragment, index) => [index > 0 && separator, fragment]);
}
