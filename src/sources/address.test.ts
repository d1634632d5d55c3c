import { expect, test } from 'vitest';
import { isPrivateHost } from './address.ts';

// Only names are classified here: nothing is resolved or connected to.
test.each(
  `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 [::] [::1] [fe80::1] [fd00::1]
  [::ffff:a00:1] [::a00:1] [64:ff9b::a00:1] [2002:a00:1::] localhost LOCALHOST. a.localhost printer shop.local`.split(
    /\s+/,
  ),
)('%s is private', (host) => expect(isPrivateHost(host)).toBe(true));

test.each(['11.0.0.1', '172.32.0.1', '[2a00::1]', '[64:ff9b::b00:1]', 'shop.example', 'localhost.example'])(
  '%s is public',
  (host) => expect(isPrivateHost(host)).toBe(false),
);
