import { InvalidArgumentError, Option } from 'commander';
import { isEncodingLabel } from '../page/encoding.ts';

export function charsetOption(): Option {
  return new Option('--charset <label>', 'the encoding of the pages, where they declare none or a wrong one').argParser(
    (label) => {
      if (isEncodingLabel(label)) return label;
      throw new InvalidArgumentError('Name an encoding that browsers read, such as windows-1252, shift_jis or utf-8.');
    },
  );
}
