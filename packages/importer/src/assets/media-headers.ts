/* What the headers of pictures and sounds say. Each library is loaded when a project first needs it. */
import { createRequire } from 'node:module';
import type { Session } from '../session.js';

const require = createRequire(import.meta.url);
/** A damaged JPEG is searched byte by byte, so only this much is looked at. A TIFF may have its size at its end. */
const headerBytes = 4 * 2 ** 20;

/** Undefined for a damaged or unknown file. */
export function imageSize(bytes: Buffer, extension: string): [width: number, height: number] | undefined {
  // A copy, since the library reads past the end of a view.
  const header = new Uint8Array(extension.startsWith('tif') ? bytes : bytes.subarray(0, headerBytes));
  try {
    // A TGA has no signature by which to tell it.
    const { width, height }: Record<'width' | 'height', number> =
      extension === 'tga'
        ? require('image-size/types/tga').TGA.calculate(header)
        : require('image-size').imageSize(header);
    return [width, height].every((side) => side > 0 && side <= 16384) ? [width, height] : undefined;
  } catch {
    return undefined;
  }
}

/** Gives each AudioClip its length in seconds, its rate and its channels. */
export async function measureSounds({ sounds, files, findings }: Session): Promise<void> {
  for (const [path, properties] of sounds) {
    const bytes = findings.attempt(path, () => files.bytesOf(path));
    if (!bytes) continue;
    const { parseBuffer } = await import('music-metadata');
    const found = await parseBuffer(bytes, undefined, { duration: true, skipCovers: true }).catch(() => undefined);
    const { duration: length, sampleRate: frequency, numberOfChannels: channels } = found?.format ?? {};
    if ([length, frequency, channels].every(Number.isFinite))
      Object.assign(properties, { length, frequency, channels });
    else {
      const message = 'The length of the sound cannot be read, so it counts as 0.';
      findings.warn({ file: path }, 'unsupported-asset', message, 'Save it as WAV.');
    }
  }
}
