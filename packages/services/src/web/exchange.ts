/** One HTTP exchange through `fetch`, which by itself stops at 20 redirects and hides a status of 407. */

export interface HttpRequest {
  readonly url: string;
  readonly method: string;
  readonly headers: Headers;
  readonly body: Blob | null;
}

export interface HttpResult {
  /** Where the last request went. */
  readonly url: string;
  readonly status: number;
  readonly response: Response;
  /** Whether it is a redirect beyond the limit. */
  readonly isOverLimit: boolean;
}

const redirectStatuses = [301, 302, 303, 307, 308];

export async function exchange(first: HttpRequest, redirectLimit: number, signal: AbortSignal): Promise<HttpResult> {
  // A browser shows no redirect to scripts, so there it must follow them itself.
  const isHidden = !Reflect.get(globalThis, 'process')?.versions?.node;
  const redirect = isHidden && redirectLimit !== 0 ? 'follow' : 'manual';
  for (let request = first, redirects = 0; ; redirects++) {
    const { url, ...init } = request;
    const { response, status } = await fetchAnyStatus(url, { ...init, redirect, signal });
    const target = redirectStatuses.includes(status) ? response.headers.get('Location') : null;
    const isOverLimit = (target !== null || response.type === 'opaqueredirect') && redirects === redirectLimit;
    if (target === null || isOverLimit)
      return { url: response.redirected ? response.url : url, status, response, isOverLimit };
    await response.body?.cancel();
    request = redirected(request, status, new URL(asUtf8(target), url));
  }
}

/** `Headers` gives a character for each byte, and servers do send unescaped addresses. */
function asUtf8(header: string): string {
  return new TextDecoder().decode(Uint8Array.from(header, (byte) => byte.charCodeAt(0)));
}

/** By the rules of the Fetch standard. */
function redirected({ url, method, headers: old, body }: HttpRequest, status: number, target: URL): HttpRequest {
  if (!/^https?:$/.test(target.protocol)) throw new TypeError(`it was redirected to ${target}, which is not HTTP`);
  const verb = method.toUpperCase();
  const becomesGet = status === 303 ? verb !== 'HEAD' : status < 303 && verb === 'POST';
  const headers = new Headers(old);
  if (target.origin !== new URL(url).origin)
    for (const name of ['Authorization', 'Proxy-Authorization', 'Cookie', 'Host']) headers.delete(name);
  if (!becomesGet) return { url: target.href, method, headers, body };
  for (const name of ['Encoding', 'Language', 'Length', 'Location', 'Type']) headers.delete(`Content-${name}`);
  return { url: target.href, method: 'GET', headers, body: null };
}

/** The part of undici, the library behind Node's `fetch`, that carries a request. */
interface Dispatcher {
  dispatch(options: object, handler: { onHeaders?(status: number, ...rest: unknown[]): unknown }): unknown;
}

/** Node's `fetch` throws on a 407, so it is told of a 400 instead. */
async function fetchAnyStatus(url: string, init: RequestInit): Promise<{ response: Response; status: number }> {
  const carrier: Dispatcher | undefined = Reflect.get(globalThis, Symbol.for('undici.globalDispatcher.1'));
  let needsProxyLogin = false;
  const dispatcher: Dispatcher | undefined = carrier && {
    dispatch(options, handler) {
      const onHeaders = handler.onHeaders?.bind(handler);
      if (onHeaders) {
        handler.onHeaders = (status, ...rest) => {
          needsProxyLogin = status === 407;
          return onHeaders(needsProxyLogin ? 400 : status, ...rest);
        };
      }
      return carrier.dispatch(options, handler);
    },
  };
  const response = await fetch(url, { ...init, dispatcher } as RequestInit);
  return { response, status: needsProxyLogin ? 407 : response.status };
}
