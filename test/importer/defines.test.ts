import { expect, test } from 'vitest';
import { playerDefines } from '../../packages/importer/src/index.js';
import { scratchFolder, writeProject } from './support.js';
import { block, file } from './yaml.js';

function definesOf(files = {}, ...given) {
  const root = scratchFolder();
  writeProject(root, files);
  return playerDefines({ root, paths: Object.keys(files), encoding: 'utf-8' }, given).defines;
}
const settings = (...lines) => ({
  'ProjectSettings/ProjectSettings.asset': file(block(129, 1, 'PlayerSettings', ...lines)),
});
const matching = (defines, pattern) =>
  defines
    .filter((symbol) => pattern.test(symbol))
    .sort()
    .join(' ');
const platform = /STANDALONE|ANDROID|WEBGL|MONO|IL2CPP|OWN/;

test('the player is one for Windows, unless a symbol names another platform', () => {
  const own = settings('scriptingDefineSymbols:\n  Standalone: OWN_DESK\n  7: OWN_PHONE');
  expect(matching(definesOf(own), platform)).toBe(
    'ENABLE_MONO OWN_DESK PLATFORM_STANDALONE PLATFORM_STANDALONE_WIN UNITY_STANDALONE UNITY_STANDALONE_WIN',
  );
  expect(matching(definesOf(own, 'UNITY_STANDALONE_LINUX'), /_WIN|PLATFORM_S/)).toBe(
    'PLATFORM_STANDALONE PLATFORM_STANDALONE_LINUX',
  );
  expect(matching(definesOf(own, 'UNITY_ANDROID'), platform)).toMatch(
    /^ENABLE_MONO OWN_PHONE PLATFORM_ANDROID( UNITY_ANDROID)+$/,
  );
});

test("the project's backend, class library and compiler options count", () => {
  const files = {
    ...settings('scriptingBackend:\n  Standalone: 1', 'apiCompatibilityLevelPerPlatform:\n  Standalone: 3'),
    'Assets/csc.rsp': '-nowarn:0649\n-define:OWN_A;OWN_B\n# -define:OWN_C',
  };
  expect(matching(definesOf(files), /MONO|IL2CPP|OWN|^NET/)).toBe('ENABLE_IL2CPP NET_4_6 OWN_A OWN_B');
});

test('a version defines itself and those before it', () => {
  const defines = definesOf({ 'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 2021.2.7f1\n' });
  expect(matching(defines, /2021|2022|5_3|2_1$/)).toBe(
    'NETSTANDARD2_1 NET_STANDARD_2_1 UNITY_2021 UNITY_2021_1_OR_NEWER UNITY_2021_2 UNITY_2021_2_7 UNITY_2021_2_OR_NEWER UNITY_5_3_OR_NEWER',
  );
});
