import { Color, Instantiate, isAlive, Time, Vector3 } from 'playerloop';
import {
  Animator,
  AnimatorControllerParameterType,
  AudioClip,
  AudioMixer,
  AudioMixerSnapshot,
  AudioSource,
  ParticleSystem,
  ParticleSystemStopAction,
  RuntimeAnimatorController,
} from 'playerloop/components';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../support/world.js';
import { add } from './support.js';

const clipOf = (seconds) => AudioClip.Create('beep', seconds * 100, 1, 100);

describe('AudioMixer', () => {
  function createMixer() {
    const world = createWorld();
    const mixer = new AudioMixer();
    mixer.addParameter('Music', -6);
    const snapshots = [-80, 0].map((level) => {
      const snapshot = Object.assign(new AudioMixerSnapshot(), { audioMixer: mixer });
      snapshot.setValue('Music', level);
      return snapshot;
    });
    const read = (name = 'Music', box = { value: 9 }) => [mixer.GetFloat(name, box), box.value];
    return { world, mixer, snapshots, read };
  }

  test('follows its snapshots, except from SetFloat until ClearFloat', () => {
    const { mixer, snapshots, read } = createMixer();
    expect(read()).toEqual([true, -6]);
    expect(mixer.SetFloat('Music', -20)).toBe(true);
    snapshots[0].TransitionTo(1);
    expect(read()).toEqual([true, -20]);
    expect([mixer.ClearFloat('Music'), read()]).toEqual([true, [true, -80]]);
    mixer.TransitionToSnapshots(snapshots, [1, 3], 0);
    expect(read()).toEqual([true, -20]);
    expect(mixer.calls[0]).toEqual({ frame: 0, method: 'SetFloat', arguments: ['Music', -20] });
  });

  test('answers false for a name that is not exposed, and refuses wrong snapshots and weights', () => {
    const { mixer, snapshots, read } = createMixer();
    const name = 'constructor';
    expect([mixer.SetFloat(name, 1), mixer.ClearFloat(name), read(name)]).toEqual([false, false, [false, 0]]);
    expect(() => mixer.TransitionToSnapshots(snapshots, [1], 0)).toThrow('2 snapshots and 1 weights');
    expect(() => new AudioMixer().TransitionToSnapshots(snapshots, [1, 1], 0)).toThrow('its own snapshots');
    expect(() => new AudioMixerSnapshot().TransitionTo(0)).toThrow('belongs to no mixer');
  });
});

describe('AudioSource', () => {
  test('plays for the length of its clip, by pitch and unscaled time, and records that', () => {
    const world = createWorld();
    const source = Object.assign(add(AudioSource), { clip: clipOf(1), pitch: 2 });
    Time.timeScale = 0;
    source.Play();
    world.run(4, 0.1);
    source.Pause();
    world.run(9, 0.1);
    source.UnPause();
    expect([source.isPlaying, source.time]).toEqual([true, expect.closeTo(0.8)]);
    world.run(2, 0.1);
    expect(source.isPlaying).toBe(false);
    expect(source.calls.map(({ frame, method }) => `${frame} ${method}`)).toEqual(['0 Play', '4 Pause', '13 UnPause']);
  });

  test('a clone plays on awake and loops, and a disabled one warns', () => {
    const world = createWorld();
    const clone = Instantiate(Object.assign(add(AudioSource), { clip: clipOf(0.1), loop: true }));
    world.run(50);
    expect(clone.isPlaying).toBe(true);
    clone.enabled = false;
    clone.Play();
    world.expectLogs(/cannot play while it is disabled/);
    expect(clone.isPlaying).toBe(false);
  });

  test('keeps only the latest calls, and PlayClipAtPoint cleans up', () => {
    const world = createWorld();
    const [source, clip] = [add(AudioSource), clipOf(0.1)];
    for (let i = 0; i < 500; i++) source.PlayOneShot(clip, i);
    expect([source.calls.length, source.calls.at(-1).arguments]).toEqual([100, [clip, 499]]);
    AudioSource.PlayClipAtPoint(clip, Vector3.zero);
    expect(world.objectCount).toBe(2);
    world.run(10);
    expect(world.objectCount).toBe(1);
  });
});

describe('Animator', () => {
  test('keeps parameters by name or hash, until its object is deactivated', () => {
    createWorld();
    const controller = new RuntimeAnimatorController();
    controller.addParameter('speed', AnimatorControllerParameterType.Float, 3);
    const animator = Object.assign(add(Animator), { runtimeAnimatorController: controller });
    animator.SetFloat(Animator.StringToHash('speed'), 5);
    animator.SetTrigger('jump');
    expect([animator.GetFloat('speed'), animator.calls.map((call) => call.arguments)]).toEqual([
      5,
      [['speed', 5], ['jump']],
    ]);
    animator.gameObject.SetActive(false);
    expect([animator.GetFloat('speed'), animator.GetBool('jump')]).toEqual([3, false]);
  });

  test("a state's time passes at its speed, and playing it again does not restart it", () => {
    const world = createWorld();
    const animator = add(Animator);
    world.run();
    animator.Play('Run');
    world.run(5, 0.1);
    animator.speed = 2;
    animator.Play('Base Layer.Run');
    world.run(5, 0.1);
    const state = animator.GetCurrentAnimatorStateInfo(0);
    expect([state.IsName('Run'), state.IsName('Idle'), state.normalizedTime]).toEqual([
      true,
      false,
      expect.closeTo(1.5),
    ]);
  });
});

describe('ParticleSystem', () => {
  test('runs its stop action after its duration and lifetime', () => {
    const world = createWorld();
    const system = add(ParticleSystem);
    Object.assign(system.main, {
      loop: false,
      duration: 1,
      startLifetime: 0.5,
      stopAction: ParticleSystemStopAction.Destroy,
    });
    world.run(13, 0.1);
    expect([system.isPlaying, system.isEmitting]).toEqual([true, false]);
    world.run(5, 0.1);
    expect(isAlive(system)).toBe(false);
  });

  test('particles that are emitted by hand keep it alive for their own lifetime', () => {
    const world = createWorld();
    const system = Object.assign(add(ParticleSystem), { startLifetime: 0.1 });
    system.Stop();
    system.Emit(Object.assign(new ParticleSystem.EmitParams(), { startLifetime: 1 }), 3);
    world.run(8, 0.1);
    expect([system.IsAlive(), system.calls.at(-1).arguments[1]]).toEqual([true, 3]);
    world.run(4, 0.1);
    expect(system.IsAlive()).toBe(false);
  });

  test('Stop reaches its children, and a clone has modules of its own', () => {
    createWorld();
    const [system, sparks] = [add(ParticleSystem), add(ParticleSystem)];
    sparks.transform.SetParent(system.transform);
    system.main.startColor = Color.red;
    const clone = Instantiate(system);
    system.main.startColor = Color.blue;
    system.Stop();
    expect([sparks.isEmitting, clone.isEmitting, clone.main.startColor.color]).toEqual([false, true, Color.red]);
  });
});

test('a Pause with nothing playing does not hold the next one-shot', () => {
  createWorld();
  const source = add(AudioSource);
  source.Pause();
  source.PlayOneShot(AudioClip.Create('beep', 44100, 1, 44100));
  expect(source.isPlaying).toBe(true);
});

test('a parameter that was NaN can be set again', () => {
  createWorld();
  const animator = add(Animator);
  for (const value of [Number.NaN, 2]) animator.SetFloat('speed', value);
  expect(animator.GetFloat('speed')).toBe(2);
});
