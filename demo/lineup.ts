import { stockOf } from './catalogue.ts';
import type { ShopSettings } from './settings.ts';

const only = (design: ShopSettings['design'], departments: string[]) => ({
  design,
  stock: stockOf(design).filter(({ department }) => departments.includes(department)),
});

/** The demo's shops. No two search in the same way. */
export const LINEUP: readonly (Partial<ShopSettings> & { about: string })[] = [
  { about: 'a plain search box', ...only('ngansao', ['Điện thoại', 'Phụ kiện']), notFound: 'echo', pageSize: 5 },
  {
    about: 'an advanced form, posted with a token',
    ...only('hoangyen', ['Điện thoại', 'Phụ kiện', 'Máy tính', 'Gia dụng', 'Đồng hồ']),
    search: 'advanced',
    method: 'post',
    token: true,
  },
  { about: 'ASP.NET, with view state', ...only('songhau', ['Điện thoại', 'Gia dụng', 'Máy tính']), notFound: 'zero' },
  { about: 'results in a table', ...only('haidang', ['Điện thoại', 'Phụ kiện', 'Máy tính']), notFound: 'empty' },
  { about: 'only lists to choose from', ...only('saokhue', ['Điện thoại', 'Máy tính']), search: 'lists' },
  { about: 'pages and form in windows-1258', ...only('conguyet', ['Đồng hồ', 'Phụ kiện']) },
];
