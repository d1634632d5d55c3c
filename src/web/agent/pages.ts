import { html } from 'hono/html';
import { type Screen, screen } from '../screen.ts';

function page(name: Screen['name'], about: string, content: Screen['body']) {
  return screen({
    name,
    script: `agent/client/${name.toLowerCase()}.js`,
    styles: ['agent/client/agent.css'],
    body: html`<div class="sheet"><div><h1>${name}</h1><p class="muted about">${about}</p></div>${content}</div>`,
  });
}

export const SHOPS_PAGE = page(
  'Shops',
  "Give a shop's address, and the agent finds its search and tries it. No other form is ever sent.",
  html`<form id="add" class="card stack">
  <div class="row">
    <input name="url" class="grow" required autofocus aria-label="The shop's address" placeholder="https://shop.example">
    <button class="primary">Add shop</button>
  </div>
  <details>
    <summary>Options</summary>
    <div class="stack">
      <label class="field">Search address, if its form is not found
        <input name="searchUrl" placeholder="https://shop.example/search?q={query}"></label>
      <label class="field">A word that finds products there <input name="probe"></label>
      <div class="row fields">
        <label class="field">Tax on top of its prices, in percent <input name="vat" type="number" min="0" max="100" step="any"></label>
        <label class="field">Currency, if its pages name none <input name="currency" placeholder="EUR"></label>
        <label class="field">Encoding, if its text is garbled <input name="charset" placeholder="windows-1251"></label>
      </div>
      <label><input type="checkbox" name="render"> Run its scripts in Chromium</label>
      <label><input type="checkbox" name="ignoreRobots"> Disregard robots.txt: I run this shop, or have leave to search it</label>
    </div>
  </details>
  <div id="status" role="status"></div>
</form>
<div id="list" class="card"></div>`,
);

export const TERMS_PAGE = page(
  'Terms',
  'The words by which shops name attributes, prices and currencies. Added synonyms count from the next comparison.',
  html`<form id="add" class="card stack">
  <div class="row">
    <select name="kind" id="kind" aria-label="Kind" aria-describedby="meaning"></select>
    <input name="term" class="grow" required maxlength="80" aria-label="Synonym" placeholder="A synonym, such as hiệu máy">
    <button class="primary">Add term</button>
  </div>
  <p id="meaning" class="muted about"></p>
</form>
<div id="list" class="stack"></div>`,
);

const searchForm = (action: string, attributes: Screen['body']) => html`<form id="ask" class="card stack">
  <div class="row">
    <input name="q" id="query" type="search" class="grow" autofocus maxlength="200" aria-label="Product" ${attributes}>
    <button class="primary">${action}</button>
  </div>
  <div id="status" role="status"></div>
  <ul id="shops" class="remarks"></ul>
</form>
<div id="list" class="stack"></div>
<div id="merging" class="card row" hidden></div>`;

/** A query in the address is asked at once, unless another site has linked to it. */
export const comparePage = (isLinkedFromElsewhere: boolean) =>
  page(
    'Compare',
    'Asks every shop, and lists the offers by product, cheapest first.',
    searchForm('Compare', html`required placeholder="iphone 15" data-waits="${isLinkedFromElsewhere}"`),
  );

export const HISTORY_PAGE = page(
  'History',
  'The prices that earlier comparisons and checks have stored. No shop is asked.',
  searchForm('Filter', html`placeholder="All products"`),
);

export const WATCHES_PAGE = page(
  'Watches',
  'Each change of price or stock is told once: here, or by shelfscan shop check, whichever looks first.',
  html`<form id="add" class="card stack">
  <div class="row">
    <input name="target" id="target" class="grow" required autofocus aria-label="A product's address, or words to search for"
      placeholder="A product's address, or words to search for">
    <label>Only below <input name="below" class="amount" inputmode="decimal" placeholder="any price"></label>
    <button class="primary">Watch</button>
    <button type="button" id="check">Check now</button>
  </div>
  <div id="status" role="status"></div>
</form>
<div id="changes" class="stack"></div>
<div id="list" class="stack"></div>`,
);
