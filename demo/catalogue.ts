import type { Product } from '../datasets/generator/design.ts';
import { seeded } from '../datasets/generator/random.ts';
import { SHOPS } from '../datasets/generator/shops/index.ts';

export type DesignName = keyof typeof SHOPS;

/** A shop's offer. `key` is the same in every shop for the same product, and never appears on a page. */
export interface StockedProduct extends Product {
  key: string;
}

/** A maker, a usual price in thousands of đồng, and three ways in which shops title the product. */
type Good = readonly [maker: string, thousands: number, titles: string];

const CATALOGUE: Record<string, readonly Good[]> = {
  'Điện thoại': [
    ['Apple', 19500, 'iPhone 15 128GB|Điện thoại Apple iPhone 15 128GB chính hãng|Apple iPhone 15 (128 GB) - Giá tốt'],
    ['Apple', 22500, 'iPhone 15 256GB|Điện thoại Apple iPhone 15 256GB chính hãng|Apple iPhone 15 (256 GB)'],
    ['Apple', 22900, 'iPhone 15 Plus 128GB|Điện thoại Apple iPhone 15 Plus 128GB|Apple iPhone 15 Plus (128 GB)'],
    ['Apple', 25400, 'iPhone 15 Pro 128GB|Điện thoại Apple iPhone 15 Pro 128GB|Apple iPhone 15 Pro (128 GB)'],
    ['Apple', 30500, 'iPhone 15 Pro Max 256GB|Điện thoại iPhone 15 Pro Max 256GB|Apple iPhone 15 Pro Max (256 GB)'],
    ['Apple', 16500, 'iPhone 14 128GB|Điện thoại Apple iPhone 14 128GB chính hãng|Apple iPhone 14 (128 GB)'],
    ['Samsung', 18900, 'Samsung Galaxy S24 256GB|Điện thoại Samsung Galaxy S24 256GB|SAMSUNG GALAXY S24 (256 GB)'],
    ['Samsung', 27900, 'Samsung Galaxy S24 Ultra 256GB|Điện thoại Galaxy S24 Ultra 256GB|Galaxy S24 Ultra (256 GB)'],
    ['Samsung', 8900, 'Samsung Galaxy A55 128GB|Điện thoại Samsung Galaxy A55 128GB|Galaxy A55 (128 GB) - Trả góp 0%'],
    ['Xiaomi', 4500, 'Xiaomi Redmi Note 13 128GB|Điện thoại Redmi Note 13 128GB|Xiaomi Redmi Note 13 (128 GB)'],
    ['Xiaomi', 6700, 'Xiaomi Redmi Note 13 Pro 128GB|Điện thoại Redmi Note 13 Pro 128GB|Redmi Note 13 Pro (128 GB)'],
    ['Nokia', 650, 'Nokia 105 4G|Điện thoại Nokia 105 4G chính hãng|Dien thoai Nokia 105 4G'],
  ],
  'Phụ kiện': [
    ['Spigen', 390, 'Ốp lưng iPhone 15 Spigen|Ốp lưng Spigen cho iPhone 15|Op lung Spigen iPhone 15'],
    ['Spigen', 450, 'Ốp lưng iPhone 15 Pro Spigen|Ốp lưng Spigen cho iPhone 15 Pro|Op lung Spigen iPhone 15 Pro'],
    ['Spigen', 360, 'Ốp lưng Galaxy S24 Spigen|Ốp lưng Spigen cho Galaxy S24|Op lung Spigen Galaxy S24'],
    ['Anker', 290, 'Sạc Anker A2637 20W|Củ sạc nhanh Anker 20W A2637|Sạc nhanh Anker A2637 (20W)'],
    ['Sony', 7400, 'Tai nghe Sony WH-1000XM5|Tai nghe chống ồn Sony WH1000XM5|Sony WH-1000XM5 chính hãng'],
    ['Sony', 5600, 'Tai nghe Sony WH-1000XM4|Tai nghe chống ồn Sony WH1000XM4|Sony WH-1000XM4 chính hãng'],
    ['Logitech', 340, 'Chuột Logitech M331|Chuột không dây Logitech M331|Logitech M331 - Chuột không dây'],
  ],
  'Máy tính': [
    ['Apple', 24500, 'MacBook Air M2 256GB|Laptop Apple MacBook Air M2 256GB|Apple MacBook Air M2 (256 GB)'],
    ['Apple', 29500, 'MacBook Air M2 512GB|Laptop Apple MacBook Air M2 512GB|Apple MacBook Air M2 (512 GB)'],
    ['Dell', 14900, 'Dell Inspiron 3520 512GB|Laptop Dell Inspiron 3520 512GB|DELL INSPIRON 3520 (512 GB)'],
    ['Asus', 12400, 'Asus Vivobook X1504ZA|Laptop Asus Vivobook X1504ZA chính hãng|ASUS X1504ZA Vivobook'],
    ['Seagate', 1650, 'Ổ cứng Seagate Barracuda 2TB|Ổ cứng Seagate Barracuda 2000GB|Seagate Barracuda (2 TB)'],
    ['Seagate', 1150, 'Ổ cứng Seagate Barracuda 1TB|Ổ cứng Seagate Barracuda 1000GB|Seagate Barracuda (1 TB)'],
    ['Samsung', 2450, 'SSD Samsung 870 EVO 1TB|Ổ cứng SSD Samsung 870 EVO 1TB|Samsung SSD 870 EVO (1 TB)'],
  ],
  'Gia dụng': [
    ['Sharp', 790, 'Nồi cơm điện Sharp KS-19ET|Nồi cơm điện Sharp KS19ET chính hãng|Noi com dien Sharp KS-19ET'],
    ['Sharp', 620, 'Nồi cơm điện Sharp KS-11ET|Nồi cơm điện Sharp KS11ET chính hãng|Noi com dien Sharp KS-11ET'],
    ['Philips', 2290, 'Nồi chiên Philips HD9252|Nồi chiên không dầu Philips HD9252|Philips HD9252 - Nồi chiên'],
  ],
  'Đồng hồ': [
    ['Casio', 2900, 'Đồng hồ Casio GA-2100|Đồng hồ đeo tay Casio GA2100|Casio GA-2100 chính hãng'],
    ['Casio', 480, 'Đồng hồ Casio F-91W|Đồng hồ điện tử Casio F91W|Casio F-91W chính hãng'],
    ['Seiko', 3400, 'Đồng hồ Seiko SNK809|Đồng hồ cơ Seiko SNK809|Seiko SNK809 chính hãng'],
  ],
};

/** The whole catalogue, as one shop would title and price it. The same on every call. */
export function stockOf(design: DesignName): StockedProduct[] {
  const random = seeded(`${design} demo stock`);
  const place = Object.keys(SHOPS).indexOf(design);
  const goods = Object.entries(CATALOGUE).flatMap(([department, list]) => list.map((good) => ({ department, good })));
  return goods.map(({ department, good: [maker, thousands, titles] }, index) => {
    const wordings = titles.split('|');
    const price = Math.round((thousands * random.between(940, 1060)) / 10_000) * 10_000;
    const hasPrice = (index + place) % 11 !== 5;
    return {
      key: wordings[0] as string,
      id: 1000 + 100 * place + index,
      title: wordings[place % wordings.length] as string,
      maker,
      department,
      price: hasPrice ? price : null,
      oldPrice: hasPrice && random.chance(0.25) ? Math.ceil((price * 1.1) / 10_000) * 10_000 : undefined,
      hasPicture: random.chance(0.95),
      isNew: random.chance(0.15),
      inStock: random.chance(0.88),
      vatExtra: random.chance(0.25),
      warrantyMonths: random.pick([12, 12, 18, 24]),
      specs: ['Mới 100%, nguyên hộp', 'Đổi trả trong 7 ngày'],
      gift: random.chance(0.15) ? 'Tặng phiếu mua hàng 100.000đ' : undefined,
    };
  });
}
