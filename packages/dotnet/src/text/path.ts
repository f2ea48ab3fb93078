import { checkNotNull } from '../checks.js';

const lastSeparator = (path: string) => Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
const extensionPattern = /\.[^./\\]*$/;

/** The members of .NET's `Path` that only work on text. They join with "/". A part of a null path is null. */
export class Path {
  /** "/", on every system. */
  static readonly DirectorySeparatorChar: string = '/';
  /** "/" as well. */
  static readonly AltDirectorySeparatorChar: string = '/';

  /** Joins the parts. One that starts with "/" drops those before it. */
  static Combine(...parts: string[]): string {
    for (const part of parts) checkNotNull(part, 'paths');
    return parts.reduce(
      (path, part) => (!path || Path.IsPathRooted(part) ? part : part ? `${path.replace(/\/$/, '')}/${part}` : path),
      '',
    );
  }

  /** Whether it starts with "/". */
  static IsPathRooted(path: string | null): boolean {
    return path?.[0] === '/';
  }

  /** What follows the last separator. */
  static GetFileName(path: string): string {
    return path ? path.slice(lastSeparator(path) + 1) : path;
  }

  /** What comes before the last separator. The root has null. */
  static GetDirectoryName(path: string): string {
    if (!path || path === '/') return null as never;
    return path.slice(0, lastSeparator(path) + 1).replace(/(?<=.)[/\\]+$/, '');
  }

  /** The file name from its last dot on, or nothing. */
  static GetExtension(path: string): string {
    return path && (extensionPattern.exec(path)?.[0].replace(/^\.$/, '') ?? '');
  }

  /** Whether `GetExtension` gives something. */
  static HasExtension(path: string): boolean {
    return !!Path.GetExtension(path);
  }

  /** The path with another extension, whose dot may be left out. Null removes it. */
  static ChangeExtension(path: string, extension: string | null): string {
    return path && path.replace(extensionPattern, '') + (extension?.replace(/^\.?/, '.') ?? '');
  }

  /** The file name up to its last dot. */
  static GetFileNameWithoutExtension(path: string): string {
    return Path.ChangeExtension(Path.GetFileName(path), null);
  }
}
