import { checkCounters } from '../counters.js';

/** PlayCanvas needs the names. */
function defineScripts(Script) {
  const define = (name) =>
    class extends Script {
      static scriptName = name;
      damage = 1;
      counter = 0;
    };
  const names = ['armor', 'weapon', 'health', 'brain', 'legs', 'eyes', 'ears', 'voice', 'wings'];
  return Object.fromEntries(names.map((name) => [name, define(name)]));
}

/**
 * The cell of an engine whose scripts extend `Script`. `create(classes)` makes an object, and `find(object, class)`
 * gives its script, or something falsy.
 */
export function lookUps({ count, kind = 'warm' }, Script, create, find) {
  const { armor, weapon, health, brain, legs, eyes, ears, voice, wings } = defineScripts(Script);
  const classes = [armor, weapon, health, ...(kind === 'many' ? [brain, legs, eyes, ears, voice] : [])];
  const createAll = () => Array.from({ length: count }, () => create(classes));
  let objects = createAll();
  const check = (counter) =>
    checkCounters(
      objects.map((object) => find(object, health)),
      () => counter,
    );

  function pair() {
    for (let i = 0; i < objects.length; i++) find(objects[i], health).counter += find(objects[i], weapon).damage;
  }
  function nine() {
    for (let i = 0; i < objects.length; i++) {
      const object = objects[i];
      const body = find(object, armor).damage + find(object, weapon).damage + find(object, legs).damage;
      const head = find(object, brain).damage + find(object, eyes).damage + find(object, ears).damage;
      if (!find(object, wings)) find(object, health).counter += body + head + find(object, voice).damage;
    }
  }
  function prepare() {
    objects = createAll();
  }
  return {
    warm: { objects, frame: pair, check },
    many: { frame: nine, check: (frames) => check(7 * frames) },
    cold: { prepare, frame: pair, check: () => check(1) },
  }[kind];
}
