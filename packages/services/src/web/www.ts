import { CustomYieldInstruction } from '#coroutines';
import { sharedByCopies } from '#facade';
import { UnityWebRequest } from './unity-web-request.js';
import { type NamedTexts, pairsOf, urlEncoded, WWWForm } from './www-form.js';

/** Unity's older request class. It is sent as it is made, and a coroutine yields it directly. */
export class WWW extends CustomYieldInstruction {
  readonly #request: UnityWebRequest;

  /** A GET request, or with a body a POST request. */
  constructor(url: string, body: WWWForm | Uint8Array | null = null, headers: NamedTexts = {}) {
    super();
    if (body instanceof WWWForm) this.#request = UnityWebRequest.Post(url, body);
    else this.#request = body ? UnityWebRequest.Post(url, body, urlEncoded) : UnityWebRequest.Get(url);
    for (const [name, value] of pairsOf(headers)) this.#request.SetRequestHeader(name, value);
    this.#request.SendWebRequest();
  }

  /** Escapes text for use in a query. */
  static EscapeURL(text: string): string {
    return UnityWebRequest.EscapeURL(text);
  }

  /** Undoes `EscapeURL`. */
  static UnEscapeURL(text: string): string {
    return UnityWebRequest.UnEscapeURL(text);
  }

  /** Where it went. */
  get url(): string {
    return this.#request.url;
  }

  /** True until it has ended. */
  get keepWaiting(): boolean {
    return !this.isDone;
  }

  /** Whether it has ended, well or badly. */
  get isDone(): boolean {
    return this.#request.isDone;
  }

  /** What went wrong, such as "404 Not Found", or null. */
  get error(): string | null {
    return this.#request.error?.replace(/^HTTP\/1\.1 /, '') ?? null;
  }

  /** The body of the response, read as UTF-8. */
  get text(): string {
    return this.#request.downloadHandler.text;
  }

  /** The body of the response. */
  get bytes(): Uint8Array {
    return this.#request.downloadHandler.data;
  }

  /** How many bytes of the body have arrived. */
  get bytesDownloaded(): number {
    return this.#request.downloadedBytes;
  }

  /** How much of the body has arrived, from 0 to 1. */
  get progress(): number {
    return this.#request.downloadProgress;
  }

  /** 0 until the response begins, and then 1. */
  get uploadProgress(): number {
    return this.#request.uploadProgress;
  }

  /** The headers of the response, with names in lower case. */
  get responseHeaders(): Map<string, string> {
    return this.#request.GetResponseHeaders() ?? new Map();
  }

  /** Aborts it, unless it has ended. */
  Dispose(): void {
    this.#request.Dispose();
  }

  /** `Dispose`, for a `using` declaration. */
  [Symbol.dispose](): void {
    this.Dispose();
  }

  /** @internal */
  [sharedByCopies](): void {}
}
