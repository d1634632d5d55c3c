import { html } from 'hono/html';

const SCREENS = {
  Inspector: '/',
  Compare: '/compare',
  History: '/history',
  Watches: '/watches',
  Shops: '/shops',
  Terms: '/terms',
};

export interface Screen {
  name: keyof typeof SCREENS;
  /** Paths under src/web, as built: `client/inspector/main.js`. */
  script: string;
  styles?: readonly string[];
  /** From hono's `html` tag, which escapes what it is given. */
  body?: ReturnType<typeof html>;
}

/** A whole HTML page with the navigation and the shared stylesheet. */
export function screen({ name, script, styles = [], body }: Screen) {
  const links = Object.entries(SCREENS).map(
    ([label, path]) => html`<a href="${path}" aria-current="${label === name ? 'page' : 'false'}">${label}</a>`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name} · shelfscan</title>
<link rel="icon" href="/static/client/icon.svg">
${['client/base.css', ...styles].map((path) => html`<link rel="stylesheet" href="/static/${path}">`)}
<script type="module" src="/static/${script}"></script>
</head>
<body>
<header class="masthead">
<span class="brand"><img src="/static/client/icon.svg" alt="" width="22" height="22">shelfscan</span>
<nav aria-label="Screens">${links}</nav>
</header>
<main id="main">${body}</main>
<div id="notice" role="status"></div>
</body>
</html>`;
}
