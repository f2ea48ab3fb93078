// Runs one program with a TypeScript job (host-project) through playerloop/register, playerloop/vite and
// playerloop/esbuild, in Node, vitest and Chromium. check-install.js calls it with a folder that has the packed package.
import { deepEqual, equal } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

process.chdir(process.argv[2]);
cpSync(new URL('./host-project', import.meta.url), '.', { recursive: true });

const node = (...values) => execFileSync(process.execPath, values, { encoding: 'utf8', timeout: 120_000 });
const registered = (file) => node('--import', 'playerloop/register', file);

function check(host, outcome) {
  deepEqual({ host, ...JSON.parse(outcome) }, { host, threads: [2, 2], compiled: true, walked: true, logged: [] });
  console.log(`${host}: scripts were compiled, and a job ran on two threads.`);
}

/** Checks what the page logs, and closes its server. */
async function checkPage(host, browser, server) {
  const page = await browser.newPage();
  try {
    const logged = new Promise((resolve, reject) => {
      page.on('console', (message) => message.text().startsWith('{') && resolve(message.text()));
      page.on('pageerror', reject);
      setTimeout(reject, 60_000, new Error(`${host}: the page logged nothing.`)).unref();
    });
    const [outcome] = await Promise.all([logged, page.goto(server.resolvedUrls.local[0])]);
    check(host, outcome);
  } finally {
    await page.close();
    await server.close();
  }
}

async function checkInChromium(executablePath) {
  const vite = await import(pathToFileURL(resolve('node_modules/vite/dist/node/index.js')));
  const address = { host: '127.0.0.1', port: 0 };
  const options = { logLevel: 'warn', server: address, preview: address };
  const args = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  const browser = await chromium.launch({ executablePath, args });
  try {
    await checkPage("Vite's dev server", browser, await (await vite.createServer(options)).listen());
    await checkPage("Vite's build", browser, await vite.preview(options));
    writeFileSync('for-browser/index.html', readFileSync('index.html', 'utf8').replace('/src/main.ts', 'main.js'));
    await checkPage('esbuild', browser, await vite.preview({ ...options, build: { outDir: 'for-browser' } }));
  } finally {
    await browser.close();
  }
}

check('register', registered('src/main.ts'));
node('node_modules/vitest/vitest.mjs', 'run');
check('vitest', readFileSync('outcome.json', 'utf8'));
equal(registered('build.ts'), '');
check('esbuild for Node', node('for-node/main.js'));
node('node_modules/vite/bin/vite.js', 'build', '--ssr', 'src/main.ts', '--outDir', 'server');
check("Vite's build for Node", node('server/main.js'));
node('node_modules/vite/bin/vite.js', 'build');
if (process.env.CHROMIUM) await checkInChromium(process.env.CHROMIUM);
else console.log('Left out: the pages, as CHROMIUM does not name a browser.');
