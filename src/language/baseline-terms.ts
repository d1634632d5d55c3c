import { Terms } from './terms.ts';

/** The terms of `pdu` and `plain`: the thesis's currency marks. They are fixed, so that the baselines' figures are. */
export const baselineTerms = new Terms([
  [
    '',
    {
      currencies: { VND: ['vnd', 'vnđ', '₫', 'đ', 'đồng'], USD: ['usd', '$'], EUR: ['€'], GBP: ['£'], JPY: ['¥'] },
      attributes: {
        name: ['tên', 'tên sản phẩm', 'sản phẩm', 'tên hàng', 'name', 'product', 'product name', 'item', 'title'],
        price: ['giá', 'giá bán', 'đơn giá', 'giá tiền', 'price'],
      },
    },
  ],
]);
