import { DEPARTMENTS } from './departments.ts';
import type { Design, Surroundings } from './design.ts';
import { fillPath, slugOf } from './parts.ts';
import { seeded } from './random.ts';

const MENU = ['Giới thiệu', 'Khuyến mãi', 'Tin tức', 'Bảo hành', 'Trả góp', 'Tuyển dụng', 'Hỏi đáp', 'Báo giá'];
const POLICIES = [
  'Hướng dẫn mua hàng',
  'Phương thức thanh toán',
  'Chính sách đổi trả',
  'Vận chuyển và giao nhận',
  'Bảo mật thông tin',
  'Khách hàng thân thiết',
  'Sơ đồ đường đi',
  'Góp ý, khiếu nại',
];
const NEWS = [
  ['Khai trương chi nhánh thứ ba', 'Một trăm khách đến sớm nhất được tặng phiếu mua hàng 200.000đ.'],
  ['Thông báo lịch nghỉ lễ', 'Cửa hàng nghỉ hai ngày. Đơn đặt qua mạng sẽ được giao ngay sau kỳ nghỉ.'],
  ['Tuần lễ vàng: giảm tới 1.500.000đ', 'Áp dụng cho hàng trăm mặt hàng, số lượng mỗi ngày có hạn.'],
  ['Cách phân biệt hàng chính hãng và hàng nhái', 'Xem kỹ tem, hộp và phiếu bảo hành trước khi trả tiền.'],
  ['Danh sách khách hàng trúng thưởng đợt 2', 'Mời quý khách có tên mang hóa đơn đến quầy để nhận quà.'],
  ['Mua trả góp lãi suất 0% trong 6 tháng', 'Thủ tục gọn, xét duyệt trong 30 phút, trả trước từ 20%.'],
  ['Tuyển 5 nhân viên bán hàng', 'Làm theo ca, thu nhập từ 4.000.000 đồng một tháng, có thưởng doanh số.'],
  ['Năm điều nên biết khi mua hàng qua mạng', 'Hỏi rõ phí giao hàng và giữ lại hóa đơn để được đổi trả.'],
  ['Chọn quà gì cho người thân dịp cuối năm?', 'Vài gợi ý vừa túi tiền từ các bạn bán hàng lâu năm.'],
  ['Mở rộng vùng giao hàng miễn phí', 'Từ tháng này, chúng tôi giao tận nhà trong bán kính 25 km.'],
  ['Bảo quản đồ dùng trong mùa nồm ẩm', 'Một hộp kín và vài gói hút ẩm giúp bạn đỡ nhiều tiền sửa chữa.'],
  ['Cảnh báo trang web mạo danh cửa hàng', 'Chúng tôi không bao giờ yêu cầu chuyển tiền để nhận thưởng.'],
  ['Ưu đãi cho sinh viên mùa tựu trường', 'Mang theo thẻ sinh viên để được bớt thêm 3% trên giá niêm yết.'],
  ['Chuyến đi thiện nguyện về vùng lũ', 'Nhân viên và khách hàng đã cùng góp được 320 phần quà.'],
] as const;
const BANNERS = ['Xả hàng cuối mùa', 'Giờ vàng giá sốc', 'Đổi cũ lấy mới', 'Mừng sinh nhật', 'Quà tặng liền tay'];
const ROLES = ['Bán lẻ', 'Bán buôn', 'Tư vấn', 'Bảo hành'];
const NAMES = ['Ms. Lan', 'Mr. Tuấn', 'Ms. Hương', 'Mr. Dũng', 'Ms. Thảo', 'Mr. Khoa', 'Ms. Ngọc', 'Mr. Hiếu'];
const STREETS = ['Hoa Gạo', 'Bến Mây', 'Cầu Sen', 'Đồi Trúc', 'Vườn Cau', 'Sông Trăng', 'Lò Gốm Mới'];
const CITIES = ['Hà Nội', 'TP. Hồ Chí Minh', 'Đà Nẵng', 'Hải Phòng', 'Cần Thơ'];
const PRICE_BANDS = [
  ['Dưới 1 triệu', 'Từ 1 - 3 triệu', 'Từ 3 - 5 triệu', 'Từ 5 - 10 triệu', 'Trên 10 triệu'],
  ['Dưới 2.000.000đ', '2.000.000đ - 5.000.000đ', '5.000.000đ - 10.000.000đ', 'Trên 10.000.000đ'],
  ['< 500.000 VNĐ', '500.000 - 2.000.000 VNĐ', '2.000.000 - 8.000.000 VNĐ', '> 8.000.000 VNĐ'],
];

/** A shop's menus, news and contacts: the same on each of its pages. */
export function surroundingsOf({ site, name, year, paths, departments }: Design): Surroundings {
  const random = seeded(`${site} surroundings`);
  let id = random.between(10, 90);
  const link = (text: string) => ({ text, href: fillPath(paths.page, id++, text) });
  const picture = (text: string) => fillPath(paths.picture, id++, text);
  const twoDigits = (value: number) => String(value).padStart(2, '0');
  const phone = (prefix: string, gap: string) => [prefix, '555', `0${random.between(100, 199)}`].join(gap);
  const gap = random.pick(['.', ' ']);
  return {
    name,
    site,
    address: `${random.between(2, 280)} đường ${random.pick(STREETS)}, ${random.pick(CITIES)}`,
    phone: phone(random.pick(['04', '08', '090']), gap),
    menu: [{ text: 'Trang chủ', href: '/' }, ...[...random.sample(MENU, random.between(3, 6)), 'Liên hệ'].map(link)],
    policies: random.sample(POLICIES, random.between(4, 7)).map(link),
    categories: departments.map((key) => ({
      ...link(DEPARTMENTS[key].name),
      makers: [...new Set(DEPARTMENTS[key].lines.map(([maker]) => maker))].map(link),
    })),
    priceBands: random.pick(PRICE_BANDS).map(link),
    news: random.sample(NEWS, random.between(4, 6)).map(([title, summary], age) => ({
      ...link(title),
      summary,
      date: `${twoDigits(random.between(1, 28))}/${twoDigits(9 - age)}/${year}`,
      image: picture(title),
    })),
    banners: random.sample(BANNERS, 3).map((text) => ({ ...link(text), image: picture(text) })),
    staff: random.sample(NAMES, random.between(2, 4)).map((person, index) => ({
      role: ROLES[index] as string,
      name: person,
      phone: phone(random.pick(['091', '098', '093']), gap),
      nick: `${slugOf(name).replaceAll('-', '')}_${index + 1}`,
    })),
    visitors: random.between(80_000, 4_000_000),
  };
}
