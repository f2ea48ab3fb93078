/** Silence, in 8 bits and one channel, at 1000 Hz. */
export function wav(seconds) {
  const samples = Buffer.alloc(seconds * 1000);
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....', 'latin1');
  header.writeUInt32LE(36 + samples.length, 4);
  for (const at of [24, 28]) header.writeUInt32LE(1000, at);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

/** Silent frames of 1152 samples, at 128 kbit/s and 44.1 kHz, in stereo. */
export function mp3(frames) {
  const frame = Buffer.concat([Buffer.from('fffb9000', 'hex'), Buffer.alloc(413)]);
  return Buffer.concat(Array(frames).fill(frame));
}
