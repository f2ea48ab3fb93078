import { Color, Vector2 } from 'playerloop';
import { AudioSource, Button, Outline, ScrollRect, Shadow, SortingGroup } from 'playerloop/components';
import { expect, test } from 'vitest';
import { behaviour, find, play } from '../support.js';
import { block, component, event, file, object, packageScript, ref, script } from '../yaml.js';

const path = 'Assets/Sound.mixer';
const owner = `m_AudioMixer: ${ref(24100000)}`;
const group = (id, name, ...lines) => block(243, id, 'AudioMixerGroupController', `m_Name: ${name}`, owner, ...lines);
const snapshot = (id, name, values) =>
  block(245, id, 'AudioMixerSnapshotController', `m_Name: ${name}`, owner, `m_FloatValues: ${values}`);
const mixer = file(
  block(
    241,
    24100000,
    'AudioMixerController',
    `m_Name: Sound\nm_MasterGroup: ${ref(1)}\nm_Snapshots:\n- ${ref(5)}\n- ${ref(6)}\nm_StartSnapshot: ${ref(5)}`,
    'm_ExposedParameters:\n- guid: aa\n  name: Volume\n- guid: bb\n  name: Pitch',
  ),
  group(1, 'Master', `m_Children:\n- ${ref(2)}\n- ${ref(3)}`),
  group(2, 'Music', 'm_Volume: aa', 'm_Pitch: bb'),
  // A damaged file's circle must not hang the import.
  group(3, 'Steps', `m_Children:\n- ${ref(1)}`),
  snapshot(5, 'Usual', '{aa: -6}'),
  snapshot(6, 'Slow', '{bb: 0.5}'),
);

test('a mixer comes with its parameters, groups and snapshots', async () => {
  const { logs, problems, findings, world } = await play({
    [path]: mixer,
    'Assets/Desk.cs': behaviour(
      'Desk',
      `public UnityEngine.Audio.AudioMixer mixer;
      void Start() {
        foreach (var group in mixer.FindMatchingGroups("Master")) Debug.Log(group.name);
        Debug.Log(mixer.FindMatchingGroups("r/M")[0] == GetComponent<AudioSource>().outputAudioMixerGroup);
        Debug.Log(mixer.FindSnapshot("Slow").audioMixer.name);
      }
      void Update() {
        mixer.GetFloat("Volume", out var volume);
        mixer.GetFloat("Pitch", out var pitch);
        Debug.Log($"{volume} {pitch}");
      }`,
    ),
    'Assets/Main.unity': file(
      object(10, 'desk', {
        parts: [
          component(82, 'AudioSource', `OutputAudioMixerGroup: ${ref(2, path)}`),
          script('Assets/Desk.cs', `mixer: ${ref(24100000, path)}`),
          packageScript(
            '4e29b1a8efbd4b44bb3f3716e73f07ff',
            event('m_OnClick', [ref(6, path), 'TransitionTo', 4, 'm_FloatArgument: 1']),
          ),
        ],
      }),
    ),
  });
  find('desk').GetComponent(Button).onClick.Invoke();
  world.step(0.1);
  expect([...problems, ...findings]).toEqual([]);
  expect(logs).toEqual(['Master', 'Music', 'Steps', 'True', 'Sound', '-6 1', '0 0.5']);
  expect(find('desk').GetComponent(AudioSource).outputAudioMixerGroup.path).toBe('Master/Music');
});

test('a scroll view, its effects and a sorting group come with their settings', async () => {
  const parts = [
    packageScript('1aa08ab6e0800fa44ae55d278d1423e3', `m_Content: ${ref(21)}`, `m_VerticalScrollbar: ${ref(13)}`),
    packageScript('2a4db7a114972834c8e4117be1d82ba3', 'm_Direction: 2', 'm_Value: 0', 'm_Size: 1'),
    packageScript('cfabb0440166ab443bba8876756fdfa9', 'm_EffectDistance: {x: 3, y: -2}'),
    packageScript('e19747de3f5aca642ab2be37e372fb86', 'm_EffectColor: {r: 1, g: 0, b: 0, a: 1}'),
    component(210, 'SortingGroup', 'm_SortingOrder: 4'),
  ];
  const { problems, findings, read } = await play({
    'Assets/Main.unity': file(
      object(10, 'view', { rect: 'm_SizeDelta: {x: 100, y: 100}', children: [21], parts }),
      object(20, 'content', { rect: 'm_SizeDelta: {x: 100, y: 400}', parent: 11 }),
    ),
  });
  const view = find('view');
  expect([...problems, ...findings]).toEqual([]);
  expect(view.GetComponent(ScrollRect).verticalScrollbar).toMatchObject({ direction: 2, size: 0.25, value: 0.5 });
  expect(view.GetComponent(Shadow).effectDistance).toEqual(new Vector2(3, -2));
  expect(view.GetComponent(Outline).effectColor).toEqual(Color.red);
  expect(view.GetComponent(SortingGroup).sortingOrder).toBe(4);
  expect(read('report.md')).toContain('SortingGroup: It keeps its settings');
});
