import {
  Cursor,
  CursorLockMode,
  GameObject,
  Input,
  KeyCode,
  MonoBehaviour,
  SceneManager,
  Screen,
  Time,
  Vector2,
  Vector3,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { makeWorld } from '../services/support.js';

const keyState = (key) => [Input.GetKeyDown(key), Input.GetKey(key), Input.GetKeyUp(key)];

describe('keys', () => {
  test('a key is down for one frame, held until released, and up for one frame', () => {
    const { world, step } = makeWorld();
    world.input.press(KeyCode.W);
    expect(keyState('w')).toEqual([false, false, false]);
    step();
    expect([...keyState('w'), Input.anyKey, Input.anyKeyDown]).toEqual([true, true, false, true, true]);
    world.input.press('w');
    step();
    expect([...keyState('w'), Input.anyKey, Input.anyKeyDown]).toEqual([false, true, false, true, false]);
    world.input.release('W');
    step();
    expect([...keyState('w'), Input.anyKey]).toEqual([false, false, true, false]);
    step();
    expect(keyState('w')).toEqual([false, false, false]);
  });

  test('a tap between two frames is not lost', () => {
    const { world, step } = makeWorld();
    world.input.press('space');
    world.input.release('space');
    step();
    expect(keyState(KeyCode.Space)).toEqual([true, false, true]);
  });

  test.each([
    ['a', 'A', 97],
    ['7', 'Alpha7', 55],
    ['[7]', 'Keypad7', 263],
    ['[+]', 'KeypadPlus', 270],
    ['[equals]', 'KeypadEquals', 272],
    ['enter', 'KeypadEnter', 271],
    ['return', 'Return', 13],
    ['up', 'UpArrow', 273],
    ['page down', 'PageDown', 281],
    ['f15', 'F15', 296],
    ['left shift', 'LeftShift', 304],
    ['right ctrl', 'RightControl', 305],
    ['left cmd', 'LeftCommand', 310],
    [';', 'Semicolon', 59],
    ['mouse 6', 'Mouse6', 329],
    ['joystick button 19', 'JoystickButton19', 349],
    ['joystick 8 button 19', 'Joystick8Button19', 509],
  ])('"%s" is KeyCode.%s, %i', (name, member, code) => {
    const { world, step } = makeWorld();
    world.input.press(name);
    step();
    expect(KeyCode[member]).toBe(code);
    expect(Input.GetKey(code)).toBe(true);
  });

  test('a button of any joystick is held while one of them holds it', () => {
    const { world, step } = makeWorld();
    world.input.press(KeyCode.Joystick1Button3);
    world.input.press(KeyCode.Joystick2Button3);
    world.input.release(KeyCode.Joystick1Button3);
    step();
    expect(Input.GetButton('Jump')).toBe(true);
    world.input.releaseAll();
    step();
    expect([Input.GetButtonUp('Jump'), Input.anyKey]).toEqual([true, false]);
  });

  test('releaseAll also covers keys that no frame has seen yet', () => {
    const { world, step } = makeWorld();
    world.input.press('a');
    world.input.releaseAll();
    step();
    expect(Input.anyKey).toBe(false);
  });

  test('wrong arguments are named, and change nothing', () => {
    const { world, step } = makeWorld();
    expect(() => Input.GetKey('spacebar')).toThrow('There is no key "spacebar"');
    expect(() => Input.GetKey(undefined)).toThrow('There is no key undefined');
    expect(() => Input.GetMouseButton(7)).toThrow('There is no mouse button 7');
    expect(() => Input.GetAxis('horizontal')).toThrow(/"horizontal".*defineAxis.*Horizontal/);
    expect(() => world.input.press(1000)).toThrow('There is no key 1000');
    expect(() => world.input.moveMouse(1, Number.NaN)).toThrow('"mouse" is [1, NaN]');
    expect(() => world.input.defineAxis('Jump', { positve: ['e'] })).toThrow(/Axis "Jump".*"positve"/);
    world.input.press('space');
    step();
    expect([Input.GetButton('Jump'), Input.mousePosition]).toEqual([true, Vector3.zero]);
  });
});

describe('in the frame', () => {
  test('input arrives after a scene load and before the first Start', () => {
    const { world, step } = makeWorld();
    const seen = [];
    class Probe extends MonoBehaviour {
      Awake() {
        seen.push(['Awake', Input.GetKeyDown('a')]);
      }
      Start() {
        seen.push(['Start', Input.GetKeyDown('a')]);
      }
    }
    SceneManager.register('level', () => void new GameObject('probe', Probe));
    SceneManager.LoadScene('level');
    world.input.press('a');
    step();
    expect(seen).toEqual([
      ['Awake', false],
      ['Start', true],
    ]);
  });

  test('each world has its own input', () => {
    const first = makeWorld();
    const second = makeWorld();
    first.world.input.press('a');
    first.step();
    second.step();
    expect([first.world.use(() => Input.anyKey), second.world.use(() => Input.anyKey)]).toEqual([true, false]);
  });
});

describe('axes', () => {
  const valuesOver = (frames, step, name = 'Horizontal') =>
    Array.from({ length: frames }, () => {
      step();
      return Input.GetAxis(name);
    });

  test('the default axes rise and fall at 3 a second, and the raw value at once', () => {
    const { world, step } = makeWorld();
    world.input.press('d');
    expect(valuesOver(1, step)).toEqual([0.375]);
    expect(Input.GetAxisRaw('Horizontal')).toBe(1);
    expect(valuesOver(3, step)).toEqual([0.75, 1, 1]);
    world.input.release('d');
    expect(valuesOver(4, step)).toEqual([0.625, 0.25, 0, 0]);
  });

  test('snap jumps to 0 on the opposite key, and stays there while both are held', () => {
    const { world, step } = makeWorld();
    world.input.press('right');
    step(3);
    world.input.release('right');
    world.input.press('left');
    expect(valuesOver(1, step)).toEqual([-0.375]);
    world.input.press('right');
    expect(valuesOver(2, step)).toEqual([0, 0]);
    expect(Input.GetAxisRaw('Horizontal')).toBe(0);
  });

  test('a custom axis has its own rates, dead zone and sign', () => {
    const { world, step } = makeWorld();
    const settings = { sensitivity: 2, gravity: 4, dead: 0.3, invert: true };
    world.input.defineAxis('Roll', { positive: ['e'], negative: [KeyCode.Q], ...settings });
    world.input.press('e');
    expect(valuesOver(4, step, 'Roll')).toEqual([0, -0.5, -0.75, -1]);
    world.input.releaseAll();
    world.input.press('q');
    expect(valuesOver(1, step, 'Roll')).toEqual([-0.75]);
    expect(Input.GetButtonDown('Roll')).toBe(true);
    world.input.releaseAll();
    expect(valuesOver(1, step, 'Roll')).toEqual([0]);
  });

  test('at time scale 0 only the raw value moves', () => {
    const { world, step } = makeWorld();
    Time.timeScale = 0;
    world.input.press('w');
    step(2);
    expect([Input.GetAxis('Vertical'), Input.GetAxisRaw('Vertical')]).toEqual([0, 1]);
  });

  test('a stick is not smoothed, and the larger of stick and keys wins', () => {
    const { world, step } = makeWorld();
    world.input.setAxis('Horizontal', -0.5);
    world.input.press('d');
    expect(valuesOver(2, step)).toEqual([-0.5, 0.75]);
  });

  test('ResetInputAxes clears this frame, and smoothing starts again', () => {
    const { world, step } = makeWorld();
    world.input.press('d');
    step(3);
    Input.ResetInputAxes();
    expect([Input.GetAxis('Horizontal'), Input.GetKey('d'), Input.anyKey]).toEqual([0, false, false]);
    expect(valuesOver(1, step)).toEqual([0.375]);
    expect(keyState('d')).toEqual([false, true, false]);
  });
});

describe('mouse, text and screen', () => {
  test('movement, wheel and text add up within a frame and last for one', () => {
    const { world, step } = makeWorld();
    world.input.moveMouse(100, 100);
    world.input.moveMouse(110, 90);
    world.input.moveMouseBy(10, 0);
    world.input.scroll(0, 1);
    world.input.scroll(0, 1);
    world.input.type('h');
    world.input.type('i');
    world.input.press('mouse 0');
    step();
    expect(Input.mousePosition).toEqual(new Vector3(120, 90, 0));
    expect(['Mouse X', 'Mouse Y', 'Mouse ScrollWheel'].map(Input.GetAxis)).toEqual([2, -1, 0.2]);
    expect([Input.mouseScrollDelta, Input.inputString]).toEqual([new Vector2(0, 2), 'hi']);
    expect([Input.GetMouseButtonDown(0), Input.GetButtonDown('Fire1'), Input.GetMouseButton(1)]).toEqual([
      true,
      true,
      false,
    ]);
    step();
    expect([Input.GetAxis('Mouse X'), Input.mouseScrollDelta, Input.inputString]).toEqual([0, Vector2.zero, '']);
  });

  test('a locked cursor reports movement and stays in place', () => {
    const { world, step } = makeWorld();
    Cursor.lockState = CursorLockMode.Locked;
    world.input.moveMouseBy(30, 0);
    step();
    expect([Input.mousePosition.x, Input.mousePositionDelta.x]).toEqual([0, 30]);
  });

  test('the screen starts as the options say, and is resized with the next frame', () => {
    const { step } = makeWorld({ screen: { width: 640, height: 480 } });
    Screen.SetResolution(800, 600, true);
    expect(Screen.width).toBe(640);
    step();
    expect([Screen.width, Screen.safeArea.height, Screen.fullScreen]).toEqual([800, 600, true]);
    expect(() => makeWorld({ screen: { width: 0, height: 1 } })).toThrow('"screen" must be');
  });
});
