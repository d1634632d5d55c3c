import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fold } from '../../language/fold.ts';
import { blockingKeys, describeTitle, sameDescribed, sameProduct } from './index.ts';

const SAME = {
  'accents, case, order and spacing': [
    ['Điện thoại Samsung Galaxy A55 5G 8GB/128GB', 'dien thoai samsung galaxy a55 5g 8gb 128gb'],
    ['Nồi cơm điện Sunhouse 1.8 lít SHD8602', 'NOI COM DIEN SUNHOUSE SHD8602 1,8L'],
    ['iPhone 15 Pro Max 256GB', '256 GB iPhone15 ProMax'],
    ['Sony WH-1000XM5 Wireless Headphones', 'Tai nghe Sony WH1000XM5'],
    ['Loa JBL Flip 6', 'JBL Flip6 Portable Bluetooth Speaker'],
    ['Cà phê hòa tan Trung Nguyên G7 3in1', 'Cafe hoà tan G7 3in1 Trung Nguyen'],
    ['Samsung Galaxy S24+ 256GB', 'Galaxy S24 Plus 256GB'],
    ['Canon EOS R6 Mark II Body', 'Máy ảnh Canon EOS R6 Mark 2 (Body Only)'],
    ['Apple AirPods Pro (2nd Generation)', 'Tai nghe Bluetooth AirPods Pro 2'],
    ["Levi's 501 Original Jeans", 'LEVIS jeans 501 original'],
    ['Sony PlayStation 5 Slim', 'Máy chơi game PS5 Slim'],
    ['Western Digital Blue 1TB SSD SN580', 'Ổ cứng SSD WD Blue SN580 1TB NVMe'],
    ['Áo thun nam cổ tròn màu đen', 'Ao thun co tron nam den'],
    ['小米 电饭煲', '电饭煲 小米'],
  ],
  'promotions and kinds': [
    ['iPhone 15 128GB', 'Điện thoại Apple iPhone 15 128GB - Chính hãng VN/A'],
    ['[Trả góp 0%] iPhone 15 128GB giá rẻ', 'iPhone 15 (128GB)'],
    ['iPhone 15 128GB (Tặng ốp lưng + sạc 20W)', 'iPhone 15 128GB'],
    ['iPhone 15 128GB mới 100% nguyên seal, bảo hành 12 tháng', 'iPhone 15 128GB'],
    ['Xiaomi Redmi Note 13 8GB/128GB', 'Điện thoại Redmi Note 13 (8GB+128GB) - Hàng chính hãng'],
    ['Samsung Galaxy S24 Ultra 5G 12GB/256GB', 'Samsung Galaxy S24 Ultra 256GB'],
    ['Máy tính bảng iPad Air 5 WiFi 64GB', 'Apple iPad Air 5 64GB Wi-Fi'],
    ['Laptop MacBook Air 13 inch M2 8GB/256GB', 'Apple MacBook Air M2 13" 8GB 256GB SSD'],
    ['MacBook Air 13 M3 256GB', 'MacBook Air M3 13 inch 256GB'],
    ['Chuột không dây Logitech MX Master 3S', 'Logitech MX Master 3S Wireless Mouse - Free Shipping'],
    ['Logitech MX Master 3S', 'MX Master 3S'],
    ['Smart Tivi Samsung 4K 43 inch UA43AU7002', 'Tivi Samsung UA43AU7002 43"'],
    ['Tủ lạnh Panasonic Inverter 322 lít NR-BV361WGKV', 'Tủ lạnh Panasonic NR-BV361WGKV'],
    ['Nồi chiên không dầu Philips HD9252/90 4.1L', 'Philips HD9252 Air Fryer'],
    ['Máy lạnh Daikin Inverter 1 HP FTKB25WAVMV', 'Điều hòa Daikin 1 chiều FTKB25WAVMV'],
    ['Sách Đắc Nhân Tâm', 'Đắc nhân tâm - Bán chạy'],
    ['Kem chống nắng Anessa Perfect UV 60ml', '[FREESHIP] Anessa Perfect UV 60 ml chính hãng'],
    ["Giày Nike Air Force 1 '07", 'Nike Air Force 1 07 Sneakers - 20% off'],
    ['NEW Kindle Paperwhite 16GB - SALE', 'Máy đọc sách Amazon Kindle Paperwhite 16GB'],
    ['CPU Intel Core i5-12400F', 'Intel Core i5 12400F Processor'],
    ['Pin sạc dự phòng Anker PowerCore 10.000 mAh', 'Anker PowerCore 10000mAh Power Bank'],
    ['Ốp lưng iPhone 15 Spigen Ultra Hybrid', 'Spigen Ultra Hybrid Case for iPhone 15'],
    ['iPhone 15 128GB Đen', 'iPhone 15 128GB Black'],
    ['iPhone 15 128GB Đen', 'iPhone 15 128GB'],
    ['Robot hút bụi Xiaomi S10 - Giảm 30%', 'Xiaomi S10 Robot Vacuum'],
    ['Đồng hồ nam Casio MTP-1374L-1AVDF', "Casio MTP-1374L-1AVDF Men's Watch"],
    ['Bàn phím cơ Keychron K2 V2', 'Keychron K2 V2'],
    ['LEGO Technic 42151 Bugatti Bolide', 'Đồ chơi LEGO Technic Bugatti Bolide 42151'],
  ],
  'amounts in other units': [
    ['Ổ cứng Seagate Barracuda 2TB', 'Seagate Barracuda 2000GB'],
    ['Samsung 990 Pro 1TB', 'SSD Samsung 990 PRO 1024GB'],
    ['SSD Kingston A400 240G', 'Kingston A400 240GB SSD'],
    ['Gạo ST25 Ông Cua 5kg', 'Gạo Ông Cua ST25 túi 5000g'],
    ['Cà phê Robusta 0,5kg', 'Cà phê Robusta 500g'],
    ['Dầu ăn Simply 1 lít', 'Dầu ăn Simply chai 1000ml'],
    ['Thùng 24 lon bia Tiger 330ml', 'Bia Tiger 330ml x 24 lon'],
    ['Duracell AA Batteries 4-Pack', 'Duracell AA Batteries, Pack of 4'],
    ['Doraemon Tập 01', 'Truyện tranh Doraemon - Tập 1'],
    ['One Piece Vol. 3', 'One Piece, Volume 3'],
    ['RAM Kingston Fury Beast 16GB (2x8GB) DDR4 3200MHz', 'Kingston Fury Beast DDR4 16GB 3200 MHz'],
  ],
};

const DIFFERENT = {
  'models and variants': [
    ['iPhone 15 128GB', 'iPhone 15 Pro 128GB'],
    ['iPhone 15 Pro 256GB', 'iPhone 15 Pro Max 256GB'],
    ['iPhone 15', 'iPhone 15 Plus'],
    ['iPhone 15 128GB', 'iPhone 14 128GB'],
    ['iPhone 16 128GB', 'iPhone 16e 128GB'],
    ['iPhone 6 32GB', 'iPhone 6s 32GB'],
    ['iPhone X 64GB', 'iPhone XS 64GB'],
    ['iPhone 13 128GB', 'iPhone 13 128GB cũ'],
    ['iPhone 13 128GB', 'Apple iPhone 13 128GB (Renewed)'],
    ['iPhone 15 128GB Đen', 'iPhone 15 128GB Hồng'],
    ['Samsung Galaxy S24', 'Samsung Galaxy S24+'],
    ['Samsung Galaxy S23', 'Samsung Galaxy S23 FE'],
    ['Samsung Galaxy A15', 'Samsung Galaxy M15'],
    ['Samsung Galaxy A05', 'Samsung Galaxy A05s'],
    ['Samsung Galaxy A15 4G', 'Samsung Galaxy A15 5G'],
    ['Redmi Note 13 Pro', 'Redmi Note 13 Pro+'],
    ['Xiaomi Redmi 13', 'Xiaomi Redmi Note 13'],
    ['Xiaomi 13', 'Xiaomi Redmi 13'],
    ['Xiaomi 14', 'Xiaomi 14T'],
    ['OPPO A58', 'Vivo A58'],
    ['Galaxy Z Fold5', 'Galaxy Z Flip5'],
    ['iPad Air 5 WiFi 64GB', 'iPad Air 5 WiFi + Cellular 64GB'],
    ['MacBook Air M2 256GB', 'MacBook Air M3 256GB'],
    ['MacBook Air M2', 'MacBook Pro M2'],
    ['AirPods Pro', 'AirPods Pro 2'],
    ['Sony WH-1000XM4', 'Sony WH-1000XM5'],
    ['Sony WH-1000XM5', 'Sony WF-1000XM5'],
    ['Logitech MX Master 3', 'Logitech MX Master 3S'],
    ['Intel Core i5-12400', 'Intel Core i5-12400F'],
    ['AMD Ryzen 5 5600X', 'AMD Ryzen 5 5600G'],
    ['ASUS Dual RTX 4060 8GB', 'ASUS Dual RTX 4060 Ti 8GB'],
    ['ASUS Dual RTX4060 8GB', 'ASUS TUF RTX4060 8GB'],
    ['Mainboard ASUS Prime B760M-A', 'Mainboard ASUS Prime B760M-K'],
    ['Laptop Dell Inspiron 3520 i5-1235U 8GB 512GB', 'Laptop Dell Vostro 3520 i5-1235U 8GB 512GB'],
    ['Nintendo Switch', 'Nintendo Switch OLED'],
    ['Kindle 16GB', 'Kindle Paperwhite 16GB'],
    ['Canon EOS R6', 'Canon EOS R6 Mark II'],
    ['Canon EOS R50 Body', 'Canon EOS R50 Kit 18-45mm'],
    ['Nike Air Max 90', 'Nike Air Max 90 Essential'],
    ["Nike Pegasus 40 Men's", "Nike Pegasus 40 Women's"],
    ['Casio MTP-1374L-1AVDF', 'Casio MTP-1374L-7AVDF'],
    ['Nồi chiên Philips HD9252', 'Nồi chiên Philips HD9270'],
    ['Máy giặt LG Inverter 9kg', 'Máy sấy LG Inverter 9kg'],
    ['Sữa tươi Vinamilk có đường 180ml', 'Sữa tươi Vinamilk không đường 180ml'],
    ['Sữa tươi Vinamilk 180ml', 'Sữa tươi ít đường Vinamilk 180ml'],
    ['Sữa bột Similac số 1 900g', 'Sữa bột Similac số 2 900g'],
    ['Dầu gội Dove 640g', 'Dầu xả Dove 640g'],
    ['Mì Hảo Hảo tôm chua cay', 'Mì Hảo Hảo sa tế hành'],
    ['Áo thun nam cổ tròn', 'Áo thun nữ cổ tròn'],
    ['Tã quần Bobby size M', 'Tã quần Bobby size L'],
    ['Tã quần Bobby size M', 'Tã dán Bobby size M'],
    ['Coca-Cola 330ml', 'Coca-Cola Zero 330ml'],
    ['Harry Potter và Hòn đá Phù thủy', 'Harry Potter và Phòng chứa Bí mật'],
    ['Dune', 'Dune Messiah'],
  ],
  amounts: [
    ['iPhone 15 128GB', 'iPhone 15 256GB'],
    ['iPhone 15', 'iPhone 15 256GB'],
    ['Galaxy A55 8GB/256GB', 'Galaxy A55 12GB/256GB'],
    ['Seagate Barracuda 2TB', 'Seagate Barracuda 1TB'],
    ['Cà phê Robusta 500g', 'Cà phê Robusta 1kg'],
    ['Nước giặt OMO 2.8kg', 'Nước giặt OMO 3.6kg'],
    ['Dior Sauvage EDP 60ml', 'Dior Sauvage EDP 100ml'],
    ['Dior Sauvage EDP 100ml', 'Dior Sauvage EDT 100ml'],
    ['Tivi Samsung 43 inch AU7002', 'Tivi Samsung 55 inch AU7002'],
    ['LG C3 OLED TV 55"', 'LG C3 OLED TV 65"'],
    ['Apple Watch Series 9 41mm', 'Apple Watch Series 9 45mm'],
    ['Củ sạc Anker 20W', 'Củ sạc Anker 30W'],
    ['Cáp Ugreen USB-C 1m', 'Cáp Ugreen USB-C 2m'],
    ['Apple AirTag', 'Apple AirTag 4 Pack'],
    ['Philips Hue White Bulb', 'Philips Hue White Bulb (2-Pack)'],
    ['TP-Link Deco M4 (2-pack)', 'TP-Link Deco M4 (3-pack)'],
    ['Dầu gội Clear 630g', 'Combo 2 dầu gội Clear 630g'],
    ['Bia Tiger lon 330ml', 'Thùng 24 lon bia Tiger 330ml'],
    ['Bia Tiger 330ml', 'Thùng bia Tiger 330ml'],
    ['Kem đánh răng Colgate 180g', 'Kem đánh răng Colgate 180g x2'],
    ['Doraemon Tập 1', 'Doraemon Tập 2'],
    ['Doraemon', 'Doraemon Tập 2'],
    ['One Piece Vol. 1', 'One Piece Vol. 11'],
    ['Tam Quốc Diễn Nghĩa tập I', 'Tam Quốc Diễn Nghĩa tập II'],
  ],
  accessories: [
    ['iPhone 15', 'Ốp lưng iPhone 15'],
    ['iPhone 15', 'op lung iphone 15'],
    ['iPhone 15 Pro', 'iPhone 15 Pro Case'],
    ['iPhone 15 Pro', 'Kính cường lực iPhone 15 Pro'],
    ['Samsung Galaxy S24', 'Screen Protector for Samsung Galaxy S24'],
    ['Samsung Galaxy S24', 'Sạc nhanh Samsung Galaxy S24'],
    ['iPhone 15', 'iPhone 15 Charger'],
    ['iPhone 15', 'Tai nghe iPhone 15'],
    ['iPhone 11', 'Thay màn hình iPhone 11'],
    ['Samsung Galaxy A52', 'Màn hình Samsung Galaxy A52'],
    ['Nokia 105', 'Pin Nokia 105'],
    ['iPad Pro 11', 'Bàn phím iPad Pro 11'],
    ['Ốp lưng iPhone 15', 'Ốp lưng iPhone 15 Pro'],
    ['Ốp lưng iPhone 15', 'Miếng dán iPhone 15'],
    ['Ốp lưng da iPhone 15', 'Ốp lưng silicon iPhone 15'],
    ['Sony WH-1000XM5', 'Hard Case for Sony WH-1000XM5'],
    ['Sony WH-1000XM5 Headphones', 'Sony WH-1000XM5 Ear Pads'],
    ['Tivi Samsung UA43AU7002', 'Điều khiển tivi Samsung UA43AU7002'],
    ['Máy in Canon LBP2900', 'Hộp mực máy in Canon LBP2900'],
    ['Nồi chiên Philips HD9252', 'Khay nướng cho nồi chiên Philips HD9252'],
    ['Nồi chiên Philips HD9252', 'Giấy lót nồi chiên Philips HD9252'],
    ['Apple Watch Series 9 45mm', 'Dây đeo Apple Watch Series 9 45mm'],
    ['PlayStation 5', 'Tay cầm PlayStation 5'],
    ['PlayStation 5', 'PlayStation 5 Digital Edition'],
  ],
};

const keysOf = (title) => blockingKeys(describeTitle(title));
const shareKey = (a, b) => keysOf(a).some((key) => keysOf(b).includes(key));
const spellings = (title) => [
  title,
  title.toUpperCase(),
  title.normalize('NFD'),
  fold(title),
  ` ${title.replaceAll(' ', '\u00a0 ')}\n`,
];

describe.each(Object.entries(SAME))('one product despite %s', (_, pairs) => {
  it.each(pairs)('%s = %s', (a, b) => {
    for (const spelling of spellings(a))
      expect([sameProduct(spelling, b), sameProduct(b, spelling)]).toEqual([true, true]);
    expect(shareKey(a, b)).toBe(true);
  });
});

describe.each(Object.entries(DIFFERENT))('told apart by %s', (_, pairs) => {
  it.each(pairs)('%s ≠ %s', (a, b) => {
    for (const spelling of spellings(a))
      expect([sameProduct(spelling, b), sameProduct(b, spelling)]).toEqual([false, false]);
    expect(sameProduct(fold(a), fold(b))).toBe(false);
    expect(sameProduct(`[Trả góp 0%] ${a} - Chính hãng, giá rẻ`, `${b} chính hãng`)).toBe(false);
  });
});

describe('any titles', () => {
  const titles = [...Object.values(SAME), ...Object.values(DIFFERENT)].flat(2);

  it('share a key whenever they match', () => {
    const described = titles.map(describeTitle);
    const missed = described.flatMap((a) =>
      described
        .filter((b) => sameDescribed(a, b) && !blockingKeys(a).some((key) => blockingKeys(b).includes(key)))
        .map((b) => [a.text, b.text]),
    );
    expect(missed).toEqual([]);
  });

  it('are judged alike in either order', () => {
    const words = fc.constantFrom(...titles.flatMap((title) => title.split(' ')));
    const title = fc.oneof(
      fc.array(words, { maxLength: 25 }).map((list) => list.join(' ')),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(
        title,
        title,
        title,
        (shared, a, b) =>
          sameProduct(`${shared} ${a}`, `${shared} ${b}`) === sameProduct(`${shared} ${b}`, `${shared} ${a}`),
      ),
      { seed: 7, numRuns: 500 },
    );
  });

  it('match nothing when they name nothing', () => {
    expect(sameProduct('', '')).toBe(false);
    expect(sameProduct('Chính hãng', 'Giá rẻ')).toBe(false);
    expect(sameProduct('constructor', 'toString')).toBe(false);
  });

  it('keep apart in the index when only a model number differs', () => {
    const keys = Array.from({ length: 2000 }, (_, model) =>
      keysOf(`Điện thoại Samsung Galaxy A${model + 200} 8GB/128GB`),
    ).flat();
    expect(new Set(keys).size).toBe(keys.length);
  });
});
