import { Questions } from '../../../learn/choice/model.ts';
import { LIST } from './list.ts';
import { NAME, PAIRING } from './name.ts';
import { AMOUNT, NO_AMOUNT, OLD_PRICE, PRICE_SLOT, ROLE } from './price.ts';
import { PAGE, PAGE_PRICE, PAGE_TITLE, UNSHOWN_PRICE } from './product-page.ts';
import { RECORD } from './record.ts';
import { STOCK } from './stock.ts';
import { TITLE_SLOT } from './title.ts';

/** What `shelf` asks of a page, each question with the features that decide it. table.json has their meanings. */
export const QUESTIONS = new Questions({
  list: [LIST],
  title: [NAME, PAIRING, TITLE_SLOT],
  price: [ROLE, AMOUNT, PRICE_SLOT, NO_AMOUNT],
  oldPrice: [OLD_PRICE],
  stock: [STOCK],
  record: [RECORD],
  page: [PAGE],
  pageTitle: [PAGE_TITLE],
  pagePrice: [ROLE, AMOUNT, PAGE_PRICE, UNSHOWN_PRICE],
});

/** A weight for each feature of each question. */
export type ShelfModel = typeof QUESTIONS.start;
export type Question = keyof ShelfModel;
