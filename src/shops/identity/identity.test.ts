import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fold } from '../../language/fold.ts';
import { blockingKeys, describeTitle, sameDescribed, sameProduct } from './index.ts';
import { likeness } from './likeness.ts';
import model from './model.json' with { type: 'json' };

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
  'the habits of each shop': [
    ['Điện thoại OPPO Reno11 F 5G 8GB/256GB', 'OPPO Reno 11F 5G (8GB - 256GB)'],
    ['Samsung Galaxy S23 Ultra 256GB - Hàng chính hãng', 'Điện Thoại Samsung S23 Ultra 256 GB'],
    ['Apple iPhone 14 Pro Max 256GB Tím', 'iPhone 14 Pro Max 256GB | Chính hãng VN/A'],
    ['Laptop Dell Inspiron 15 3520 i5 1235U/8GB/256GB', 'Dell Inspiron 15 3520 (i5-1235U, 8GB, 256GB SSD)'],
    ['Máy giặt LG Inverter 9 kg FV1409S4W', 'Máy giặt cửa trước LG FV1409S4W 9kg'],
    ['Ổ cứng di động WD My Passport 2TB', 'WD My Passport 2000 GB Portable Hard Drive'],
    ['USB Kingston DataTraveler 64GB', 'Kingston DataTraveler 64GB USB Flash Drive'],
    ['Thẻ nhớ SanDisk Ultra 128GB microSD', 'SanDisk Ultra microSD 128GB'],
    ['Màn hình Dell UltraSharp U2723QE 27 inch 4K', 'Dell U2723QE 27" Monitor'],
    ['Sữa bột Ensure Gold 850g', 'Ensure Gold hộp 850 g (khuyến mãi)'],
    ['Nồi chiên không dầu Lock&Lock 5.2L', 'Noi chien khong dau LocknLock 5,2 lit'],
    ['Xe đạp Giant ATX 610', 'Giant ATX 610 - Miễn phí vận chuyển'],
    ['Bình giữ nhiệt Elmich 500ml', 'Bình giữ nhiệt Elmich 0.5L giá rẻ'],
    ['Tai nghe Apple AirPods 3', 'AirPods 3 - Chính hãng Apple Việt Nam'],
    ['Apple Watch SE 2023 GPS 40mm', 'Đồng hồ thông minh Apple Watch SE 2023 40mm GPS'],
    ['Nintendo Switch OLED', 'Máy Nintendo Switch OLED Model'],
    ['Nhà Giả Kim', 'Sách - Nhà Giả Kim (Tái bản)'],
    ['Máy ảnh Sony Alpha A7 IV', 'Sony Alpha A7 IV Mirrorless Camera'],
    ['Quạt đứng Senko DH1600', 'Quạt Senko DH1600'],
    ['Dyson V15 Detect', 'Máy hút bụi không dây Dyson V15 Detect'],
    ['Instant Pot Duo 7-in-1 6 Quart', 'Instant Pot Duo 6 Quart 7 in 1 - Best Seller'],
    ['iPhone 15 128GB', 'iPhone 15 128GB (Chính hãng) - Trả góp 0% lãi suất'],
    ['iPhone 15 128GB', '🔥HOT🔥 iPhone 15 128GB ⚡ Giá Sốc'],
    ['iPhone 15 128GB', '【Chính hãng】iPhone 15 128G'],
    ['Bút bi Thiên Long TL-027', 'Bút Bi Thiên Long TL027 (giá sỉ)'],
    ['Máy sấy tóc Panasonic EH-ND11', 'Panasonic EH ND11 hair dryer'],
    ['Router TP-Link Archer C6', 'Bộ phát Wifi TP-Link Archer C6'],
    ['Ghế công thái học Sihoo M57', 'Sihoo M57'],
    ['Máy đo huyết áp Omron HEM-7121', 'Omron HEM 7121'],
    ['Đàn guitar Yamaha F310', 'Yamaha F310 Acoustic Guitar'],
    ['Samsung 870 EVO 2TB', 'Samsung 870 EVO 2 TB SATA 2.5" Internal SSD'],
    ['Tivi Sony 55 inch KD-55X80L', 'Google Tivi Sony 4K 55 inch KD-55X80L'],
    ['Nước mắm Nam Ngư 750ml', 'Nuoc mam Nam Ngu chai 750 ml'],
    ['Laptop ASUS Vivobook 15 X1504ZA', 'Máy tính xách tay Asus VivoBook 15 X1504ZA chính hãng'],
    ['Bose QuietComfort 45', 'Bose Quiet Comfort 45 Headphones'],
    ['Củ sạc Anker Nano 20W', 'Sạc nhanh Anker Nano 20W'],
    ['Apple iPad Gen 10 64GB WiFi', 'iPad 10 WiFi 64GB'],
    ['Điện thoại Xiaomi 14 Ultra 16GB/512GB Đen', 'XIAOMI 14 ULTRA (16GB-512GB) den - chinh hang'],
    ['Google Pixel 8 Pro 128GB Unlocked', 'Pixel 8 Pro 128 GB'],
    ['Máy tính bảng Samsung Galaxy Tab S9 FE WiFi 128GB', 'Galaxy Tab S9 FE 128GB (Wifi) giá tốt'],
    ['Laptop Lenovo ThinkPad X1 Carbon Gen 11', 'ThinkPad X1 Carbon Gen 11 - Hàng nhập khẩu'],
    ['Loa Bluetooth Marshall Emberton II', 'Marshall Emberton 2'],
    ['Ổ cứng HDD WD Purple 4TB', 'WD Purple 4000GB'],
    ['Tủ lạnh Aqua 189 lít AQR-T219FA', '[Giao nhanh 2h] Tủ Lạnh AQUA AQR-T219FA 189L'],
    ['Máy lọc không khí Xiaomi Air Purifier 4 Lite', 'Xiaomi Smart Air Purifier 4 Lite'],
    ['Nước giặt Ariel túi 3.2kg', 'Nuoc giat Ariel 3,2 kg'],
    ['Trà xanh Thái Nguyên 500g', 'Trà xanh Thái Nguyên (gói 500 gram) - Ưu đãi'],
    ['Conan Tập 100', 'Truyện Conan - tập 100 (mới nhất)'],
    ['Adidas Ultraboost 22 Running Shoes', 'Giày chạy bộ adidas UltraBoost 22'],
    ['Garmin Forerunner 265', 'Đồng hồ thông minh Garmin Forerunner 265 - Bảo hành 12 tháng'],
    ['DJI Mini 4 Pro', 'Flycam DJI Mini 4 Pro'],
    ['Card màn hình MSI RTX 4070 Ventus 2X 12GB', 'MSI GeForce RTX 4070 VENTUS 2X 12G'],
    ['Anker 737 Power Bank', 'Sạc dự phòng Anker 737'],
    ['Sữa rửa mặt Cetaphil 500ml', 'Sữa Rửa Mặt CETAPHIL 500 ML - Cam kết chính hãng'],
    ['iPhone 13 128GB', 'Điện thoại iPhone 13 128GB - Giá chỉ 12.990.000đ'],
    ['Máy in HP LaserJet M111w', 'HP LaserJet M111w Printer (Official Store)'],
    ['Bàn là hơi nước Philips GC1740', 'Bàn ủi Philips GC1740'],
    ['Samsung Galaxy Z Flip 5 256GB', 'Galaxy Z Flip5 5G 256GB trả góp'],
    ['Áo khoác gió nam', 'ÁO KHOÁC GIÓ NAM GIÁ RẺ FREESHIP'],
    ['Acme Widget 3000', 'Widget 3000 Acme (Brand New, Free Delivery)'],
    ['Tivi LG 55 inch 55UQ8000PSC', 'Smart TV LG 55UQ8000PSC 55”'],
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
  'one word or number': [
    ['Infinix Hot 8', 'Infinix Smart 8'],
    ['Keychron K2 V3', 'Keychron K3 V2'],
    ['Samsung Galaxy S10', 'Samsung Galaxy S10e'],
    ['Áo MU 2024-2025', 'Áo Arsenal 2024-2025'],
    ['Lịch sử', 'Lịch sử Việt Nam'],
    ['ASUS Dual RTX 4060Ti', 'ASUS TUF RTX 4060Ti'],
    ['Pin Maxell CR2032', 'Pin Energizer CR2032'],
    ['RAM Kingston Fury 16GB (2x8GB)', 'RAM Kingston Fury 16GB (1x16GB)'],
    ['Gối cao su', 'Túi cao su'],
    ['Củ sạc Anker', 'Củ sạc Anker 20W'],
    ['iPhone 15 128GB', 'iPhone 15 128GB Lock'],
    ['iPhone 15 128GB', 'iPhone 15 128GB - Ốp lưng'],
    ['Điện thoại iPhone 15', 'Ốp điện thoại iPhone 15'],
    ['iPhone 15', 'Điện thoại iPhone 15 - ốp lưng silicon'],
    ['Galaxy Tab S9', 'Galaxy S9'],
    ['Galaxy Watch 6', 'Galaxy Watch 6 Classic'],
    ['Galaxy Watch 6 44mm', 'Galaxy Watch 6 44mm Classic'],
    ['Galaxy Buds 2', 'Galaxy Buds 2 Pro'],
    ['Apple Watch 9 GPS 41mm', 'Apple Watch 9 LTE 41mm'],
    ['Kệ sách 3 tầng gỗ', 'Kệ sách 3 tầng sắt'],
    ['Kệ 10 tầng gỗ', 'Kệ 10 tầng sắt'],
    ['Tăng đơ 10mm', 'Bu lông 10mm'],
    ['"Dune" Vol. 1', '"Dune" Vol. 2'],
    ['Nike Free 5.0', 'Nike Pegasus 5.0'],
    ['Son MAC Ruby Woo 3g', 'Son MAC Chili 3g'],
    ['Giày Nike Air Force 1 size 41', 'Giày Nike Air Force 1 size 42'],
    ['Microsoft Surface Pro 9', 'Microsoft Surface Laptop 9'],
    ['Surface Go 3', 'Surface Laptop Go 3'],
    ['Samsung 980 1TB', 'Samsung 980 Pro 1TB'],
    ['WD Blue 1TB', 'WD Black 1TB'],
    ['WD Blue 1TB SSD', 'WD Blue 1TB HDD'],
    ['Xbox Series S', 'Xbox Series X'],
    ['Sony A7 III', 'Sony A7R III'],
    ['Sony A7 III', 'Sony A7 IV'],
    ['GoPro Hero 11', 'GoPro Hero 11 Mini'],
    ['Nokia 105', 'Nokia 105 4G'],
    ['Bóng đèn LED Rạng Đông 9W', 'Bóng đèn LED Rạng Đông 12W'],
    ['Chảo Sunhouse 26cm', 'Chảo Sunhouse 28cm'],
    ['Nệm Kymdan 1m6 x 2m', 'Nệm Kymdan 1m8 x 2m'],
    ['Thảm 40x60cm', 'Thảm 50x60cm'],
    ['Lốp Michelin 205/55R16', 'Lốp Michelin 215/55R16'],
    ['Vitamin C 1000mg 60 viên', 'Vitamin C 1000mg 100 viên'],
    ['Vitamin C 500mg', 'Vitamin E 500mg'],
    ['Vitamin A 500mg', 'Vitamin 500mg'],
    ['Pin AA Panasonic', 'Pin AAA Panasonic'],
    ['Toán 6 tập 1', 'Toán 7 tập 1'],
    ['Toán 6 tập 1', 'Bài tập Toán 6 tập 1'],
    ['Windows 11 Home', 'Windows 11 Pro'],
    ['Máy lạnh Daikin 1HP', 'Máy lạnh Daikin 1.5HP'],
    ['Sony WH-1000XM5', 'Sony WH-1000XM5 Carrying Bag'],
    ['Canon LBP2900', 'Trống máy in Canon LBP2900'],
    ['Sữa Vinamilk 180ml', 'Lốc 4 hộp sữa Vinamilk 180ml'],
    ['Tất Nike', '3 đôi tất Nike'],
    ['MacBook Air M2 256GB', 'MacBook Air M2 16GB 256GB 15 inch - bao da'],
    ['Logitech G102', 'Logitech G304'],
    ['Thức ăn cho chó 1kg', 'Thức ăn cho mèo 1kg'],
    ['iPhone 15 Pro 256GB', 'iPhone 15 256GB Pro Max'],
    ['Xiaomi Mi Band 8', 'Xiaomi Mi 8'],
    ['Pixel 8', 'Pixel 8a'],
    ['iPad Mini 6 64GB', 'iPad 6 64GB'],
    ['iPhone SE 2020', 'iPhone SE 2022'],
    ['iPhone 12 Mini', 'iPhone 12'],
    ['iPhone 15 Pro 1TB', 'iPhone 15 Pro 512GB'],
    ['iPhone 15', 'Dán camera iPhone 15'],
    ['iPhone 15', 'Cáp sạc cho iPhone 15'],
    ['iPhone 15', 'iPhone 15 Leather Wallet'],
    ['iPhone 15', 'iPhone 15 (Mô hình trưng bày)'],
    ['iPhone 15', 'iPhone 15 - Tempered Glass'],
    ['Galaxy S24 Ultra', 'Bút S Pen Galaxy S24 Ultra'],
    ['iPhone 15 128GB', 'iPhone 15 128GB + AirPods'],
    ['DJI Mini 4 Pro', 'DJI Mini 4 Pro Fly More Combo'],
    ['DJI Mini 4 Pro', 'Cánh quạt DJI Mini 4 Pro'],
    ['Garmin Forerunner 265', 'Garmin Forerunner 265S'],
    ['Garmin Forerunner 255', 'Garmin Forerunner 255 Music'],
    ['HP LaserJet M111w', 'HP LaserJet M111a'],
    ['Canon LBP6030', 'Canon LBP6030w'],
    ['Tivi LG 55UQ8000PSC', 'Tivi LG 65UQ8000PSC'],
    ['Tivi Samsung 43"', 'Tivi Samsung 55"'],
    ['Nước ngọt Pepsi 390ml', 'Nước ngọt Pepsi 1.5L'],
    ['Trà xanh 500g', 'Trà đen 500g'],
    ['Đường trắng 1kg', 'Đường nâu 1kg'],
    ['Khăn giấy Pulppy', 'Khăn giấy Pulppy (2 gói)'],
    ['Gillette Mach3', 'Gillette Mach3 2 pack'],
    ['Atomic Habits', 'Atomic Habits Workbook'],
    ['Naruto 1', 'Naruto 10'],
    ['Logitech MX Keys', 'Logitech MX Keys S'],
    ['Logitech MX Keys', 'Logitech MX Keys for Mac'],
    ['Quần jean nam', 'Quần jean nam ống rộng'],
    ['Acme Widget 3000', 'Acme Gadget 3000'],
    ['Kindle Paperwhite 5', 'Kindle Paperwhite 5 (Signature Edition)'],
    ['Sony WH-1000XM5', 'Sony WH-1000XM5 Headband Cushion'],
    ['Xe đạp Giant ATX 610', 'Lốp xe đạp Giant ATX 610'],
    ['SanDisk Extreme 64GB', 'SanDisk Extreme Pro 64GB'],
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

const cases = (name) => parse(readFileSync(`cases/${name}.csv`), { columns: true });

it.each(cases('title-pairs'))('$kind: $a, $b', ({ a, b, same }) => {
  expect([sameProduct(a, b), sameProduct(b, a)]).toEqual([same === 'true', same === 'true']);
  if (same === 'true') expect(shareKey(a, b)).toBe(true);
});

describe('the batches of pairs', () => {
  const pairs = cases('title-pair-batches');
  const matches = pairs.filter(({ same }) => same === 'true');

  it('have no false merge', () => {
    expect(pairs.filter(({ a, b, same }) => same === 'false' && sameProduct(a, b))).toEqual([]);
  });

  it('have nine matches in ten found, each by an index key', () => {
    const found = matches.filter(({ a, b }) => sameProduct(a, b));
    expect(found.length / matches.length).toBeGreaterThan(0.9);
    expect(found.filter(({ a, b }) => !shareKey(a, b))).toEqual([]);
  });
});

it.each(['Blade Runner', 'Razer Blade 16', 'Manual Coffee Grinder'])('%s is no accessory', (title) => {
  expect(describeTitle(title).accessory).toBeUndefined();
});

describe('long titles', () => {
  const praise =
    ', Premium Quality Lightweight Durable Design Perfect Everyday Travel Office Home Use Excellent Performance Easy Setup';
  const headphones =
    'Sony WH-1000XM5 Wireless Industry Leading Noise Canceling Headphones with Auto Optimizer, Crystal Clear Hands-Free Calling and Voice Control, Black';

  it.each(Object.values(DIFFERENT).flat())('do not drown the difference between %s and %s', (a, b) => {
    expect(sameProduct(a + praise, b + praise)).toBe(false);
  });

  it.each([
    ['Sony WH-1000XM5 Over-Ear Headphones, 30 Hours of Music, Black', true],
    ['Sony WH-1000XM4 Over-Ear Headphones, 30 Hours of Music, Black', false],
    ['Hard Travel Case for Sony WH-1000XM5 Wireless Noise Canceling Headphones, Black', false],
    ['Sony WH-1000XM5 Over-Ear Headphones, Black (Renewed)', false],
    ['Sony WH-1000XM5 Kopfband, Wireless Noise Canceling, Crystal Clear Calling and Voice Control, Black', false],
  ])('judge %s by the model and its limits', (title, same) => {
    expect(sameProduct(headphones, title)).toBe(same);
    if (same) expect(shareKey(headphones, title)).toBe(true);
  });

  it('are read without the title of the page that quotes them', () => {
    const quoted = '"Acme Orbit KX-4410 Blender" "Acme KX-4410 | Corner Store"';
    expect(sameProduct(quoted, '"Mixeur Acme Orbit KX4410" "Cuisine - Page 3 | Bazar"')).toBe(true);
    expect(sameProduct(quoted, '"Acme Orbit KX-5520 Blender" "Acme KX-5520 | Corner Store"')).toBe(false);
  });

  it('have every measure that the trained model tests', () => {
    const title = describeTitle(headphones);
    expect(Object.keys(likeness(title, title, () => 1))).toEqual(model.features);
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
