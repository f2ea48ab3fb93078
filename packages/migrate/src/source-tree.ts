import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isWithin } from '#files';
import type { Diagnostic, Severity } from '#source';
import { MigrationError } from './errors.js';

/** The files that the command's SOURCE argument covers. */
export interface SourceTree {
  readonly root: string;
  /** Relative to the root, with forward slashes, in order. */
  readonly paths: readonly string[];
  /** The folders and files that are read, in which nothing may be written. */
  readonly places: readonly string[];
  readonly findings: readonly Diagnostic[];
}

const projectFolders = ['Assets', 'Packages', 'ProjectSettings'];

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** A folder with scripts of its own beside Assets is just a folder. */
function isUnityProject(folder: string): boolean {
  if (!isFolder(join(folder, 'Assets'))) return false;
  return isFolder(join(folder, 'ProjectSettings')) || !readdirSync(folder).some((name) => name.endsWith('.cs'));
}

/** Unity passes over these. The rest are what .NET and npm build. */
function isHidden(name: string, folder: string): boolean {
  if (/^\.|~$|^(cvs|node_modules)$|\.tmp$/i.test(name)) return true;
  return /^(obj|bin)$/.test(name) && readdirSync(folder).some((other) => other.endsWith('.csproj'));
}

/** A Unity project, a folder with one somewhere inside, a folder of C# files, or one file. */
export function findSource(source: string): SourceTree {
  if (!existsSync(source))
    throw new MigrationError(`Cannot find ${source}. Name a Unity project, a folder of .cs files or one file.`);
  const real = realpathSync.native(source);
  if (!isFolder(real)) {
    if (!/\.cs$/i.test(real))
      throw new MigrationError(`${source} is not a .cs file. For scenes, name the project's folder.`);
    return { root: dirname(real), paths: [basename(real)], places: [real], findings: [] };
  }
  const tree = { root: real, ...listFiles(real) };
  if (isUnityProject(real)) return { ...tree, places: projectFolders.map((name) => join(real, name)) };
  const inner = [...new Set(tree.paths.flatMap((path) => /^(.+)\/ProjectSettings\/[^/]+$/.exec(path)?.[1] ?? []))];
  if (inner.length === 1 && isUnityProject(join(real, inner[0]))) return innerProject(real, inner[0], tree.paths);
  return { ...tree, places: [real], findings: [...tree.findings, ...withoutSettings(inner, tree.paths)] };
}

function aboutLayout(severity: Severity, message: string, remedy: string): Diagnostic {
  return { file: '.', severity, code: 'source-layout', message, remedy };
}

/** The one project in a folder, at the relative path `inner`. `paths` are all of the folder's. */
function innerProject(folder: string, inner: string, paths: readonly string[]): SourceTree {
  const project = findSource(join(folder, inner));
  const others = paths.filter((path) => path.endsWith('.cs') && !path.startsWith(`${inner}/`)).length;
  if (others === 0) return project;
  const message = `Only the Unity project in "${inner}" is migrated, and not the ${others} C# files outside it.`;
  return {
    ...project,
    findings: [aboutLayout('warning', message, 'Migrate their folder by itself.'), ...project.findings],
  };
}

/** The findings for a folder that holds no project, or several. */
function withoutSettings(projects: readonly string[], paths: readonly string[]): Diagnostic[] {
  if (projects.length > 1) {
    const message = `The folder holds ${projects.length} Unity projects. They are migrated as one, without their settings.`;
    return [aboutLayout('warning', message, `Name one of them, such as "${projects[0]}".`)];
  }
  if (!paths.some((path) => path.endsWith('.unity'))) return [];
  const message = 'There is no ProjectSettings folder, so layers, axes, time and physics have their defaults.';
  return [aboutLayout('note', message, 'Name the folder above Assets.')];
}

function listFiles(root: string): { paths: string[]; findings: Diagnostic[] } {
  const paths: string[] = [];
  const findings: Diagnostic[] = [];
  const skip = (file: string, message: string, remedy: string) =>
    findings.push({ file, severity: 'warning', code: 'unreadable-file', message, remedy });
  // Links wait until all else is listed, so that a folder goes by its own name if it has one.
  const [folders, links] = [[''], [] as string[]];
  const seen = new Set<string>();
  for (let path = folders.pop(); path !== undefined; path = folders.pop() ?? links.pop()) {
    try {
      const real = realpathSync.native(join(root, path));
      if (!isWithin(real, root))
        skip(
          path,
          'It is a link that leads out of the source, so it is not read.',
          'Copy what it leads to into the project.',
        );
      else if (statSync(real).isFile()) paths.push(path);
      else if (isFolder(real) && !seen.has(real)) {
        seen.add(real);
        const isProject = isUnityProject(real) && (path === '' || isFolder(join(real, 'ProjectSettings')));
        for (const entry of readdirSync(real, { withFileTypes: true })) {
          if (isHidden(entry.name, real) || (isProject && entry.isDirectory() && !projectFolders.includes(entry.name)))
            continue;
          const inner = path === '' ? entry.name : `${path}/${entry.name}`;
          (entry.isSymbolicLink() ? links : entry.isFile() ? paths : folders).push(inner);
        }
      }
    } catch (error) {
      skip(
        path || '.',
        `It cannot be read (${(error as NodeJS.ErrnoException).code}).`,
        'Check that it exists, and its permissions.',
      );
    }
  }
  return { paths: paths.sort(), findings };
}
