type Bytes = string | Uint8Array;

const concat = (...parts: Bytes[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

export function warcRecord(type: string, url: string, block: Bytes, contentType = 'application/http'): Buffer {
  const headers = `WARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\nContent-Type: ${contentType}`;
  return concat(`WARC/1.1\r\n${headers}\r\nContent-Length: ${Buffer.byteLength(block)}\r\n\r\n`, block, '\r\n\r\n');
}

export function warcResponse(url: string, body: Bytes, headers = ['Content-Type: text/html'], status = 200): Buffer {
  return warcRecord('response', url, concat([`HTTP/1.1 ${status} X`, ...headers, '', ''].join('\r\n'), body));
}

/** Laid out as Chrome saves a page, with one picture. */
export function mhtml(url: string, html: Bytes, picture = 'AAAA'): string {
  const boundary = '----MultipartBoundary--abc----';
  const escaped = Buffer.from(html)
    .toString('latin1')
    .replace(/[^ -<>-~]/g, (byte) => `=${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`);
  return [
    'From: <Saved by Blink>',
    'MIME-Version: 1.0',
    `Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="${boundary}"\r\n\r\n`,
    `--${boundary}`,
    `Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\nContent-Location: ${url}\r\n`,
    escaped.match(/(=..|.){1,25}/g)?.join('=\r\n'),
    `--${boundary}`,
    `Content-Type: image/png\r\nContent-Transfer-Encoding: base64\r\n\r\n${picture}`,
    `--${boundary}--\r\n`,
  ].join('\r\n');
}

export function harEntry(url: string, content: object, status = 200) {
  return { request: { method: 'GET', url }, response: { status, content: { mimeType: 'text/html', ...content } } };
}

export function har(...entries: object[]): string {
  return JSON.stringify({ log: { version: '1.2', entries } }, null, 2);
}
