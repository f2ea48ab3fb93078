import { describeValue } from '#ecs-core';
import { DisposableTransient } from '../disposable-transient.js';

/** Holds the body of a response. */
export abstract class DownloadHandler extends DisposableTransient {
  $chunks: Uint8Array[] = [];
  $done = false;

  /** The bytes that have arrived. */
  get data(): Uint8Array {
    if (this.$chunks.length !== 1) this.$chunks = [joinBytes(this.$chunks)];
    return this.$chunks[0];
  }

  /** The bytes that have arrived, read as UTF-8. */
  get text(): string {
    return new TextDecoder().decode(this.data);
  }

  /** Whether the whole body has arrived. */
  get isDone(): boolean {
    return this.$done;
  }

  /** Does nothing: the garbage collector frees the bytes. */
  Dispose(): void {}
}

/** Keeps the body of a response in memory. */
export class DownloadHandlerBuffer extends DownloadHandler {
  /** The text of a request's response. */
  static GetContent(request: { readonly downloadHandler: DownloadHandler }): string {
    return request.downloadHandler.text;
  }
}

/** Holds the body of a request. */
export abstract class UploadHandler extends DisposableTransient {
  /** The Content-Type to send, unless `SetRequestHeader` gives one. */
  contentType = 'application/octet-stream';
  /** The bytes to send. */
  abstract readonly data: Uint8Array;

  /** Does nothing: the garbage collector frees the bytes. */
  Dispose(): void {}
}

/** Sends a copy of some bytes, or a text as UTF-8. */
export class UploadHandlerRaw extends UploadHandler {
  /** The bytes to send. */
  readonly data: Uint8Array;

  constructor(data: Uint8Array | string) {
    super();
    this.data = bytesOf(data);
  }
}

export function bytesOf(data: Uint8Array | string): Uint8Array {
  if (typeof data === 'string') return new TextEncoder().encode(data);
  if (data instanceof Uint8Array) return new Uint8Array(data);
  throw new TypeError(`Cannot upload ${describeValue(data)}. Pass a string or a Uint8Array.`);
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}
