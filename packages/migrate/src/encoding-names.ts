import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { MigrationError } from './errors.js';

/** The Windows code pages that the Encoding Standard does not call `windows-N`. */
const codePages: Readonly<Record<string, string>> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  1200: 'utf-16le',
  1201: 'utf-16be',
  10000: 'macintosh',
  10007: 'x-mac-cyrillic',
  20866: 'koi8-r',
  21866: 'koi8-u',
  51932: 'euc-jp',
  51949: 'euc-kr',
  54936: 'gb18030',
  65001: 'utf-8',
};
const firstIsoPage = 28590;

/** The standard name for a label of the Encoding Standard, or for a code page such as `949` or `cp932`. */
export function encodingNamed(name: string): string {
  const page = /^(?:cp|ms|win|windows)?[-_ ]?(\d+)$/i.exec(name.trim())?.[1];
  const labels = page
    ? [codePages[page] ?? `windows-${page}`, `iso-8859-${Number(page) - firstIsoPage}`]
    : [name, name.replaceAll('_', '-'), name.replace(/[-_ ]/g, '')];
  const encoding = labels.map(normalizeEncoding).find(Boolean);
  // The standard maps the encodings that it has given up to "replacement".
  if (encoding && encoding !== 'replacement') return encoding;
  throw new MigrationError(
    `--encoding ${name}: no such encoding is known. Give a name such as windows-1251, shift_jis, gbk, euc-kr or big5, or a code page's number, such as 1252.`,
  );
}
