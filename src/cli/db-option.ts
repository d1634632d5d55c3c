import { Option } from 'commander';

export function dbOption(): Option {
  return new Option('--db <file>', "the price agent's database (default: $SHELFSCAN_DB, or shelfscan.db)");
}
