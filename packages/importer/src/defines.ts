import type { Diagnostic } from '#source';
import { Findings } from './findings.js';
import { ProjectFiles, type Source } from './project-files.js';
import { settingsIn } from './settings.js';
import { mappingOf, textOf } from './yaml/values.js';

/** The first and the last minor release of each of Unity's major ones. The symbols began with 5.3. */
const releases = [
  [5, 3, 6],
  [2017, 1, 4],
  [2018, 1, 4],
  [2019, 1, 4],
  [2020, 1, 3],
  [2021, 1, 3],
  [2022, 1, 3],
  [2023, 1, 3],
  [6000, 0, 9],
];

interface Platform {
  /** What follows `UNITY_` and `PLATFORM_`. The first one chooses it. */
  readonly names: readonly string[];
  /** Its keys among the project's own symbols: today's, and the older ones. */
  readonly groups: readonly string[];
  readonly others: readonly string[];
}

const desktop = (system: string): Platform => ({
  names: [`STANDALONE_${system}`, 'STANDALONE'],
  groups: ['Standalone', '1'],
  others: ['UNITY_64', 'PLATFORM_ARCH_64', 'ENABLE_MONO'],
});

/** The first is the default on every machine, so that the output is the same. */
const platforms: readonly Platform[] = [
  ...['WIN', 'OSX', 'LINUX'].map(desktop),
  { names: ['ANDROID'], groups: ['Android', '7'], others: ['ENABLE_MONO'] },
  { names: ['IOS', 'IPHONE'], groups: ['iPhone', 'iOS', '4'], others: ['ENABLE_IL2CPP'] },
  { names: ['WEBGL'], groups: ['WebGL', '13'], others: ['ENABLE_IL2CPP'] },
];

/** Of each pair, a player has one. */
const rivals = [
  ['ENABLE_MONO', 'ENABLE_IL2CPP'],
  ['NET_STANDARD', 'NET_4_6'],
  ['NETSTANDARD', 'NET_4_6'],
];

const symbolsIn = (list: string) => list.split(/[;,\s]+/).filter(Boolean);

/**
 * The symbols that `#if` sees in a player of the project: its platform's, its version's, its own and the `given` ones,
 * which may choose another platform or backend.
 */
export function playerDefines(source: Source, given: readonly string[]): { defines: string[]; findings: Diagnostic[] } {
  const findings = new Findings();
  const paths = source.paths.filter((path) => /^ProjectSettings\/|^(Assets\/)?(csc|mcs)\.rsp$/.test(path));
  const files = new ProjectFiles({ ...source, paths }, findings);
  const textAt = (path: string) =>
    (paths.includes(path) && findings.attempt(path, () => files.textOf(path).text)) || '';
  const settings = settingsIn('ProjectSettings', { files, findings });
  const { names, groups, others } = platforms.find(({ names }) => given.includes(`UNITY_${names[0]}`)) ?? platforms[0];
  const ofGroup = (key: string) => {
    const table = mappingOf(settings[key]);
    return textOf(groups.map((group) => table[group]).find((value) => value !== undefined));
  };
  const version = versionOf(textAt(versionPath), paths.includes(versionPath), findings);
  const usual = [
    ...names.flatMap((name) => [`UNITY_${name}`, `PLATFORM_${name}`]),
    ...others,
    ...versionSymbols(version),
    ...['CSHARP_7_OR_LATER', 'CSHARP_7_3_OR_NEWER', 'ENABLE_LEGACY_INPUT_MANAGER', 'NET_STANDARD', 'NET_STANDARD_2_0'],
  ];
  const chosen = [
    ...given,
    ...(ofGroup('scriptingBackend') === '1' && !given.includes('ENABLE_MONO') ? ['ENABLE_IL2CPP'] : []),
    ...(ofGroup('apiCompatibilityLevelPerPlatform') === '3' ? ['NET_4_6'] : []),
    ...symbolsIn(ofGroup('scriptingDefineSymbols')),
    ...paths.filter((path) => path.endsWith('.rsp')).flatMap((path) => responseFileSymbols(textAt(path))),
  ];
  const isOusted = (symbol: string) => rivals.some(([one, other]) => symbol.startsWith(one) && chosen.includes(other));
  if (/^[12]$/.test(textOf(settings.activeInputHandler)) && !chosen.includes('ENABLE_INPUT_SYSTEM'))
    findings.add({ file: 'ProjectSettings/ProjectSettings.asset' }, withoutInputSystem);
  return { defines: [...usual.filter((symbol) => !isOusted(symbol)), ...chosen], findings: findings.list() };
}

const versionPath = 'ProjectSettings/ProjectVersion.txt';

const withoutInputSystem = {
  severity: 'note',
  code: 'define',
  message: 'The project uses the Input System, which playerloop lacks, so #if sees only ENABLE_LEGACY_INPUT_MANAGER.',
  remedy: 'To migrate the other branches, pass --define ENABLE_INPUT_SYSTEM.',
} as const;

function versionOf(text: string, isThere: boolean, findings: Findings): number[] {
  const found = /m_EditorVersion\s*:\s*['"]?(\d{1,4})\.(\d\d?)\b(?:\.(\d+))?/.exec(text);
  if (found) return found.slice(1).map((part) => Number(part ?? 0));
  const message = 'It names no version, so #if sees Unity 6.';
  if (isThere) findings.warn({ file: versionPath }, 'malformed-file', message, 'Restore it from version control.');
  return [6000, 0, 0];
}

function versionSymbols([major, minor, patch]: readonly number[]): string[] {
  const newer = releases.flatMap(([each, first, last]) => {
    const length = each > major ? 0 : (each === major ? minor : last) - first + 1;
    return Array.from({ length }, (_, i) => `UNITY_${each}_${first + i}_OR_NEWER`);
  });
  const standard21 = ['NET_STANDARD_2_1', 'NETSTANDARD', 'NETSTANDARD2_1', 'NETSTANDARD2_1_OR_GREATER'];
  return [
    `UNITY_${major}`,
    `UNITY_${major}_${minor}`,
    `UNITY_${major}_${minor}_${patch}`,
    ...newer,
    ...(newer.includes('UNITY_2021_2_OR_NEWER') ? standard21 : []),
  ];
}

/** From the compiler's options in `csc.rsp`, such as `-define:A;B`. */
function responseFileSymbols(text: string): string[] {
  const options = text.replace(/^\s*#.*/gm, '').matchAll(/(?<!\S)[-/]d(?:efine)?:"?([^\s"]+)/gi);
  return Array.from(options, ([, list]) => symbolsIn(list)).flat();
}
