import {
  Behaviour,
  Component,
  Destroy,
  DestroyImmediate,
  defineInterface,
  GameObject,
  isAlive,
  MonoBehaviour,
  Transform,
} from 'playerloop';
import { beforeEach, describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let world;
beforeEach(() => {
  world = createWorld();
});

abstract class Weapon extends MonoBehaviour {}
class Sword extends Weapon {}
class Bow extends Weapon {}
class Shield extends MonoBehaviour {}

const names = (found) => found.map(({ name }) => name);
const classesOn = (object) => object.GetComponents(MonoBehaviour).map(({ constructor: type }) => type);

function armed(name, parent?) {
  const object = new GameObject(name, Sword);
  if (parent) object.transform.SetParent(parent.transform);
  return object;
}

describe('on one object', () => {
  test('G2 GetComponent gives the first match, subclasses included, else null', () => {
    const object = new GameObject();
    const [bow, sword] = [Bow, Sword, Sword].map((type) => object.AddComponent(type));
    for (const asker of [object, object.transform, sword]) {
      expect(asker.GetComponent(Sword)).toBe(sword);
      for (const base of [Weapon, MonoBehaviour, Behaviour]) expect(asker.GetComponent(base)).toBe(bow);
      for (const base of [Transform, Component]) expect(asker.GetComponent(base)).toBe(object.transform);
      expect(asker.GetComponent(Shield)).toBeNull();
    }
  });

  test('G2 disabled scripts count, also on inactive objects', () => {
    const sword = armed('knight').GetComponent(Sword);
    sword.enabled = false;
    sword.gameObject.SetActive(false);
    expect(sword.gameObject.GetComponent(Weapon)).toBe(sword);
  });

  test('G2 a destroyed component is found until delivery, and then the next is', () => {
    const object = new GameObject('knight', Sword, Bow);
    const [sword, bow] = object.GetComponents(Weapon);
    Destroy(sword);
    expect(object.GetComponent(Weapon)).toBe(sword);
    world.run();
    expect(object.GetComponent(Weapon)).toBe(bow);
    expect(object.GetComponent(Sword)).toBeNull();
  });

  test("G2 a name finds a class, a base class or a typeName, and a subclass does not take its base's", () => {
    class Minified extends Shield {
      static typeName = 'Buckler';
    }
    const object = new GameObject('knight', Sword, Minified);
    expect(object.GetComponent('Weapon')).toBe(object.GetComponent(Sword));
    expect(object.GetComponent('Buckler')).toBe(object.GetComponent(Minified));
    expect(object.GetComponent('Bow')).toBeNull();
  });

  test('G2 TryGetComponent answers, and fills or clears its box', () => {
    const object = armed('knight');
    const box = { value: null };
    expect(object.transform.TryGetComponent(Weapon, box)).toBe(true);
    expect(box.value).toBe(object.GetComponent(Sword));
    expect([object.TryGetComponent(Bow, box), box.value]).toEqual([false, null]);
  });

  test('G2 GetComponents gives all in the order added, as a new array or in the one given', () => {
    const object = new GameObject('knight', Bow, Shield, Sword);
    expect(object.GetComponents(Component).map((part) => part.constructor)).toEqual([Transform, Bow, Shield, Sword]);
    object.GetComponents(Weapon).pop();
    const results = ['stale'];
    object.transform.GetComponents(Weapon, results);
    expect(results.map((part) => part.constructor)).toEqual([Bow, Sword]);
  });
});

describe('in the hierarchy', () => {
  /** root{a{a1,a2},b{b1}} */
  function family() {
    const root = armed('root');
    const [a, b] = [armed('a', root), armed('b', root)];
    return { root, a, b, b1: armed('b1', b), a1: armed('a1', a), a2: armed('a2', a) };
  }

  test('G3 GetComponentsInChildren goes to self, then depth first, and no further than the subtree', () => {
    const { root, a } = family();
    expect(names(root.GetComponentsInChildren(Weapon))).toEqual(['root', 'a', 'a1', 'a2', 'b', 'b1']);
    expect(names(a.transform.GetComponentsInChildren(Transform))).toEqual(['a', 'a1', 'a2']);
  });

  test('G3 GetComponentInChildren prefers self, then a deep early match to a shallow late one', () => {
    const { root, a2, b } = family();
    for (const object of [b, a2]) object.AddComponent(Shield).enabled = false;
    expect(names([root.GetComponentInChildren(Sword), root.GetComponentInChildren(Shield)])).toEqual(['root', 'a2']);
    expect(root.GetComponentInChildren(Bow)).toBeNull();
  });

  test('G3 inactive children are skipped with their subtrees, unless asked', () => {
    const { root, a, a1 } = family();
    a1.AddComponent(Shield);
    a.SetActive(false);
    for (const asker of [root, root.transform]) {
      expect(names(asker.GetComponentsInChildren(Sword))).toEqual(['root', 'b', 'b1']);
      expect(asker.GetComponentsInChildren(Sword, true)).toHaveLength(6);
      expect(asker.GetComponentInChildren(Shield)).toBeNull();
      expect(asker.GetComponentInChildren(Shield, true).name).toBe('a1');
    }
  });

  test('G3 G4 the object itself is searched even when inactive', () => {
    const object = armed('pooled');
    object.SetActive(false);
    expect(names([object.GetComponentInChildren(Sword), object.GetComponentInParent(Sword)])).toEqual([
      'pooled',
      'pooled',
    ]);
  });

  test('G3 G4 the list overloads replace what the list held', () => {
    const { a, a1 } = family();
    a1.SetActive(false);
    const list = ['stale'];
    a.transform.GetComponentsInChildren(Sword, list);
    expect(names(list)).toEqual(['a', 'a2']);
    a.transform.GetComponentsInChildren(Sword, true, list);
    expect(names(list)).toEqual(['a', 'a1', 'a2']);
    a.transform.GetComponentsInParent(Sword, false, list);
    expect(names(list)).toEqual(['a', 'root']);
  });

  test('G4 GetComponent(s)InParent goes to self, then upwards', () => {
    const { root, a2, b } = family();
    for (const object of [root, b]) object.AddComponent(Shield);
    expect(names(a2.GetComponentsInParent(Weapon))).toEqual(['a2', 'a', 'root']);
    expect(names([a2.GetComponentInParent(Sword), a2.GetComponentInParent(Shield)])).toEqual(['a2', 'root']);
    expect(a2.GetComponentInParent(Bow)).toBeNull();
  });

  test('G4 inactive ancestors are skipped unless asked', () => {
    const { a, a1 } = family();
    a.AddComponent(Shield);
    a.SetActive(false);
    for (const asker of [a1, a1.transform]) {
      expect(names(asker.GetComponentsInParent(Sword))).toEqual(['a1', 'root']);
      expect(names(asker.GetComponentsInParent(Sword, true))).toEqual(['a1', 'a', 'root']);
      expect(asker.GetComponentInParent(Shield)).toBeNull();
      expect(asker.GetComponentInParent(Shield, true).name).toBe('a');
    }
  });
});

describe('by interface', () => {
  const IDamageable = defineInterface('IDamageable');
  const IUsable = defineInterface('IUsable', ['Use', 'uses']);

  class Crate extends MonoBehaviour {
    static interfaces = [IDamageable];
  }

  test('a class implements what it or a base lists', () => {
    const ILate = defineInterface('ILate');
    class Barrel extends Crate {
      static interfaces = () => [ILate];
    }
    const object = new GameObject('props', Sword, Crate, Barrel);
    const [, crate, barrel] = object.GetComponents(MonoBehaviour);
    expect(object.GetComponent(IDamageable)).toBe(crate);
    expect(object.GetComponents(IDamageable)).toHaveLength(2);
    expect(object.GetComponent(ILate)).toBe(barrel);
    expect(object.GetComponent(defineInterface('IDamageable'))).toBeNull();
  });

  test('with members, whatever has all of them implements it', () => {
    class Lever extends MonoBehaviour {
      Use() {}
    }
    class Door extends Lever {
      uses = 0;
    }
    const door = new GameObject('door', Lever).AddComponent(Door);
    expect(door.GetComponent(IUsable)).toBe(door);
    const candidates = [door, { Use() {}, uses: 1 }, door.GetComponent(Lever), null, 3];
    expect(candidates.map((value) => value instanceof IUsable)).toEqual([true, true, false, false, false]);
  });

  test('every kind of look-up takes one', () => {
    const middle = armed('middle', new GameObject('top', Crate));
    armed('bottom', middle).AddComponent(Crate);
    expect(middle.TryGetComponent(IDamageable)).toBe(false);
    expect(names([middle.GetComponentInParent(IDamageable), ...middle.GetComponentsInParent(IDamageable)])).toEqual([
      'top',
      'top',
    ]);
    expect(middle.GetComponentInChildren(IDamageable).name).toBe('bottom');
    expect(names(middle.GetComponentsInChildren(IDamageable))).toEqual(['bottom']);
  });
});

describe('required and single components', () => {
  class Fighter extends MonoBehaviour {
    static requireComponent = [Sword];
    Awake() {
      this.foundInAwake = classesOn(this);
    }
  }
  class Knight extends Fighter {
    static requireComponent = [Shield, Transform];
  }

  test("G8 required components, a base class's too, are there before the dependant's Awake", () => {
    expect(new GameObject().AddComponent(Knight).foundInAwake).toEqual([Sword, Shield, Knight]);
  });

  test('G8 requirements of requirements are added, and wake first', () => {
    const woken = [];
    class Noted extends MonoBehaviour {
      Awake() {
        woken.push(this.constructor);
      }
    }
    class Horse extends Noted {}
    class Saddle extends Noted {
      static requireComponent = [Horse];
    }
    class Rider extends Noted {
      static requireComponent = [Saddle, Horse];
    }
    new GameObject('rider', Rider);
    expect(woken).toEqual([Horse, Saddle, Rider]);
  });

  test('G8 a component that is there already, or a subclass, meets the need', () => {
    class Claymore extends Sword {}
    expect(classesOn(new GameObject('a', Claymore, Fighter))).toEqual([Claymore, Fighter]);
  });

  test('G8 classes may require each other through a thunk', () => {
    class Left extends MonoBehaviour {
      static requireComponent = () => [Right];
    }
    class Right extends MonoBehaviour {
      static requireComponent = [() => Left];
    }
    expect(classesOn(new GameObject('pair', Left))).toEqual([Right, Left]);
  });

  test.each([Destroy, DestroyImmediate])('G8 a required component cannot be destroyed alone (%o)', (destroy) => {
    const object = new GameObject('knight', Knight);
    const sword = object.GetComponent(Sword);
    destroy(sword);
    world.run();
    world.expectLogs(/^error: .*Sword.*Knight/);
    expect(sword.enabled).toBe(true);
    destroy(object.GetComponent(Knight));
    destroy(sword);
    world.run();
    expect(classesOn(object)).toEqual([Shield]);
  });

  test('G8 one of two that meet the need can go, and the object takes all with it', () => {
    const object = new GameObject('knight', Sword, Sword, Fighter);
    const swords = object.GetComponents(Sword);
    for (const sword of swords) Destroy(sword);
    world.run();
    world.expectLogs(/^error: .*Sword.*Fighter/);
    expect(swords.map(isAlive)).toEqual([false, true]);
    DestroyImmediate(object);
    expect(isAlive(swords[1])).toBe(false);
  });

  class Brain extends MonoBehaviour {
    static disallowMultiple = true;
    static requireComponent = [Shield];
  }
  class BigBrain extends Brain {
    static requireComponent = [Bow];
  }
  class SmallBrain extends Brain {}

  test.each([
    [Brain, Brain],
    [Brain, BigBrain],
    [BigBrain, Brain],
    [SmallBrain, BigBrain],
  ])('G9 after %o, adding %o logs an error, gives null and adds nothing', (first, second) => {
    const object = new GameObject('head', first);
    const before = classesOn(object);
    expect(object.AddComponent(second)).toBeNull();
    world.expectLogs(new RegExp(`^error: ${second.name} .*"head".*${first.name}`));
    expect(classesOn(object)).toEqual(before);
  });

  test('G9 the place is free again once the first is gone, and a base class is not bound by its subclass', () => {
    class OnlySword extends Sword {
      static disallowMultiple = true;
    }
    const object = new GameObject('head', Brain, Sword, OnlySword, Sword);
    DestroyImmediate(object.GetComponent(Brain));
    object.AddComponent(SmallBrain);
    expect(classesOn(object)).toEqual([Shield, Sword, OnlySword, Sword, SmallBrain]);
  });

  test('G9 a second Transform is refused', () => {
    expect(new GameObject('a').AddComponent(Transform)).toBeNull();
    world.expectLogs(/^error: Transform .*"a"/);
  });
});
