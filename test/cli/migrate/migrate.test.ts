import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { file, meta, object, script } from '../../importer/yaml.js';
import { project } from '../project.js';

const speaker = (name, text = name) =>
  `using UnityEngine;\npublic class ${name} : MonoBehaviour {\n  void Start() { Debug.Log("${text}"); }\n}\n`;
const reportOf = (folder) => JSON.parse(folder.read('game/report.json'));

describe.concurrent('playerloop migrate', () => {
  test('a folder of scripts runs with --attach, by simple or full name', async () => {
    const folder = project({
      'cs/Main.cs': speaker('Main'),
      'cs/dé jà/Orc.cs': `namespace Game { ${speaker('Orc')} }`,
    });
    const migration = await folder.playerloop('migrate cs --out game');
    expect(migration).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringMatching(/Migrated 2 scripts[\s\S]*Next: playerloop run game --attach/),
    });
    expect(reportOf(folder)).toMatchObject({ format: 'playerloop-migration-report', version: 1 });
    expect(JSON.parse(folder.read('game/package.json')).dependencies).toBeUndefined();
    const run = await folder.playerloop('run game --frames 1 --attach Main --attach Game.Orc --attach Orc');
    expect(run).toMatchObject({ status: 0, stdout: 'Main\nOrc\nOrc\n' });
  });

  test('one file with a Main runs as it is, with --define', async () => {
    const folder = project({
      'P.cs': 'class P { static void Main() {\n#if LOUD && !UNITY_EDITOR\nSystem.Console.Write("hi");\n#endif\n} }',
    });
    await folder.playerloop('migrate P.cs --out game --define LOUD');
    expect(await folder.playerloop('run game --frames 1')).toMatchObject({ status: 0, stdout: 'hi\n' });
  });

  test('[RuntimeInitializeOnLoadMethod] methods run around the first Awake', async () => {
    const method = (name, when) =>
      `[RuntimeInitializeOnLoadMethod(${when})] static void ${name}() => Debug.Log("${name}");`;
    const folder = project({
      'cs/Boot.cs': `using UnityEngine; class Boot : MonoBehaviour { ${method('After', '')} ${method('Before', 'RuntimeInitializeLoadType.BeforeSceneLoad')}
        void Awake() => Debug.Log("Awake"); void Start() => Debug.Log("Start"); }`,
      'cs/Boot.cs.meta': meta('Boot.cs'),
      'cs/Only.unity': file(object(1, 'boot', { parts: [script('Boot.cs')] })),
    });
    await folder.playerloop('migrate cs --out game');
    expect((await folder.playerloop('run game --frames 2')).stdout).toBe('Before\nAwake\nAfter\nStart\n');
  });

  test('files are read as editors save them', async () => {
    const bytes = (name, hex) => Buffer.from(speaker(name, Buffer.from(hex, 'hex').toString('latin1')), 'latin1');
    const folder = project();
    folder.write('cs/A.cs', `\ufeff${speaker('A', 'é').replaceAll('\n', '\r\n')}`);
    folder.write('cs/B.cs', Buffer.from(`\ufeff${speaker('B', 'ß')}`, 'utf16le'));
    folder.write('cs/C.cs', Buffer.from(`\ufeff${speaker('C', 'ø')}`, 'utf16le').swap16());
    folder.write('cs/D.cs', bytes('D', '636166e96e2080'));
    await folder.playerloop('migrate cs --out game --encoding 1252');
    const { stdout } = await folder.playerloop(
      `run game --frames 1 ${[...'ABCD'].map((name) => `--attach ${name}`).join(' ')}`,
    );
    expect([stdout, reportOf(folder).findings]).toEqual(['é\nß\nø\ncafén €\n', []]);
  });

  test('a moved source takes its edits along, and edits that are no longer used are named each time', async () => {
    const folder = project({ 'cs/Orc.cs': speaker('Orc', 'made'), 'cs/Elf.cs': speaker('Elf') });
    await folder.playerloop('migrate cs --out game');
    folder.write('game/Orc.ts', folder.read('game/Orc.ts').replace('made', 'mended'));
    folder.write('cs/Foes/Orc.cs', speaker('Orc', 'made'));
    for (const name of ['Orc', 'Elf']) rmSync(folder.path(`cs/${name}.cs`));
    expect(await folder.playerloop('migrate cs --out game')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Removed.*: Elf\.ts\.\nMoved your edited Orc\.ts to Foes\/Orc\.ts/),
    });
    expect((await folder.playerloop('run game --frames 1 --attach Orc')).stdout).toBe('mended\n');
    rmSync(folder.path('cs/Foes/Orc.cs'));
    folder.write('cs/Elf.cs', speaker('Elf'));
    for (let i = 0; i < 2; i++)
      expect(await folder.playerloop('migrate cs --out game')).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/no longer used.*Foes\/Orc\.ts/),
      });
  });

  test('a bad file is reported with its place, and the others go on', async () => {
    const folder = project({
      'cs/Good.cs': speaker('Good'),
      'cs/<b>*Bad*.cs': 'class Bad {\n  void F() { int x = ; }\n}',
      'cs/Huge.cs': ' '.repeat(17 * 2 ** 20),
    });
    const { status, stderr } = await folder.playerloop('migrate cs --out game');
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/<b>\*Bad\*\.cs:2:\d+: error[\s\S]*Huge\.cs: error: .*16 MB/),
    ]);
    expect(reportOf(folder).summary).toMatchObject({ scripts: 3, complete: 1 });
    expect(folder.read('game/report.md')).toContain('&lt;b&gt;\\*Bad\\*.cs:2');
    expect((await folder.playerloop('run game --frames 1 --attach Good')).stdout).toBe('Good\n');
  });

  test("editor code is skipped and listed, and Unity's own folders are not read", async () => {
    const folder = project({
      'p/Assets/Kept.cs': speaker('Kept'),
      'p/Assets/Editor/A.cs': speaker('A'),
      'p/Assets/B.cs': 'using UnityEditor;\nclass B : EditorWindow { }',
      'p/Assets/C.cs': `#if UNITY_EDITOR\n${speaker('C')}#endif\n`,
      'p/Assets/Tools/Tools.asmdef': '{ "includePlatforms": ["Editor"] }',
      'p/Assets/Tools/D.cs': speaker('D'),
      'p/Assets/Samples~/E.cs': speaker('E'),
      'p/Library/F.cs': speaker('F'),
    });
    await folder.playerloop('migrate p --out game');
    const { scripts, skipped } = reportOf(folder);
    expect(scripts).toEqual([{ file: 'Assets/Kept.cs', output: 'Assets/Kept.ts', errors: 0 }]);
    expect(skipped.map(({ file }) => file)).toEqual([
      'Assets/B.cs',
      'Assets/C.cs',
      'Assets/Editor/A.cs',
      'Assets/Tools/D.cs',
    ]);
  });

  test('an edited file stays until --force, and what is no longer made goes', async () => {
    const folder = project({
      'cs/A.cs': speaker('A'),
      'cs/B.cs': speaker('B'),
      'cs/C.cs': speaker('C'),
      'game/notes.txt': 'mine',
    });
    await folder.playerloop('migrate cs --out game');
    folder.write('game/A.ts', 'edited');
    // As Git does on Windows, and that is no edit.
    for (const path of ['game/B.ts', 'game/C.ts']) folder.write(path, folder.read(path).replaceAll('\n', '\r\n'));
    expect(await folder.playerloop('migrate cs --out game')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Kept your edits: A.ts'),
    });
    folder.write('cs/A.cs', speaker('A', 'new'));
    folder.write('cs/B.cs', speaker('B', 'new'));
    rmSync(folder.path('cs/C.cs'));
    expect(await folder.playerloop('migrate cs --out game')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Not updated.*A\.ts.*--force/),
    });
    expect([folder.read('game/A.ts'), folder.read('game/B.ts'), folder.has('game/C.ts')]).toEqual([
      'edited',
      expect.stringContaining("'new'"),
      false,
    ]);
    expect((await folder.playerloop('migrate cs --out game --force')).status).toBe(0);
    expect([folder.read('game/A.ts'), folder.read('game/notes.txt')]).toEqual([
      expect.stringContaining("'new'"),
      'mine',
    ]);
  });

  test('no link or manifest leads a write or a read outside', async () => {
    const folder = project({ 'cs/sub/A.cs': speaker('A'), 'other/keep.txt': '', 'other/Secret.cs': speaker('Secret') });
    const emptyHash = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';
    folder.write(
      'game/.playerloop-migration.json',
      JSON.stringify({ version: 1, files: { '../other/keep.txt': emptyHash } }),
    );
    symlinkSync(folder.path('other'), folder.path('cs/away'));
    symlinkSync(folder.path('cs'), folder.path('cs/sub/loop'));
    symlinkSync(folder.path('other/keep.txt'), folder.path('game/main.ts'));
    expect((await folder.playerloop('migrate cs --out game --force')).status).toBe(0);
    expect(reportOf(folder)).toMatchObject({ summary: { scripts: 1 }, findings: [{ file: 'away' }] });
    mkdirSync(folder.path('linked'));
    symlinkSync(folder.path('other'), folder.path('linked/sub'));
    expect(await folder.playerloop('migrate cs --out linked --force')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('nothing was written'),
    });
    expect([readdirSync(folder.path('other')), folder.read('other/keep.txt')]).toEqual([['Secret.cs', 'keep.txt'], '']);
  });

  test.for([
    ['migrate cs', '--out'],
    ['migrate --out game', "Missing required argument 'SOURCE'"],
    ['migrate nowhere --out game', 'Cannot find nowhere'],
    ['migrate empty --out game', 'no C# files'],
    ['migrate cs --out cs/game', 'never written to'],
    ['migrate cs --out empty/a.txt', 'is a file'],
    ['migrate cs --out game --define A=1', 'plain name'],
    ['migrate cs --out game --encoding ansi', '--encoding ansi: no such encoding'],
  ])('%s is wrong usage', async ([line, message]) => {
    const folder = project({ 'cs/A.cs': speaker('A'), 'empty/a.txt': '' });
    expect(await folder.playerloop(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(folder.has('game') || folder.has('cs/game')).toBe(false);
  });
});
