import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DownloadHandlerBuffer,
  GameObject,
  MonoBehaviour,
  Time,
  UnityWebRequest,
  UploadHandlerRaw,
  World,
  WWW,
  WWWForm,
} from 'playerloop';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { collected, createWorld } from '../../support/world.js';

/** The responses that are left open for a test to go on with, by path. */
const held = new Map();

const server = createServer(async (request, response) => {
  const { url, method, headers } = request;
  const body = await buffer(request);
  if (url.startsWith('/hold')) held.set(url, response);
  else if (url === '/missing') response.writeHead(404).end('no such page');
  else if (url === '/moved') response.writeHead(307, { Location: '/echo' }).end();
  else if (url === '/accent') response.writeHead(302, { Location: Buffer.from('/é').toString('latin1') }).end();
  else if (url === '/proxy') response.writeHead(407, { 'Proxy-Authenticate': 'Basic' }).end('log in');
  else if (/^\/hops\/[1-9]/.test(url)) response.writeHead(302, { Location: `${Number(url.slice(6)) - 1}` }).end();
  else if (url.startsWith('/to/')) response.writeHead(Number(url.slice(4, 7)), { Location: url.slice(8) }).end();
  else if (url === '/mirror') response.writeHead(200, { 'Content-Type': headers['content-type'] }).end(body);
  else if (url === '/echo') response.end(JSON.stringify({ method, headers, body: String(body) }));
  else response.writeHead(200, { 'X-Level': '3' }).end('héllo');
});
let origin;

async function listen(target) {
  await once(target.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${target.address().port}`;
}

beforeAll(async () => {
  origin = await listen(server);
});

afterAll(() => {
  server.closeAllConnections();
  server.close();
});

const until = (condition) => vi.waitUntil(condition, { interval: 2, timeout: 4000 });
const stepUntil = (world, condition) =>
  until(async () => {
    await world.stepAsync(0.02);
    return condition();
  });

async function send(request) {
  const world = createWorld();
  const operation = request.SendWebRequest();
  await stepUntil(world, () => operation.isDone);
  return request;
}

const echoOf = async (request) => JSON.parse((await send(request)).downloadHandler.text);

describe('UnityWebRequest', () => {
  test('a coroutine and an await both get the response before the first tick of a frame', async () => {
    const world = createWorld();
    const seen = [];
    class Client extends MonoBehaviour {
      ticked = 0;
      *Main() {
        const request = UnityWebRequest.Get(origin);
        yield request.SendWebRequest();
        seen.push([request.downloadHandler.text, Time.frameCount - this.ticked]);
      }
      async Start() {
        const request = UnityWebRequest.Get(new URL(origin));
        await request.SendWebRequest();
        seen.push([DownloadHandlerBuffer.GetContent(request), Time.frameCount - this.ticked]);
      }
      FixedUpdate() {
        this.ticked = Time.frameCount;
      }
    }
    new GameObject('client', Client);
    await stepUntil(world, () => seen.length === 2);
    expect(seen).toEqual(Array(2).fill(['héllo', 1]));
  });

  test('a success has its status, headers and bytes', async () => {
    const request = await send(UnityWebRequest.Get(origin));
    expect([request.result, request.error, request.responseCode]).toEqual([UnityWebRequest.Result.Success, null, 200]);
    expect([request.GetResponseHeader('x-LEVEL'), request.GetResponseHeaders().get('x-level')]).toEqual(['3', '3']);
    expect(request.downloadHandler.data).toEqual(new TextEncoder().encode('héllo'));
    request.Abort();
    expect([request.result, request.downloadHandler.isDone]).toEqual(['Success', true]);
  });

  const form = 'application/x-www-form-urlencoded';
  test.each([
    [(url) => UnityWebRequest.Post(url, '{"a":1}', 'application/json'), 'POST', '{"a":1}', 'application/json'],
    [(url) => UnityWebRequest.Post(url, { 'a b': 'x&y' }), 'POST', 'a+b=x%26y', form],
    [(url) => UnityWebRequest.Post(url, new Map([['a', 'é']])), 'POST', 'a=%c3%a9', form],
    [(url) => UnityWebRequest.PostWwwForm(url, 'a=1&b=x y'), 'POST', 'a=1&b=x+y', form],
    [(url) => UnityWebRequest.Put(url, Uint8Array.of(104, 105)), 'PUT', 'hi', 'application/octet-stream'],
    [(url) => UnityWebRequest.Delete(url), 'DELETE', '', undefined],
  ])('%s sends its method, body and type, also through a redirect', async (make, method, body, type) => {
    const echo = await echoOf(make(`${origin}/moved`));
    expect([echo.method, echo.body, echo.headers['content-type']]).toEqual([method, body, type]);
  });

  test('one that is put together by hand sends its own headers', async () => {
    const request = new UnityWebRequest(`${origin}/echo`, 'PATCH');
    request.uploadHandler = new UploadHandlerRaw('{}');
    request.downloadHandler = new DownloadHandlerBuffer();
    request.SetRequestHeader('Content-Type', 'application/json');
    expect(await echoOf(request)).toMatchObject({ method: 'PATCH', headers: { 'content-type': 'application/json' } });
    expect([request.GetRequestHeader('content-type'), request.uploadedBytes]).toEqual(['application/json', 2]);
  });

  test('Head has headers and no body', async () => {
    const request = await send(UnityWebRequest.Head(origin));
    expect([request.GetResponseHeader('X-Level'), request.downloadHandler.text]).toEqual(['3', '']);
  });

  test('a form with a file is valid multipart, whatever its names hold', async () => {
    const fields = new WWWForm();
    fields.AddField('score', 12);
    fields.AddBinaryData('shot', Uint8Array.of(0, 255, 13, 10), 'a"\r\nb.png', 'image/png');
    const request = await send(UnityWebRequest.Post(`${origin}/mirror`, fields));
    const headers = [...request.GetResponseHeaders()];
    const parsed = await new Response(request.downloadHandler.data, { headers }).formData();
    expect([...parsed.keys(), parsed.get('score'), parsed.get('shot').type]).toEqual([
      'score',
      'shot',
      '12',
      'image/png',
    ]);
    expect([...new Uint8Array(await parsed.get('shot').arrayBuffer())]).toEqual([0, 255, 13, 10]);
  });

  test('progress changes only in a step', async () => {
    const world = createWorld();
    const request = UnityWebRequest.Get(`${origin}/hold-progress`);
    const operation = request.SendWebRequest();
    const response = await until(() => held.get('/hold-progress'));
    response.writeHead(200, { 'Content-Length': 4 }).write('a');
    await stepUntil(world, () => request.downloadedBytes === 1);
    response.end('bcd');
    await sleep(20);
    expect([operation.progress, request.result, request.downloadHandler.text]).toEqual([0.25, 'InProgress', 'a']);
    await stepUntil(world, () => request.isDone);
    expect([operation.progress, operation.webRequest.downloadHandler.text]).toEqual([1, 'abcd']);
  });

  test('EscapeURL and UnEscapeURL undo each other', () => {
    expect(UnityWebRequest.EscapeURL('Fish & Chips/é')).toBe('Fish+%26+Chips%2f%c3%a9');
    expect(WWW.UnEscapeURL(WWW.EscapeURL('a+b=c&d 100%'))).toBe('a+b=c&d 100%');
    expect(UnityWebRequest.UnEscapeURL('a&b=100%')).toBe('a&b=100%');
  });

  test('misuse throws', async () => {
    const request = await send(UnityWebRequest.Get(origin));
    expect(() => request.SendWebRequest()).toThrow(/cannot be sent again. Make a new one/);
    expect(() => request.SetRequestHeader('A', 'b')).toThrow(/was sent.*"A"/);
    expect(() => UnityWebRequest.Get(null)).toThrow(/cannot go to null/);
    expect(() => UnityWebRequest.Post(origin, { a: 1 }, 'application/json')).toThrow(/plain object. Pass a string/);
    expect(() => Object.assign(UnityWebRequest.Get(origin), { timeout: -1 }).SendWebRequest()).toThrow(/timeout of -1/);
  });
});

describe('a request that fails', () => {
  test('with a status of 400 or more keeps its body', async () => {
    const { result, error, isHttpError, downloadHandler } = await send(UnityWebRequest.Get(`${origin}/missing`));
    expect([result, error, isHttpError]).toEqual(['ProtocolError', 'HTTP/1.1 404 Not Found', true]);
    expect(downloadHandler.text).toBe('no such page');
  });

  test('to connect says so', async () => {
    const closed = createServer();
    const url = await listen(closed);
    await once(closed.close(), 'close');
    const { error, isNetworkError, responseCode } = await send(UnityWebRequest.Get(url));
    expect([error, isNetworkError, responseCode]).toEqual(['Cannot connect to destination host', true, 0]);
  });

  test('on a malformed URL names it', async () => {
    expect((await send(UnityWebRequest.Get('no url'))).error).toMatch(/"no url" failed: Invalid URL/);
  });

  test('in the middle of its body is a connection error', async () => {
    const world = createWorld();
    const request = UnityWebRequest.Get(`${origin}/hold-cut`);
    request.SendWebRequest();
    const response = await until(() => held.get('/hold-cut'));
    response.write('a', () => response.destroy());
    await stepUntil(world, () => request.isDone);
    expect([request.result, request.downloadHandler.isDone]).toEqual(['ConnectionError', false]);
  });

  test('by its timeout says so', async () => {
    const request = UnityWebRequest.Get(`${origin}/hold-slow`);
    request.timeout = 0.02;
    const { result, error } = await send(request);
    expect([result, error]).toEqual(['ConnectionError', 'Request timeout']);
  });

  test.each(['Abort', 'Dispose'])('by %s closes its connection, and completes once in the next frame', async (name) => {
    const world = createWorld();
    const request = UnityWebRequest.Get(`${origin}/hold-${name}`);
    const completed = vi.fn();
    request.SendWebRequest().completed.add(completed);
    const response = await until(() => held.get(`/hold-${name}`));
    request[name]();
    expect([request.result, request.error, completed.mock.calls]).toEqual(['ConnectionError', 'User Aborted', []]);
    await once(response, 'close');
    world.run(2);
    expect([completed.mock.calls.length, request.error]).toEqual([1, 'User Aborted']);
  });

  test('by an Abort before it is sent never goes out', async () => {
    const request = UnityWebRequest.Get(`${origin}/hold-never`);
    request.Abort();
    expect((await send(request)).error).toBe('User Aborted');
    expect(held.has('/hold-never')).toBe(false);
  });

  test('by the disposal of its world closes its connection, and does not keep the world', async () => {
    const request = UnityWebRequest.Get(`${origin}/hold-world`);
    let world = new World();
    const reference = new WeakRef(world.loop);
    const operation = request.SendWebRequest();
    const response = await until(() => held.get('/hold-world'));
    world.dispose();
    world = null;
    await once(response, 'close');
    expect(await collected(reference)).toEqual([true]);
    expect([request.error, operation.isDone]).toEqual(['User Aborted', false]);
  });

  test('by being sent during the disposal never goes out', async () => {
    const world = createWorld();
    const request = UnityWebRequest.Get(`${origin}/hold-late`);
    class Late extends MonoBehaviour {
      OnDestroy() {
        request.SendWebRequest();
      }
    }
    new GameObject('late', Late);
    world.dispose();
    await until(() => request.isDone);
    expect([request.error, held.has('/hold-late')]).toEqual(['User Aborted', false]);
  });
});

describe('WWW', () => {
  test('is sent as it is made, and can be yielded', async () => {
    const world = createWorld();
    const seen = [];
    class Client extends MonoBehaviour {
      *Start() {
        const form = new WWWForm();
        form.AddField('a', 1);
        const posted = new WWW(`${origin}/mirror`, Uint8Array.of(65), { 'Content-Type': 'text/plain' });
        for (const www of [new WWW(`${origin}/missing`), new WWW(`${origin}/mirror`, form), posted]) {
          yield www;
          seen.push([www.text, www.error, www.progress, www.responseHeaders.get('content-type')]);
        }
      }
    }
    new GameObject('client', Client);
    await stepUntil(world, () => seen.length === 3);
    expect(seen).toEqual([
      ['no such page', '404 Not Found', 1, undefined],
      ['a=1', null, 1, 'application/x-www-form-urlencoded'],
      ['A', null, 1, 'text/plain'],
    ]);
  });
});

describe('redirects', () => {
  const outcome = ({ result, error, responseCode, url }) => [result, error, responseCode, url.slice(origin.length)];

  test.each([
    [32, {}, ['Success', null, 200, '/hops/0']],
    [33, {}, ['ConnectionError', 'Redirect limit exceeded', 302, '/hops/1']],
    [1, { redirectLimit: 0 }, ['ConnectionError', 'Redirect limit exceeded', 302, '/hops/1']],
    [40, { redirectLimit: -1 }, ['Success', null, 200, '/hops/0']],
  ])('%i in a row, with %o', async (hops, settings, expected) => {
    expect(outcome(await send(Object.assign(UnityWebRequest.Get(`${origin}/hops/${hops}`), settings)))).toEqual(
      expected,
    );
  });

  test('an unescaped address is UTF-8', async () => {
    expect(outcome(await send(UnityWebRequest.Get(`${origin}/accent`)))).toEqual(['Success', null, 200, '/%C3%A9']);
  });

  test.each([
    [302, 'GET', ''],
    [303, 'GET', ''],
    [308, 'POST', 'data'],
  ])('after a %i a POST is a %s', async (status, method, body) => {
    const request = await send(UnityWebRequest.Post(`${origin}/to/${status}//echo`, 'data', 'text/plain'));
    expect(JSON.parse(request.downloadHandler.text)).toMatchObject({ method, body });
  });

  test('credentials stay with their origin', async () => {
    const other = createServer((request, response) => server.emit('request', request, response));
    const sent = [];
    for (const target of [origin, await listen(other)]) {
      const request = UnityWebRequest.Get(`${origin}/to/307/${target}/echo`);
      request.SetRequestHeader('Authorization', 'Bearer test');
      sent.push(JSON.parse((await send(request)).downloadHandler.text).headers.authorization);
    }
    other.closeAllConnections();
    other.close();
    expect(sent).toEqual(['Bearer test', undefined]);
  });

  test('one that leaves HTTP is not followed', async () => {
    const request = await send(UnityWebRequest.Get(`${origin}/to/302/data:,text`));
    expect([request.result, request.error]).toEqual(['ConnectionError', expect.stringContaining('not HTTP')]);
  });

  test('a status of 407 is a protocol error like any other', async () => {
    const request = await send(UnityWebRequest.Get(`${origin}/to/302//proxy`));
    expect(outcome(request)).toEqual(['ProtocolError', 'HTTP/1.1 407 Proxy Authentication Required', 407, '/proxy']);
    expect([request.GetResponseHeader('Proxy-Authenticate'), request.downloadHandler.text]).toEqual([
      'Basic',
      'log in',
    ]);
  });
});
