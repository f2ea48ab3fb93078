import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isWithin } from '#files';
import { isolationHeaders } from '#plugins';
import { CommandError, UsageError } from '../errors.js';
import { causeOf } from '../files/causes.js';
import { bundle, bundleShell, type PageSettings } from './bundle.js';
import { checkStart } from './check-start.js';
import { appFolder, indexPage, isHidden, mediaFileAt } from './site-paths.js';

/** Writes the site into a new folder, an empty one, or one that holds an earlier build. */
export async function writeSite(entry: string, settings: PageSettings, out: string): Promise<void> {
  checkFolder(out, entry);
  const { files, error } = await bundle(entry, settings, true);
  if (error) throw new CommandError(error);
  await checkStart(entry, settings);
  const app = new Map([...files, ['page.css', (await bundleShell()).get('page.css') as Uint8Array]]);
  try {
    fs.rmSync(join(out, appFolder), { recursive: true, force: true });
    fs.mkdirSync(join(out, appFolder), { recursive: true });
    fs.writeFileSync(join(out, 'index.html'), indexPage());
    for (const [name, contents] of app) fs.writeFileSync(join(out, appFolder, name), contents);
    fs.writeFileSync(join(out, '_headers'), headersFile());
    const scripts = [...files].filter(([name]) => name.endsWith('.js')).map(([, contents]) => contents);
    copyMedia(dirname(entry), scripts, out);
  } catch (thrown) {
    throw new CommandError(`Cannot write the site to ${out}: ${causeOf(thrown)}. Choose another folder for --build.`);
  }
}

/** In the format that Netlify and Cloudflare Pages read. */
function headersFile(): string {
  const lines = Object.entries(isolationHeaders).map(([name, value]) => `  ${name}: ${value}\n`);
  return `/*\n${lines.join('')}`;
}

function isSite(folder: string): boolean {
  const index = join(folder, 'index.html');
  return fs.existsSync(index) && fs.readFileSync(index, 'utf8').includes('content="playerloop view"');
}

function checkFolder(out: string, entry: string): void {
  if (!fs.existsSync(out)) return;
  const isFree = fs.statSync(out).isDirectory() && (isSite(out) || fs.readdirSync(out).every(isHidden));
  if (!isFree || isWithin(entry, fs.realpathSync(out)))
    throw new UsageError(`--build ${out} holds other files, which could be lost. Name a new or an empty folder.`);
}

/** Copies the images and models whose file names stand in the code or in a glTF file, so that nothing else is published. */
function copyMedia(folder: string, scripts: readonly Uint8Array[], out: string): void {
  const paths = [...mediaBelow(folder, '')];
  const texts = [Buffer.concat(scripts)];
  const isNamed = (path: string) =>
    texts.some((text) => text.includes(basename(path)) || text.includes(encodeURIComponent(basename(path))));
  texts.push(
    ...paths
      .filter((path) => /\.gltf$/i.test(path) && isNamed(path))
      .map((path) => fs.readFileSync(join(folder, path))),
  );
  for (const path of paths.filter(isNamed)) {
    fs.mkdirSync(dirname(join(out, path)), { recursive: true });
    fs.copyFileSync(join(folder, path), join(out, path));
  }
}

function* mediaBelow(folder: string, below: string): Generator<string> {
  for (const found of fs.readdirSync(join(folder, below), { withFileTypes: true })) {
    const path = join(below, found.name);
    if (isHidden(found.name)) continue;
    if (!found.isDirectory()) yield* mediaFileAt(folder, path) ? [path] : [];
    else if (!isSite(join(folder, path))) yield* mediaBelow(folder, path);
  }
}
