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
      <label><input type="checkbox" name="render"> Run its scripts in Chromium</label>
      <label><input type="checkbox" name="ignoreRobots"> Disregard robots.txt: I run this shop, or have leave to search it</label>
    </div>
  </details>
  <p id="status" role="status"></p>
</form>
<div id="list" class="card"></div>`,
);

export const TERMS_PAGE = page(
  'Terms',
  'The words by which shops name attributes, prices and currencies. Added synonyms count from the next comparison.',
  html`<form id="add" class="card row">
  <select name="kind" id="kind" aria-label="Kind"></select>
  <input name="term" class="grow" required maxlength="80" aria-label="Synonym" placeholder="A synonym, such as hiệu máy">
  <button class="primary">Add term</button>
</form>
<div id="list" class="card"></div>`,
);

export const COMPARE_PAGE = page(
  'Compare',
  'Asks every shop, and lists the offers by product, cheapest first.',
  html`<form id="ask" class="card stack">
  <div class="row">
    <input name="query" id="query" type="search" class="grow" required autofocus maxlength="200" aria-label="Product" placeholder="iphone 15">
    <button class="primary">Compare</button>
  </div>
  <p id="status" role="status"></p>
</form>
<div id="list" class="stack"></div>`,
);
