import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isWithin } from '#files';

/** The site's folder for the bundle. */
export const appFolder = 'playerloop-app';

/** What is served from the entry's folder without being named in the code. */
const mediaFile = /\.(png|jpe?g|gif|webp|bmp|tga|psd|fbx|obj|gltf|glb|bin)$/i;

export function isHidden(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** The nearest folder with a package.json, or else the entry's own. */
export function projectRootOf(entry: string): string {
  for (let folder = dirname(entry); folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(entry);
}

/** Whether an absolute path is that of an image or a model below `folder`, going by its text alone. */
export function isMediaPath(folder: string, path: string): boolean {
  return isWithin(path, folder) && !relative(folder, path).split(sep).some(isHidden) && mediaFile.test(path);
}

/** The real path of an image or a model below `folder`, if `path` names one. Links are followed before it is judged. */
export function mediaFileAt(folder: string, path: string): string | undefined {
  try {
    const real = realpathSync(join(folder, path));
    return isMediaPath(folder, real) && statSync(real).isFile() ? real : undefined;
  } catch {
    return undefined;
  }
}

/** The site's index.html. With `build`, it also listens for the server's next one. */
export function indexPage(build?: string): string {
  const reload =
    build === undefined ? '' : `<script type="module" src="${appFolder}/reload.js?build=${build}"></script>\n`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="playerloop view">
<title>playerloop</title>
<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath fill='%235ab0ff' d='M3 1v14l12-7z'/%3E%3C/svg%3E">
<link rel="stylesheet" href="${appFolder}/page.css">
<script type="module" src="${appFolder}/main.js"></script>
${reload}<body></body>
</html>
`;
}
