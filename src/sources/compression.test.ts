import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gunzipStream } from './compression.ts';

test.each([1, 3000])('a slow reader gets all %i whole members of a truncated stream, then the error', async (count) => {
  const member = gzipSync('a'.repeat(100));
  const chunks = [...Array(3).fill(Buffer.concat(Array(count).fill(member))), member.subarray(0, 5)];
  let size = 0;
  const read = async () => {
    for await (const chunk of gunzipStream(Readable.from([chunks[0], Buffer.concat(chunks.slice(1))]))) {
      size += chunk.length;
      await sleep(5);
    }
  };
  await expect(read()).rejects.toThrow('truncated');
  expect(size).toBe(3 * count * 100);
});

test('padding after the last member is no fault, and other bytes are', async () => {
  const read = (tail: Buffer) => text(gunzipStream(Readable.from([gzipSync('a'), tail])));
  expect(await read(Buffer.alloc(200_000))).toBe('a');
  await expect(read(Buffer.alloc(200_000, 'x'))).rejects.toThrow('damaged');
});
