// What words mean in a product's title. In each list, commas part the entries and `/` joins synonyms; the first is the name.

/** Goods made for another product, whose name they borrow. These words follow it as often as they lead. */
export const ACCESSORIES = `
  case/cases/cover/ốp lưng/ốp/bao da/bao đựng/túi đựng/hộp đựng/túi chống sốc/sleeve/bag/pouch/bumper/funda/coque,
  protector/screen protector/tempered glass/kính cường lực/cường lực/miếng dán/dán màn hình/dán kính/tấm dán/skin,
  charger/củ sạc/cốc sạc/bộ sạc/đế sạc/cục sạc/sạc/sạc nhanh/củ sạc nhanh/charging dock/charging station/power adapter,
  cable/cáp/cáp sạc/dây sạc/dây cáp/dây nguồn/charging cable, strap/watch band/dây đeo/dây đồng hồ/dây da/dây thay thế,
  mount/stand/holder/bracket/giá đỡ/giá treo/khung treo/chân đế/đế tản nhiệt, remote/remote control/điều khiển,
  battery/pin, refill/lõi lọc/màng lọc/bộ lọc/replacement filter/túi lọc bụi, ink/toner/cartridge/hộp mực/mực in,
  part/replacement/spare/linh kiện/phụ kiện/thay/sửa chữa/ép kính/khay sim/nắp lưng/đệm tai/cushion/cushions/ear pads/ear tips/đầu bàn chải/lens hood/lens cap/tray/liner/liners/lid/decal/sticker`;

/** Kinds of goods. A title may leave its kind out, but two titles may not name different ones. */
export const CATEGORIES = `
  phone/điện thoại/điện thoại di động/điện thoại thông minh/di động/đtdđ/smartphone/smart phone/cell phone/mobile phone,
  tablet/máy tính bảng, laptop/gaming laptop/laptop gaming/máy tính xách tay/notebook, desktop/máy tính để bàn/máy tính bàn/máy bộ,
  tv/tivi/ti vi/television/smart tv/smart tivi/google tv/google tivi/android tv/android tivi, monitor/gaming monitor/màn hình gaming/màn hình/màn hình máy tính/lcd,
  headphones/headphone/earphones/earbuds/headset/gaming headset/tai nghe gaming/tai nghe, speaker/speakers/loa/soundbar/loa thanh, mouse/gaming mouse/chuột/chuột gaming/chuột máy tính,
  keyboard/mechanical keyboard/gaming keyboard/bàn phím/bàn phím cơ, camera/digital camera/máy ảnh/máy quay/camcorder, lens/ống kính, printer/máy in, projector/máy chiếu,
  watch/smartwatch/smart watch/đồng hồ/đồng hồ thông minh/vòng đeo tay thông minh/fitness tracker,
  drive/ổ cứng/ổ cứng di động/hard drive/hard disk/solid state drive/flash drive, memory/ram/bộ nhớ, memory card/thẻ nhớ,
  processor/cpu/bộ vi xử lý/vi xử lý, graphics card/video card/card màn hình/card đồ họa/vga, motherboard/mainboard/main/bo mạch chủ,
  router/bộ phát wifi/bộ định tuyến, power bank/powerbank/sạc dự phòng/pin dự phòng/pin sạc dự phòng, console/game console/máy chơi game,
  controller/gamepad/tay cầm/tay cầm chơi game, ereader/e reader/máy đọc sách, microphone/micro thu âm,
  fridge/refrigerator/tủ lạnh, freezer/tủ đông, washer/washing machine/máy giặt, dryer/máy sấy/máy sấy quần áo, hair dryer/máy sấy tóc,
  air conditioner/máy lạnh/điều hòa/máy điều hòa, dishwasher/máy rửa chén/máy rửa bát, microwave/microwave oven/lò vi sóng, oven/lò nướng,
  rice cooker/nồi cơm/nồi cơm điện/nồi cơm điện tử, air fryer/airfryer/nồi chiên/nồi chiên không dầu, pressure cooker/nồi áp suất,
  hob/bếp từ/bếp điện từ, blender/máy xay/máy xay sinh tố, juicer/máy ép/máy ép chậm/máy ép trái cây, coffee maker/coffee machine/máy pha cà phê,
  kettle/ấm siêu tốc/bình siêu tốc/bình đun siêu tốc/ấm đun siêu tốc, vacuum/vacuum cleaner/robot vacuum/máy hút bụi/robot hút bụi/robot hút bụi lau nhà,
  air purifier/máy lọc không khí, water purifier/máy lọc nước, water heater/máy nước nóng/bình nóng lạnh, fan/quạt/quạt điện, bàn ủi/bàn là,
  drone/flycam, guitar/acoustic guitar/đàn guitar, drill/máy khoan, shaver/máy cạo râu, toothbrush/bàn chải/bàn chải điện, frying pan/chảo, bình giữ nhiệt/tumbler, bicycle/bike/xe đạp, xe máy,
  book/sách/truyện/truyện tranh/manga, toy/đồ chơi/đồ chơi lắp ráp/building set, backpack/balo/ba lô, suitcase/vali, racket/vợt/vợt cầu lông,
  shoes/shoe/sneakers/sneaker/trainers/running shoes/giày/giày thể thao/giày chạy bộ/giày sneaker, t shirt/tshirt/tee/áo thun/áo phông,
  milk/sữa/sữa tươi, formula/sữa bột, coffee/cà phê/cafe, beer/bia, soft drink/nước ngọt/nước giải khát, rice/gạo, noodles/mì ăn liền/mì gói,
  cooking oil/dầu ăn, nước mắm, diapers/tã/bỉm, detergent/laundry detergent/nước giặt, bột giặt, nước xả/nước xả vải, nước rửa chén,
  shampoo/dầu gội, conditioner/dầu xả, body wash/sữa tắm, cleanser/sữa rửa mặt, sunscreen/kem chống nắng/sữa chống nắng, toothpaste/kem đánh răng,
  nước tẩy trang, moisturizer/kem dưỡng/kem dưỡng ẩm, serum/tinh chất, lipstick/son/son môi, perfume/nước hoa`;

/** Words that make another product of the same line. */
export const VARIANTS = `
  pro, max, plus, ultra, mini, lite, air, se, fe, xl, xs, xr, ti, super, xt, xtx, neo, edge, fold, flip, note, slim, oled, qled, evo, qvo,
  prime, 5g, lte/cellular/4g, rgb, lock/locked, digital edition, bundle/combo, body/body only/thân máy`;

/** Goods that are not new are not priced against new ones. */
export const CONDITIONS = `
  used/cũ/like new/likenew/second hand/pre owned/refurbished/renewed/open box/đã qua sử dụng/đã kích hoạt/trưng bày/trôi bảo hành`;

export const AUDIENCES = `
  men/mens/man/nam/herren/homme/uomo/hombre/heren/gents/herrenuhr/męski/męskie,
  women/womens/woman/nữ/ladies/lady/wmns/damen/femme/donna/mujer/dames/damenuhr/damski/damskie,
  kids/kid/trẻ em/junior/jr/youth/boys/girls/kinder/kinderen/enfant/enfants/bambini/niños`;

export const COLOURS = `
  black/đen/noir/noire/nero/negro/negra/schwarz/zwart/preto/czarny, white/trắng/blanc/bianco/blanco/weiss/weiß/wit/branco,
  red/đỏ/rouge/rosso/rojo/rot/rood, blue/xanh dương/xanh biển/xanh lam/xanh da trời/bleu/blu/azul/blau/blauw, navy/xanh navy, xanh,
  green/xanh lá/xanh lá cây/xanh lục/vert/verde/grün/groen, yellow/jaune/giallo/amarillo/gelb/geel, gold/vàng/oro/goud/złoto,
  grey/gray/xám/space gray/space grey/gris/grigio/grau/grijs, silver/bạc/argent/argento/plata/silber/zilver,
  pink/hồng/rosa/roze, rose gold/rosegold/vàng hồng/oro rosé/różowe złoto, purple/tím/violet/viola/morado/lila/paars,
  orange/cam/arancione/naranja/oranje, brown/nâu/marron/marrone/braun/bruin, beige, midnight, starlight, graphite,
  natural titanium/titan tự nhiên, desert titanium/titan sa mạc`;

/** Words that one shop writes and another leaves out. */
export const FILLERS = `
  mark/mk, the, a, an, and/và, with/với, of, by, in, from, for/cho/dành cho, màu/color/colour, phiên bản/version, model, loại, thương hiệu,
  size, dung lượng/dung tích/capacity, rom/storage/bộ nhớ trong, new/brand new, unlocked/factory unlocked/quốc tế, cao cấp`;

/** Features that a maker's model has whether or not the title says so. */
export const DETAILS = `
  thông minh/smart, bluetooth, wifi/wi fi, portable, kỹ thuật số, mirrorless, dslr, internal/gắn trong,
  noise cancelling/noise canceling/chống ồn/chụp tai/nhét tai/over ear/in ear, inverter, hdr, led, ips, pcie,
  titan/titanium, chip, bus, geforce, nvidia, series, tiệt trùng`;

/** Features that a title may leave out, though two titles may not name rival ones. */
export const RIVALS = [
  'ssd, hdd',
  'nvme, sata',
  'wireless/không dây/true wireless, wired/có dây',
  '8k, 4k/uhd/ultra hd, qhd/2k, full hd/fhd',
];

/** Makers. Two titles that name different ones are different products, whatever code they share. */
export const BRANDS = `
  apple, samsung, xiaomi, oppo, vivo, realme, huawei, honor, nokia, motorola, oneplus, google, tecno, infinix, itel, sony, lg, tcl, hisense, casper,
  panasonic, toshiba, sharp, hitachi, aqua, electrolux, daikin, midea, beko, bosch, philips, tefal, sunhouse, kangaroo, karofi, cuckoo, dyson,
  lock lock/locknlock/lock n lock, braun, makita, dewalt, ninja, ecovacs, roborock, dreame, asus, acer, dell, hp/hpe/hewlett packard, lenovo, msi,
  gigabyte, asrock, evga, zotac, sapphire, palit, pny, colorful, microsoft, intel, amd, kingston, corsair, crucial, sandisk, transcend, lexar, adata,
  g skill/gskill, apacer, patriot, seagate, wd/western digital, logitech, razer, rapoo, steelseries, keychron, akko, tp link/tplink, d link/dlink, netgear,
  tenda, linksys, cisco, ubiquiti, synology, qnap, viewsonic, benq, aoc, nzxt, cooler master, noctua, canon, nikon, fujifilm/fuji, olympus, pentax,
  leica, sigma, tamron, gopro, dji, manfrotto, epson, brother, jbl, bose, marshall, sennheiser, beats, jabra, edifier, anker, baseus, ugreen, belkin,
  spigen, nintendo, amazon, garmin, fitbit, suunto, polar, amazfit, casio, seiko, citizen, orient, tissot, omega, rolex, cartier, fossil, timex,
  daniel wellington, nike, adidas, puma, asics, reebok, converse, vans, new balance, under armour, bitis, uniqlo, levis, yonex, yamaha, omron, elmich, htc, lego,
  vinamilk, th true, nestle, abbott, trung nguyên, coca cola, pepsi, heineken, acecook, omo, ariel, bobby, huggies, pampers, loreal, la roche posay, cerave`;

/** Lines that shops name without their maker or kind. */
export const LINES: Readonly<Record<string, readonly [brand: string, category?: string]>> = {
  iphone: ['apple', 'phone'],
  ipad: ['apple', 'tablet'],
  macbook: ['apple', 'laptop'],
  imac: ['apple', 'desktop'],
  airpods: ['apple', 'headphones'],
  galaxy: ['samsung'],
  'galaxy s': ['samsung', 'phone'],
  'galaxy a': ['samsung', 'phone'],
  'galaxy m': ['samsung', 'phone'],
  'galaxy z': ['samsung', 'phone'],
  'galaxy note': ['samsung', 'phone'],
  'galaxy tab': ['samsung', 'tablet'],
  'redmi note': ['xiaomi', 'phone'],
  redmi: ['xiaomi'],
  poco: ['xiaomi'],
  pixel: ['google'],
  thinkpad: ['lenovo', 'laptop'],
  kindle: ['amazon'],
  playstation: ['sony', 'console'],
};

/** Other spellings of one word. */
export const SPELLINGS = `
  2/ii, 3/iii, 4/iv, gen/generation/thế hệ, usbc/usb c/type c/usb type c,
  sugarfree/không đường/sugar free/no sugar/unsweetened, lowsugar/ít đường/less sugar, sweetened/có đường,
  surface laptop, hardcover/bìa cứng/hardback, paperback/bìa mềm`;
