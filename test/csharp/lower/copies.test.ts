import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `struct Body { public Vector3 position; public int mass; } Body[] bodies; Body saved; Vector3 place; int n; Action callback;
  void Grow() { bodies[0].mass++; } static int Mass(Body b) => b.mass;
  void Keep(Body b) { saved = b; }
  int Late(Body b) { Grow(); return b.mass; } static Body Make() { Body b = default; b.mass = 1; return b; }`;

test('what is kept is cloned, and a store fills its target', () => {
  expect(translated('saved = bodies[0];', members)).toBe('this.saved = at(this.bodies, 0).clone();');
  expect(translated('bodies[0] = saved;', members)).toBe('at(this.bodies, 0).copy(this.saved);');
  expect(translated('bodies[0].position = place;', members)).toBe('at(this.bodies, 0).position.copy(this.place);');
  expect(translated('Keep(bodies[0]);', members)).toBe('this.Keep(at(this.bodies, 0).clone());');
});

test('a variable or a parameter that only reads borrows', () => {
  expect(translated('Body b = bodies[0]; n = b.mass; Grow();', members)).toBe(
    'const b = at(this.bodies, 0); this.n = b.mass; this.Grow();',
  );
  expect(translated('Body b = bodies[0]; Grow(); place = b.position * 2;', members)).toBe(
    'const b = at(this.bodies, 0); this.Grow(); this.place = b.position.mul(2);',
  );
  expect(translated('foreach (Body b in bodies) n = Mass(b);', members)).toBe(
    'for (const b of this.bodies) { this.n = Probe.Mass(b); }',
  );
  expect(translated('n = Mass(bodies[0]);', members)).toBe('this.n = Probe.Mass(at(this.bodies, 0));');
});

test('nothing borrows what may change meanwhile', () => {
  expect(translated('Body b = bodies[0]; Grow(); n = b.mass;', members)).toBe(
    'const b = at(this.bodies, 0).clone(); this.Grow(); this.n = b.mass;',
  );
  expect(translated('Body b = bodies[0]; callback(); n = b.mass;', members)).toBe(
    'const b = at(this.bodies, 0).clone(); this.callback(); this.n = b.mass;',
  );
  expect(translated('Body b = bodies[0]; Vector3 p = b.position; bodies[0] = saved; Debug.Log(p);', members)).toBe(
    'const b = at(this.bodies, 0).clone(); const p = b.position; at(this.bodies, 0).copy(this.saved); Debug.Log(formatValue(p));',
  );
  expect(translated('n = Late(bodies[0]);', members)).toBe('this.n = this.Late(at(this.bodies, 0).clone());');
});

test('a value that nothing else holds or changes is not cloned', () => {
  expect(translated('Body b = Make(); b.mass++;', members)).toBe('const b = Probe.Make(); b.mass++;');
  expect(translated('place = saved.position;', members)).toBe('this.place = this.saved.position;');
});
