import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { contentType } from 'mime-types';
import send from 'send';
import { isolationHeaders } from '#plugins';
import { CommandError, messageOf, unlessItThrows } from '../errors.js';
import type { LiveBuild } from './live-build.js';
import { appFolder, indexPage, isMediaPath, mediaFileAt } from './site-paths.js';

export interface Site {
  /** The entry's folder. */
  readonly folder: string;
  readonly shell: ReadonlyMap<string, Uint8Array>;
  readonly build: LiveBuild;
}

const headers = {
  ...isolationHeaders,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};
/** A page of another site can point its own name at 127.0.0.1, but cannot change this header. Any port will do, for tunnels. */
const localHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves a site on 127.0.0.1, and resolves to its port. */
export async function serve(site: Site, port: number): Promise<number> {
  const server = createServer((request, response) => respond(site, request, response));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is taken`
        : `Cannot listen on port ${port}: ${messageOf(error)}`;
    throw new CommandError(`${cause}. Choose another with --port N, or any free one with --port 0.`);
  }
  return (server.address() as AddressInfo).port;
}

function respond({ folder, shell, build }: Site, request: IncomingMessage, response: ServerResponse): void {
  response.setHeaders(new Headers(headers));
  const start = (status: number, type = 'txt') =>
    response.writeHead(status, { 'Content-Type': contentType(type) || 'application/octet-stream' });
  const path = unlessItThrows(() => decodeURIComponent((request.url ?? '').replace(/\?.*/s, '')));
  const name = path?.startsWith(`/${appFolder}/`) ? path.slice(appFolder.length + 2) : '';
  const bundled = shell.get(name) ?? build.files.get(name);
  if (!localHost.test(request.headers.host ?? ''))
    start(403).end('This server answers only as 127.0.0.1 or localhost.\n');
  else if (request.method !== 'GET' && request.method !== 'HEAD') start(405).end('This server only serves files.\n');
  else if (path === undefined) start(400).end('That is no path.\n');
  else if (path === '/' || path === '/index.html') start(200, 'html').end(indexPage(build.id));
  else if (name === 'events') sendEvents(build, start(200, 'text/event-stream'));
  else if (bundled) start(200, extname(name)).end(bundled);
  else {
    if (isMediaPath(folder, join(folder, path))) build.watchMedia(join(folder, path));
    const file = mediaFileAt(folder, path);
    // The entry's folder may itself lie in a hidden one.
    if (file) send(request, encodeURI(file), { dotfiles: 'allow', etag: false, lastModified: false }).pipe(response);
    else start(404).end("Only the images and models in the entry's folder are served.\n");
  }
}

function sendEvents(build: LiveBuild, response: ServerResponse): void {
  const tell = () => response.write(`data: ${JSON.stringify({ build: build.id, error: build.error })}\n\n`);
  build.listeners.add(tell);
  response.on('close', () => build.listeners.delete(tell));
  tell();
}
