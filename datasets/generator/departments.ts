export interface Department {
  name: string;
  /** What goes before the maker in a full title. */
  noun: string;
  /** A maker, its models from the cheapest to the dearest, and their range of prices in thousands of đồng. */
  lines: readonly (readonly [maker: string, models: string, low: number, high: number])[];
  variants: readonly string[];
  /** Each entry lists the choices for one specification. */
  specs: readonly string[];
}

/** What the shops sell. Lists within a string are separated by `|`. Prices and specifications are invented. */
export const DEPARTMENTS = {
  phones: {
    name: 'Điện thoại di động',
    noun: 'Điện thoại',
    lines: [
      [
        'Nokia',
        '1280|1800|C1-01|X1-01|C2-01|2730 Classic|X2-01|C3-00|5233|X3-02|C5-03|E63|E72|C7-00|N8|E7',
        390,
        12500,
      ],
      [
        'Samsung',
        'E1081|E2152|C3303 Champ|S3653 Corby|S5233 Star|Wave 525|Galaxy Mini|Galaxy Ace|Galaxy S II',
        350,
        14000,
      ],
      ['LG', 'GS108|GX200|T300 Wink|GW300|Optimus Me|Optimus One|Optimus Black|Optimus 2X', 380, 11000],
      ['Sony Ericsson', 'J105i Naite|Cedar|W150i Yendo|Xperia X8|Vivaz|Xperia Neo|Xperia Arc', 1500, 12500],
      ['HTC', 'Smart|Wildfire|Wildfire S|Mozart|Desire S|Desire HD|Incredible S|Sensation', 3200, 15000],
      ['Q-mobile', 'Q115|Q140|M45|P4|She|S10', 350, 3400],
      ['BlackBerry', '8700|Curve 8520|Curve 9300|Bold 9700|Bold 9780|Torch 9800', 1200, 13500],
    ],
    variants: ['', 'Black', 'White', '(hàng công ty)', 'xách tay'],
    specs: [
      'Danh bạ 1000 số|Danh bạ 2000 số|Nhắn tin tiếng Việt',
      'Nghe FM|Nghe nhạc MP3|Loa ngoài',
      'Pin 860 mAh|Pin 1200 mAh|Pin 1500 mAh',
    ],
  },
  laptops: {
    name: 'Máy tính xách tay',
    noun: 'Laptop',
    lines: [
      ['Acer', 'Aspire One D255|Aspire 4253|Aspire 4738|Aspire 4750G|TimelineX 4830T', 6200, 16500],
      ['Asus', 'Eee PC 1015PX|X42F|K42F|K43SJ|K53SV|U36JC|N43SL', 6400, 19500],
      ['Dell', 'Inspiron N4030|Inspiron 14R N4110|Vostro 3450|Vostro 3550|XPS L502X|Latitude E6420', 9800, 27000],
      ['HP', 'Compaq CQ42|430|Pavilion G4|ProBook 4430s|Pavilion DV6|EliteBook 8460p', 8200, 28000],
      ['Lenovo', 'G470|IdeaPad Z470|ThinkPad Edge E420|ThinkPad T420|ThinkPad X220', 8900, 29000],
      ['Sony', 'Vaio YB15|Vaio EG18FX|Vaio EA45FG|Vaio CA15FG|Vaio SB16FG', 10500, 25500],
      ['Toshiba', 'Satellite C640|Satellite L645|Satellite L745|Portege R830', 8500, 26000],
    ],
    variants: ['', 'Đen', 'Bạc', 'Đỏ', 'Win 7', 'Free DOS'],
    specs: [
      'Pentium P6200|Core i3-380M|Core i3-2310M|Core i5-2410M',
      'RAM 2GB|RAM 4GB',
      'HDD 320GB|HDD 500GB|HDD 640GB',
      'DVD-RW|Webcam 1.3MP|Pin 6 cell',
    ],
  },
  cameras: {
    name: 'Máy ảnh số',
    noun: 'Máy ảnh',
    lines: [
      ['Canon', 'PowerShot A800|PowerShot A2200|IXUS 115 HS|IXUS 220 HS|PowerShot G12|EOS 550D|EOS 60D', 1900, 24000],
      ['Nikon', 'Coolpix L23|Coolpix S3100|Coolpix P300|D3100|D5100|D7000', 1800, 26000],
      ['Sony', 'DSC-W510|DSC-W570|DSC-T110|DSC-HX7V|NEX-5', 2300, 14000],
      ['Fujifilm', 'FinePix AV200|FinePix JX350|FinePix S2950', 1600, 4900],
    ],
    variants: ['', 'màu bạc', 'màu đen'],
    specs: [
      '12.1 Megapixel|14 Megapixel|16 Megapixel',
      'LCD 2.7"|LCD 3.0"',
      'Quay phim HD|Chống rung|Nhận diện khuôn mặt',
    ],
  },
  televisions: {
    name: 'Tivi',
    noun: 'Tivi LCD',
    lines: [
      ['Sony', 'KLV-22BX320|KLV-32BX320|KDL-32CX520|KDL-40EX520|KDL-46EX720', 4600, 33000],
      ['Samsung', 'LA22D400|LA32D450|LA40D550|UA40D5000|UA46D6600', 4200, 36000],
      ['LG', '26LK310|32LK330|42LK450|42LV3500|47LW6500', 5100, 38000],
      ['Toshiba', '24HV10|32AV700|32PB1V|40AL10', 4400, 14500],
    ],
    variants: ['', 'kèm giá treo'],
    specs: ['2 cổng HDMI|3 cổng HDMI', 'Xem phim qua USB|Tiết kiệm điện', 'Xuất xứ Malaysia|Xuất xứ Việt Nam'],
  },
  fridges: {
    name: 'Tủ lạnh',
    noun: 'Tủ lạnh',
    lines: [
      ['Sanyo', 'SR-9JR 90 lít|SR-125PN 123 lít|SR-145PN 143 lít|SR-U21MN 205 lít', 2700, 6300],
      ['Panasonic', 'NR-BJ175 152 lít|NR-BJ185 167 lít|NR-BK265 234 lít|NR-BW414 407 lít', 4700, 16000],
      ['Sharp', 'SJ-165S 165 lít|SJ-195S 194 lít|SJ-F70PV 573 lít', 4200, 21000],
      ['Hitachi', 'R-Z190 185 lít|R-Z400 335 lít|R-W660 550 lít', 5600, 24000],
    ],
    variants: ['', 'màu bạc', 'màu xám'],
    specs: ['Không đóng tuyết|Làm lạnh đa chiều', 'Khay kính chịu lực|Khử mùi', 'Xuất xứ Thái Lan|Xuất xứ Việt Nam'],
  },
  cookers: {
    name: 'Đồ gia dụng',
    noun: '',
    lines: [
      ['Sharp', 'Nồi cơm điện KS-11ET|Nồi cơm điện KS-19ET|Lò vi sóng R-209VN|Lò nướng EO-35K', 490, 2200],
      ['Philips', 'Bàn ủi GC160|Bình đun HD4646|Máy xay sinh tố HR2011|Máy ép HR1851|Máy hút bụi FC8144', 320, 2700],
      ['Panasonic', 'Máy sấy tóc EH-ND11|Bình thủy NC-EH30|Quạt đứng F-407|Máy xay MX-J210', 230, 1900],
      ['Midea', 'Ấm siêu tốc MK-17S|Bếp từ MI-B2015|Nồi áp suất MY-12LS', 210, 1300],
    ],
    variants: ['', 'màu trắng', 'màu xanh'],
    specs: ['Công suất 600W|Công suất 1000W|Công suất 1500W', 'Tự ngắt khi quá nhiệt|Dễ lau chùi'],
  },
  drives: {
    name: 'Ổ cứng',
    noun: 'Ổ cứng',
    lines: [
      [
        'Seagate',
        'Barracuda 160GB|Barracuda 250GB|Barracuda 320GB|Barracuda 500GB|Barracuda 1TB|Barracuda 2TB',
        690,
        2300,
      ],
      ['Western', 'Blue 250GB|Blue 320GB|Blue 500GB|Green 1TB|Black 1TB|Green 2TB', 740, 2400],
      ['Samsung', 'Spinpoint 250GB|Spinpoint 500GB|Spinpoint 1TB', 700, 1400],
    ],
    variants: ['SATA 2', 'SATA 3', 'SATA 2 (tray)', 'SATA 3 (box)'],
    specs: ['7200rpm|5900rpm', 'Cache 8MB|Cache 16MB|Cache 32MB'],
  },
  mainboards: {
    name: 'Bo mạch chủ',
    noun: 'Mainboard',
    lines: [
      ['Gigabyte', 'G31M-ES2C|G41MT-S2|H55M-S2V|H61M-D2|H67MA-USB3|P67A-UD3|Z68X-UD4', 950, 5400],
      ['Asus', 'P5KPL-AM|P5G41T-M|P7H55-M|P8H61-M LE|P8H67-V|P8P67 Pro|P8Z68-V', 980, 5200],
      ['MSI', 'G41M-P26|H55M-E33|H61M-P21|P67A-GD55', 920, 3800],
      ['Foxconn', 'G31MV|G41MXE|H55MXV|H61MX', 780, 1450],
      ['Intel', 'DG41WV|DH55PJ|DH61WW|DH67CL|DP67BG', 1150, 4300],
    ],
    variants: ['', 'Rev 2.0', '(box)', '(tray)'],
    specs: ['2 khe RAM|4 khe RAM', 'Sound 6CH|Sound 8CH', 'LAN 100Mb|LAN 1Gb'],
  },
  peripherals: {
    name: 'Thiết bị ngoại vi',
    noun: '',
    lines: [
      ['Logitech', 'Chuột quang B100|Bàn phím K120|Chuột không dây M215|Webcam C210|Loa Z313|Tai nghe H530', 110, 950],
      ['Genius', 'Chuột NetScroll 120|Bàn phím KB-110|Loa SP-S110|Webcam FaceCam 312', 75, 290],
      ['Kingston', 'USB DT101 4GB|USB DT101 8GB|Thẻ nhớ SDHC 8GB|USB DT101 16GB|Thẻ nhớ SDHC 32GB', 140, 1100],
      ['TP-Link', 'Switch SF1005D|Card mạng WN721N|Modem TD-8817|Router WR740N|Router WR941ND', 150, 950],
      ['Microlab', 'Loa B55|Loa M100|Loa M590|Loa FC330|Loa Solo 6C', 190, 2100],
      ['Canon', 'Máy quét LiDE 110|Máy in phun iP2770|Máy in laser LBP2900|Máy in laser LBP3300', 1200, 4900],
    ],
    variants: ['', 'đen', 'trắng', 'chính hãng'],
    specs: ['Nguyên hộp|Đủ phụ kiện', 'Dùng với Windows XP/7|Cắm là chạy'],
  },
  watches: {
    name: 'Đồng hồ đeo tay',
    noun: 'Đồng hồ',
    lines: [
      ['Casio', 'MTP-1183A|LTP-1275D|Edifice EF-316D|G-Shock GA-100', 780, 3100],
      ['Citizen', 'BI0950|BM8430|Eco-Drive AT0495', 2100, 6900],
      ['Seiko', 'SNK809|SGEE43|Premier SNP005', 2300, 12800],
      ['Orient', 'FEM0401|FER2700|Star WZ0081', 2200, 9800],
    ],
    variants: ['dây da', 'dây thép', 'mạ vàng'],
    specs: ['Mặt kính khoáng|Mặt kính sa-phia', 'Chịu nước 3 ATM|Chịu nước 5 ATM'],
  },
  clothes: {
    name: 'Thời trang',
    noun: '',
    lines: [
      ['Mộc Miên', 'Áo thun cổ tròn|Áo sơ mi tay lỡ|Chân váy xếp ly|Đầm suông dạo phố|Áo dài cách tân', 95, 620],
      ['Gió Bấc', 'Khăn len ống|Áo len cổ lọ|Quần kaki ống đứng|Áo khoác gió hai lớp|Áo dạ dáng dài', 85, 890],
      ['Sếu Đỏ', 'Ví cầm tay|Giày búp bê|Túi đeo chéo|Giày cao gót 7 phân|Ba lô vải bố', 120, 450],
    ],
    variants: ['màu be', 'màu đen', 'xanh rêu', 'đỏ đô', 'chấm bi'],
    specs: ['Đủ cỡ S, M, L|Một cỡ', 'Hàng thiết kế|Hàng xuất dư|Hàng may kỹ', 'Ảnh chụp thật|Màu y hình'],
  },
  smartphones: {
    name: 'Điện thoại',
    noun: 'Điện thoại',
    lines: [
      ['Apple', 'iPhone 11|iPhone 12|iPhone 13|iPhone 14|iPhone 14 Plus|iPhone 14 Pro|iPhone 14 Pro Max', 10500, 29000],
      [
        'Samsung',
        'Galaxy A04s|Galaxy A14|Galaxy A24|Galaxy A34 5G|Galaxy A54 5G|Galaxy S23|Galaxy S23 Ultra',
        3100,
        25000,
      ],
      ['Xiaomi', 'Redmi 12C|Redmi 12|Redmi Note 12|Redmi Note 12 Pro|13 Lite|13 Pro', 2600, 21000],
      ['OPPO', 'A17|A58|A78|Reno8 T|Reno10 5G|Find N2 Flip', 3200, 19000],
      ['vivo', 'Y02t|Y17s|Y36|V27e|V29 5G', 2700, 12500],
      ['realme', 'C30s|C53|C55|10|11 Pro', 2100, 11000],
    ],
    variants: ['128GB', '256GB', '128GB - Chính hãng', '256GB - Chính hãng', '128GB (cũ đẹp)', '512GB'],
    specs: ['6.1 inch|6.5 inch|6.7 inch', 'RAM 6 GB|RAM 8 GB', 'Sạc nhanh|Hai SIM'],
  },
  skincare: {
    name: 'Chăm sóc da',
    noun: '',
    lines: [
      ['Sương Mai', 'Sữa rửa mặt rau má|Nước hoa hồng|Gel lô hội|Kem chống nắng SPF50|Tinh chất vitamin C', 89, 420],
      ['Lá Ngọc', 'Tẩy da chết cà phê|Mặt nạ nghệ|Nước tẩy trang bí đao|Kem dưỡng ẩm ban đêm', 115, 360],
      ['Hạ Vy', 'Xịt khoáng|Kem dưỡng tay|Sữa dưỡng thể|Dầu dưỡng hạt mơ|Kem mắt trà xanh', 75, 540],
      ['An Thảo', 'Dầu gội bồ kết|Dầu xả vỏ bưởi|Sữa tắm sả chanh|Muối tắm gừng', 95, 260],
    ],
    variants: ['50ml', '100ml', '150ml', '300ml', 'bộ 2 chai', 'bản du lịch', 'cho da dầu', 'cho da khô', 'mẫu mới'],
    specs: ['Không cồn|Không hương liệu', 'Sản xuất tại Việt Nam|Thuần chay'],
  },
  groceries: {
    name: 'Đặc sản',
    noun: '',
    lines: [
      ['Đồi Sương', 'Trà lài|Trà ô long|Cà phê rang mộc|Trà sen ướp bông|Trà shan tuyết', 65, 480],
      ['Nắng Gió', 'Chuối sấy dẻo|Mít sấy giòn|Xoài sấy dẻo|Hạt điều rang muối|Hạt mắc ca nứt vỏ', 39, 240],
      ['Bếp Quê', 'Muối tôm|Kẹo dừa|Cơm cháy chà bông|Tiêu sọ|Khô gà lá chanh|Tôm khô loại 1', 29, 520],
      ['Rừng Xanh', 'Bột sắn dây|Măng khô|Mật ong hoa cà phê|Nấm hương rừng|Tinh bột nghệ', 85, 390],
    ],
    variants: ['gói 200g', 'gói 500g', 'hũ 250g', 'hũ 400g', 'hộp quà', 'túi 1kg'],
    specs: ['Hạn dùng 6 tháng|Hạn dùng 12 tháng', 'Không chất bảo quản|Đóng gói trong ngày'],
  },
} as const satisfies Record<string, Department>;

export type DepartmentName = keyof typeof DEPARTMENTS;
