/* Code that Unity leaves out of a player, and that is therefore skipped. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SyntaxTree } from '#csharp';
import type { Source } from '#importer';
import { type Diagnostic, decodeText } from '#source';

const editorBase =
  /:\s*(UnityEditor\.)?(Editor|EditorWindow|PropertyDrawer|DecoratorDrawer|AssetPostprocessor|ScriptableWizard|ShaderGUI)\b/;

function reasonOfAssembly(file: string, { root, encoding }: Source, findings: Diagnostic[]): string | undefined {
  try {
    const { text } = decodeText(readFileSync(join(root, file)), encoding);
    const { includePlatforms, defineConstraints, optionalUnityReferences } = JSON.parse(text);
    if (/^\s*editor\s*$/i.test(String(includePlatforms)) || defineConstraints?.includes('UNITY_EDITOR'))
      return 'Its assembly is for the editor.';
    const isForTests =
      defineConstraints?.includes('UNITY_INCLUDE_TESTS') || optionalUnityReferences?.includes('TestAssemblies');
    return isForTests ? 'Its assembly is for tests.' : undefined;
  } catch (error) {
    const message = `The file cannot be read as JSON (${(error as Error).message}), so its scripts count as a player's.`;
    const remedy = 'Mend it, and save it as UTF-8 or name its encoding with --encoding.';
    findings.push({ file, severity: 'warning', code: 'malformed-file', message, remedy });
    return undefined;
  }
}

export function isInEditorFolder(path: string): boolean {
  return /(^|\/)Editor\//i.test(path);
}

/** Gives a function that says why a file's place makes it editor-only, if it does. */
export function editorPlaces(source: Source, findings: Diagnostic[]): (path: string) => string | undefined {
  const assemblies = source.paths
    .filter((path) => path.endsWith('.asmdef'))
    .map((path) => ({
      folder: path.slice(0, path.lastIndexOf('/') + 1),
      reason: reasonOfAssembly(path, source, findings),
    }))
    .sort((a, b) => b.folder.length - a.folder.length);
  return (path) =>
    isInEditorFolder(path)
      ? 'It is in an Editor folder.'
      : assemblies.find(({ folder }) => path.startsWith(folder))?.reason;
}

/** Why a file's contents make it editor-only, if they do. */
export function editorContents({ file: { text }, root, inactive }: SyntaxTree): string | undefined {
  if (
    root.members.length === 0 &&
    root.statements.length === 0 &&
    inactive.length > 0 &&
    /#\s*if.*\bUNITY_EDITOR/.test(text)
  )
    return 'All of it is under #if UNITY_EDITOR.';
  const extendsEditor = /^\s*using\s+UnityEditor\b/m.test(text) && editorBase.test(text);
  const hasMore =
    /:\s*(UnityEngine\.)?(MonoBehaviour|ScriptableObject|PropertyAttribute)\b|#\s*if.*\bUNITY_EDITOR/.test(text);
  return extendsEditor && !hasMore ? "It extends Unity's editor." : undefined;
}
