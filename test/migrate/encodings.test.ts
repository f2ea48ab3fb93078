import { Resources } from 'playerloop';
import { expect, test } from 'vitest';
import { encodingNamed } from '../../packages/migrate/src/encoding-names.js';
import { behaviour, find, migrated, play, probe } from '../importer/support.js';
import { file, object, script } from '../importer/yaml.js';

/** Bytes, where "<c8e3>" stands for those in hex. */
const bytes = (text) =>
  Buffer.from(
    text.replace(/<([\da-f]+)>/g, (_, hex) => Buffer.from(hex, 'hex').toString('latin1')),
    'latin1',
  );
const withScript = (members) => ({
  'Assets/A.cs': bytes(behaviour('A', members)),
  'Assets/Main.unity': file(object(1, 'a', { parts: [script('Assets/A.cs')] })),
});
const summary = (findings) => findings.map(({ severity, code, file, line }) => `${severity} ${code} ${file}:${line}`);

test.for([
  ['cp1251', 'c8e3f0e0', 'Игра'],
  ['949', 'b0d4c0d3', '게임'],
  ['shift_jis', '955c89c2945c', '表可能'],
  ['gb2312', 'c4e3bac3', '你好'],
  ['CP950', 'b943c0b8', '遊戲'],
  ['windows-1250', '5a61bff3b3e6', 'Zażółć'],
])('--encoding %s reads a string', async ([encoding, hex, text]) => {
  const { logs, findings } = await play(withScript(`void Start() { Debug.Log("<${hex}>"); }`), { encoding });
  expect([logs, findings]).toEqual([[text], []]);
});

test('encodings go by the names that people type', async () => {
  const names = ['1251', 'win-1251', 'ms932', 'Shift-JIS', 'EUC_KR', 'latin-1', 'UTF8', '65001', '28592', 'cp866'];
  expect(names.map(encodingNamed).join(' ')).toBe(
    'windows-1251 windows-1251 shift_jis shift_jis euc-kr windows-1252 utf-8 utf-8 iso-8859-2 ibm866',
  );
  for (const name of ['', 'ansi', '437', 'iso-2022-kr']) expect(() => encodingNamed(name)).toThrow('no such encoding');
});

test.for([
  ['a string', 'Debug.Log("<c8e3>");'],
  ['a verbatim string', 'Debug.Log(@"<c8e3>");'],
  ['an interpolated string', 'Debug.Log($"<c8e3> {1}");'],
  ['a character', "Debug.Log('<c8>');"],
  ['a name', 'int <c8e3> = 1;'],
  ['a string whose last byte is a backslash', 'Debug.Log("<955c>");'],
])('bytes that do not decode in %s cost that statement', async ([, statement]) => {
  const members = `\nvoid Start() {\n  Debug.Log("before");\n  ${statement}\n}\nvoid Update() { Debug.Log("on"); }`;
  const { logs, problems, findings } = await play(withScript(members));
  expect(summary(findings)).toEqual(['error encoding Assets/A.cs:5']);
  expect(findings[0].remedy).toContain('--encoding');
  expect([logs, problems]).toEqual([['before', 'on'], [expect.stringContaining('Assets/A.cs:5')]]);
});

test('in comments they are one warning, and where #if leaves them out, nothing', async () => {
  const members = '\n#if NEVER\n"<c8>"\n#endif\n// <c8e3>\nvoid Start() { /* <f0e0> */ Debug.Log("fine"); }';
  const { logs, findings } = await play(withScript(members));
  expect([logs, summary(findings)]).toEqual([['fine'], ['warning encoding Assets/A.cs:6']]);
});

test("an attribute's text does not cost its field", async () => {
  const members = '[Tooltip("<c8e3>")] public int speed = 3; void Start() { Debug.Log(speed); }';
  expect((await play(withScript(members))).logs).toEqual(['3']);
});

test('a replacement character that is really in the file is text like any other', async () => {
  const { logs, findings } = await play(withScript('void Start() { Debug.Log("<efbfbd>"); }'));
  expect([logs, findings]).toEqual([['\uFFFD'], []]);
});

test('among legacy files, one in UTF-8 is reported unless it has a byte-order mark', async () => {
  const files = {
    'Assets/Marked.cs': `\uFEFF${behaviour('Marked', 'string s = "Игра";')}`,
    'Assets/Plain.cs': behaviour('Plain', 'string s = "Игра";'),
    'Assets/Main.unity': file(object(1, 'Игра')),
  };
  const { findings, read } = await migrated(files, { encoding: 'cp1251' });
  expect(summary(findings)).toEqual([
    'warning encoding Assets/Main.unity:undefined',
    'warning encoding Assets/Plain.cs:2',
  ]);
  expect([findings[1].remedy, read('Assets/Marked.ts')]).toEqual([
    expect.stringContaining('byte-order mark'),
    expect.stringContaining('Игра'),
  ]);
});

test('scenes and text assets follow the same rule, and a text asset keeps bytes that are no text', async () => {
  const files = {
    'Assets/Main.unity': bytes(file(object(1, '<c8e3f0e0>'))),
    'Assets/P.prefab': bytes(file(object(1, 'p\n  # <c8e3>'))),
    'Assets/Resources/words.txt': bytes('a\n<c8e3>'),
  };
  expect((await play(files, { encoding: '1251' })).findings).toEqual([]);
  expect([find('Игра').name, Resources.Load('words').text]).toEqual(['Игра', 'a\nИг']);
  expect(summary((await play(files)).findings)).toEqual([
    'error encoding Assets/Main.unity:7',
    'error encoding Assets/Resources/words.txt:2',
    'warning encoding Assets/P.prefab:8',
  ]);
  expect([...Resources.Load('words').bytes]).toEqual([97, 10, 0xc8, 0xe3]);
});

test('an assembly definition that cannot be read is reported', async () => {
  const { findings } = await probe('', [], { files: { 'Assets/A.asmdef': '{ "name": ' } });
  expect(findings).toMatchObject([{ file: 'Assets/A.asmdef', code: 'malformed-file' }]);
});
