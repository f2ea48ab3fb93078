import { AsyncOperation } from '#coroutines';
import { describeValue } from '#ecs-core';
import { currentEngine } from '#facade';
import { DisposableTransient } from '../disposable-transient.js';
import { type DownloadHandler, DownloadHandlerBuffer, type UploadHandler, UploadHandlerRaw } from './handlers.js';
import { Transfer } from './transfer.js';
import { escapeUrl, unescapeUrl } from './url-encoding.js';
import { type NamedTexts, pairsOf, urlEncoded, WWWForm } from './www-form.js';

/** What `SendWebRequest` gives: yield it or await it. A request that fails completes it too. */
export class UnityWebRequestAsyncOperation extends AsyncOperation {
  /** The request that was sent. */
  readonly webRequest: UnityWebRequest;

  /** @internal */
  constructor(webRequest: UnityWebRequest) {
    super();
    this.webRequest = webRequest;
  }

  /** The request's `downloadProgress`. */
  override get progress(): number {
    return this.isDone ? 1 : this.webRequest.downloadProgress;
  }

  $finish(): void {
    this.complete();
  }
}

/** An HTTP request, made with `fetch`. Its response reaches scripts in EarlyUpdate. */
export class UnityWebRequest extends DisposableTransient {
  /** How a request stands. A protocol error is a status of 400 or more. */
  static readonly Result = {
    InProgress: 'InProgress',
    Success: 'Success',
    ConnectionError: 'ConnectionError',
    ProtocolError: 'ProtocolError',
    DataProcessingError: 'DataProcessingError',
  } as const;
  /** "GET". */
  static readonly kHttpVerbGET = 'GET';
  /** "HEAD". */
  static readonly kHttpVerbHEAD = 'HEAD';
  /** "POST". */
  static readonly kHttpVerbPOST = 'POST';
  /** "PUT". */
  static readonly kHttpVerbPUT = 'PUT';
  /** "DELETE". */
  static readonly kHttpVerbDELETE = 'DELETE';

  /** Where it goes. Once there is a response, where that came from after any redirects. */
  url: string;
  /** The HTTP method. */
  method: string;
  /** Holds the body of the response. */
  downloadHandler: DownloadHandler;
  /** Holds the body to send, if there is one. */
  uploadHandler: UploadHandler | null;
  /** The seconds of real time after which it fails with "Request timeout"; 0 for no limit. */
  timeout = 0;
  /** How many redirects to follow before it fails with "Redirect limit exceeded". A negative number sets no limit. */
  redirectLimit = 32;
  readonly $transfer = new Transfer();
  readonly #headers = new Headers();
  #sent = false;

  constructor(
    url: string | URL = '',
    method = 'GET',
    downloadHandler: DownloadHandler | null = null,
    uploadHandler: UploadHandler | null = null,
  ) {
    super();
    if (typeof url !== 'string' && !(url instanceof URL)) {
      throw new TypeError(`A request cannot go to ${describeValue(url)}. Pass a URL, as text.`);
    }
    this.url = String(url);
    this.method = method;
    this.downloadHandler = downloadHandler ?? new DownloadHandlerBuffer();
    this.uploadHandler = uploadHandler;
  }

  /** A GET request, not sent yet. */
  static Get(url: string | URL): UnityWebRequest {
    return new UnityWebRequest(url);
  }

  /** A HEAD request, not sent yet. */
  static Head(url: string | URL): UnityWebRequest {
    return new UnityWebRequest(url, 'HEAD');
  }

  /** A DELETE request, not sent yet. */
  static Delete(url: string | URL): UnityWebRequest {
    return new UnityWebRequest(url, 'DELETE');
  }

  /** A PUT request with a body, not sent yet. */
  static Put(url: string | URL, body: string | Uint8Array): UnityWebRequest {
    return new UnityWebRequest(url, 'PUT', null, new UploadHandlerRaw(body));
  }

  /** A POST request with a body that is sent as it is. */
  static Post(url: string | URL, body: string | Uint8Array, contentType: string): UnityWebRequest;
  /** A POST request with a form. A string is taken as by `PostWwwForm`. */
  static Post(url: string | URL, form: WWWForm | NamedTexts | string): UnityWebRequest;
  static Post(url: string | URL, body: WWWForm | NamedTexts | string | Uint8Array, type?: string): UnityWebRequest {
    if (body instanceof WWWForm)
      return UnityWebRequest.Post(url, body.data, body.headers.get('Content-Type') as string);
    if (typeof body === 'string' && type === undefined) return UnityWebRequest.PostWwwForm(url, body);
    if (type === undefined && typeof body === 'object' && body !== null && !(body instanceof Uint8Array)) {
      const form = new WWWForm();
      for (const [name, value] of pairsOf(body)) form.AddField(name, value);
      return UnityWebRequest.Post(url, form);
    }
    const upload = new UploadHandlerRaw(body as string | Uint8Array);
    upload.contentType = type ?? upload.contentType;
    return new UnityWebRequest(url, 'POST', null, upload);
  }

  /** A POST request with a form such as "a=1&b=two words". All but "=" and "&" is escaped. */
  static PostWwwForm(url: string | URL, form: string): UnityWebRequest {
    return UnityWebRequest.Post(url, (form ?? '').replace(/[^=&]+/g, escapeUrl), urlEncoded);
  }

  /** Escapes text for use in a query. */
  static EscapeURL(text: string): string {
    return escapeUrl(text);
  }

  /** Undoes `EscapeURL`. */
  static UnEscapeURL(text: string): string {
    return unescapeUrl(text);
  }

  /** Whether it has ended, well or badly. */
  get isDone(): boolean {
    return this.#sent && this.$transfer.ended;
  }

  /** How it stands. */
  get result(): UnityWebRequest.Result {
    if (!this.isDone) return 'InProgress';
    if (this.$transfer.failure !== null) return 'ConnectionError';
    return this.responseCode >= 400 ? 'ProtocolError' : 'Success';
  }

  /** What went wrong, such as "HTTP/1.1 404 Not Found", or null. */
  get error(): string | null {
    const { status, statusText, failure } = this.$transfer;
    if (this.isHttpError) return `HTTP/1.1 ${status} ${statusText}`.trimEnd();
    return this.isDone ? failure : null;
  }

  /** Whether `result` is `ConnectionError`. */
  get isNetworkError(): boolean {
    return this.result === 'ConnectionError';
  }

  /** Whether `result` is `ProtocolError`. */
  get isHttpError(): boolean {
    return this.result === 'ProtocolError';
  }

  /** The HTTP status, or 0 while there is none. */
  get responseCode(): number {
    return this.$transfer.status;
  }

  /** How many bytes of the body have arrived. */
  get downloadedBytes(): number {
    return this.$transfer.receivedBytes;
  }

  /** From 0 to 1. It is 0.5 while a body of unknown length arrives. */
  get downloadProgress(): number {
    if (this.isDone) return 1;
    if (this.responseCode === 0) return 0;
    const length = Number(this.GetResponseHeader('Content-Length'));
    return length > 0 ? Math.min(1, this.downloadedBytes / length) : 0.5;
  }

  /** 0 until the response begins, and then 1: `fetch` tells no more. */
  get uploadProgress(): number {
    return this.isDone || this.responseCode !== 0 ? 1 : 0;
  }

  /** 0 until the response begins, and then the length of the body that was sent. */
  get uploadedBytes(): number {
    return this.responseCode === 0 ? 0 : (this.uploadHandler?.data.length ?? 0);
  }

  /** Sets a header, before the request is sent. */
  SetRequestHeader(name: string, value: string): void {
    this.#refuseIfSent(`given header "${name}"`);
    this.#headers.set(name, value);
  }

  /** What `SetRequestHeader` set, or null. */
  GetRequestHeader(name: string): string | null {
    return this.#headers.get(name);
  }

  /** A header of the response, whatever the case of `name`, or null. */
  GetResponseHeader(name: string): string | null {
    return this.$transfer.headers?.get(name) ?? null;
  }

  /** The headers of the response, with names in lower case, or null while there is none. */
  GetResponseHeaders(): Map<string, string> | null {
    const { headers } = this.$transfer;
    return headers && new Map([...headers.keys()].map((name) => [name, headers.get(name) as string]));
  }

  /** Sends it, for the current world. A request can be sent once. */
  SendWebRequest(): UnityWebRequestAsyncOperation {
    const engine = currentEngine();
    const { url, method, timeout, redirectLimit, uploadHandler: upload, downloadHandler: handler } = this;
    this.#refuseIfSent('sent again');
    if (typeof timeout !== 'number' || !(timeout >= 0)) {
      throw new RangeError(`The request for "${url}" has a timeout of ${describeValue(timeout)}. Give seconds, or 0.`);
    }
    if (!Number.isInteger(redirectLimit)) {
      throw new RangeError(
        `The request for "${url}" has a redirectLimit of ${describeValue(redirectLimit)}. Give a whole number.`,
      );
    }
    const headers = new Headers(this.#headers);
    if (upload && !headers.has('Content-Type')) headers.set('Content-Type', upload.contentType);
    // A Blob, because Node's fetch cannot send bytes a second time after a redirect.
    const body = upload && new Blob([upload.data as Uint8Array<ArrayBuffer>]);
    const operation = new UnityWebRequestAsyncOperation(this);
    this.#sent = true;
    this.$transfer.start(engine, {
      request: { url, method, headers, body },
      redirectLimit,
      timeout,
      handler,
      onResponse: (source) => {
        this.url = source;
      },
      onEnd: () => operation.$finish(),
    });
    return operation;
  }

  /** Makes it fail with "User Aborted", now or when it is sent, unless it has ended. */
  Abort(): void {
    this.$transfer.abort();
  }

  /** The same as `Abort`. What has arrived stays readable. */
  Dispose(): void {
    this.Abort();
  }

  #refuseIfSent(action: string): void {
    if (this.#sent) throw new Error(`The request for "${this.url}" was sent, and cannot be ${action}. Make a new one.`);
  }
}

/** The types that Unity nests in the class. */
export declare namespace UnityWebRequest {
  /** How a request stands. */
  type Result = keyof typeof UnityWebRequest.Result;
}
