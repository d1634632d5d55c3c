import { bachhac } from './bachhac.ts';
import { caumay } from './caumay.ts';
import { chophien } from './chophien.ts';
import { conguyet } from './conguyet.ts';
import { deomay } from './deomay.ts';
import { ganhque } from './ganhque.ts';
import { giodong } from './giodong.ts';
import { haidang } from './haidang.ts';
import { hoangyen } from './hoangyen.ts';
import { kimquy } from './kimquy.ts';
import { lamvien } from './lamvien.ts';
import { maycuc } from './maycuc.ts';
import { moclan } from './moclan.ts';
import { ngansao } from './ngansao.ts';
import { runhau } from './runhau.ts';
import { saokhue } from './saokhue.ts';
import { saomai } from './saomai.ts';
import { songhau } from './songhau.ts';
import { tamphat } from './tamphat.ts';
import { tankho } from './tankho.ts';
import { thienly } from './thienly.ts';
import { tiachop } from './tiachop.ts';
import { toam } from './toam.ts';
import { trucxanh } from './trucxanh.ts';

/** In the order of the thesis's Table 10, whose product counts they have. */
export const SHOPS = {
  saokhue,
  hoangyen,
  chophien,
  ngansao,
  thienly,
  songhau,
  bachhac,
  toam,
  saomai,
  kimquy,
  conguyet,
  tamphat,
  deomay,
  haidang,
  lamvien,
  caumay,
  tankho,
  moclan,
  tiachop,
  maycuc,
  trucxanh,
  giodong,
  runhau,
  ganhque,
};

export const DESIGNS = Object.values(SHOPS);
