/* What the first bytes of a picture or a sound say. Damaged or unknown files give undefined. */

function orUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function jpegSize(bytes: Buffer): [number, number] {
  let at = 2;
  const isFrame = (marker: number) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
  while (!isFrame(bytes.readUInt8(at + 1))) at += 2 + bytes.readUInt16BE(at + 2);
  return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
}

export function imageSize(bytes: Buffer, extension: string): [width: number, height: number] | undefined {
  const start = bytes.toString('latin1', 0, 4);
  const size = orUndefined((): [number, number] | undefined => {
    if (start === '\x89PNG') return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
    if (start === '8BPS') return [bytes.readUInt32BE(18), bytes.readUInt32BE(14)];
    if (start === 'GIF8') return [bytes.readUInt16LE(6), bytes.readUInt16LE(8)];
    if (start.startsWith('BM')) return [bytes.readInt32LE(18), Math.abs(bytes.readInt32LE(22))];
    if (start.startsWith('\xff\xd8')) return jpegSize(bytes);
    return extension === 'tga' ? [bytes.readUInt16LE(12), bytes.readUInt16LE(14)] : undefined;
  });
  return size?.every((side) => side > 0 && side <= 16384) ? size : undefined;
}

/** Of a WAV, AIFF or Ogg Vorbis file. The length is in seconds. */
export function soundFormat(bytes: Buffer): { length: number; frequency: number; channels: number } | undefined {
  const start = bytes.toString('latin1', 0, 4);
  const format = orUndefined(() => {
    if (start === 'RIFF') {
      const at = bytes.indexOf('fmt ');
      const length = bytes.readUInt32LE(bytes.indexOf('data') + 4) / bytes.readUInt32LE(at + 16);
      return { length, frequency: bytes.readUInt32LE(at + 12), channels: bytes.readUInt16LE(at + 10) };
    }
    if (start === 'OggS') {
      const at = bytes.indexOf('vorbis');
      const frequency = bytes.readUInt32LE(at + 11);
      const length = bytes.readUInt32LE(bytes.lastIndexOf('OggS') + 6) / frequency;
      return { length, frequency, channels: bytes.readUInt8(at + 10) };
    }
    if (start !== 'FORM') return undefined;
    // The rate is an 80-bit float.
    const at = bytes.indexOf('COMM');
    const frequency = bytes.readUInt32BE(at + 18) * 2 ** (bytes.readUInt16BE(at + 16) - 16383 - 31);
    return { length: bytes.readUInt32BE(at + 10) / frequency, frequency, channels: bytes.readUInt16BE(at + 8) };
  });
  return format && Object.values(format).every(Number.isFinite) ? format : undefined;
}
