import { actions } from './actions.js';
import { instructions } from './instructions.js';
import { callbacks, Planned, pick } from './programs.js';

/** Runs a program on `playerloop` or on the naive model, and gives the trace of all that it could see, with bitecs too if given its `Answers`. */
export function run(program, api, Answers = undefined): string[] {
  const execution = new Execution(program, api);
  if (Answers) execution.bitecs = new Answers(execution, (text) => execution.note(text));
  try {
    execution.play();
  } finally {
    execution.end();
  }
  return execution.trace;
}

class Execution {
  trace = [];
  objects = [];
  scripts = [];
  /** The coroutines and the iterators that were begun, each with the script that began it. */
  handles = [];
  iterators = [];
  /** The callbacks that wait for each of three promises. The program fires them, so no test has to await. */
  listeners = [[], [], []];

  constructor(
    readonly program,
    readonly api,
  ) {
    const describe = ({ type, error }) => (error && !(error instanceof Planned) ? `${type} ${error}` : type);
    this.world = new api.World({ onLog: (entry) => this.note(describe(entry)) });
    Object.assign(api.Time, { fixedDeltaTime: 0.125, maximumDeltaTime: 0.5 });
    this.tapes = {};
    for (const [name, tape] of Object.entries(program.tapes))
      this.tapes[name] = tape.map((reaction) => ({ ...reaction }));
    this.classes = program.classes.map((description) => this.define(description));
    this.operations = this.listeners.map(() => new api.AsyncOperation());
  }

  play() {
    const { world, program } = this;
    for (const [index, system] of program.systems.entries()) this.addSystem(`system${index}`, system);
    this.registerScenes();
    this.perform(program.setup, null, true);
    for (const { before, deltaTime } of program.frames) {
      this.perform(
        before.filter(({ kind }) => kind !== 'throw'),
        null,
        true,
      );
      world.step(deltaTime);
      if (this.bitecs) this.note(`observed ${this.bitecs.observed().join('|')}, existing ${this.bitecs.existing()}`);
      this.noteObjects();
    }
  }

  addSystem(name, { phase, type, without }) {
    const Type = pick(this.classes, type);
    const excluded = without === null ? [] : [pick(this.classes, without)].filter((other) => other !== Type);
    const run = ({ entities, script, transform }) => {
      const write = (entity) => {
        transform.localPosition.x[entity] += 1;
        if (Type.hasColumns) script.count[entity] += 1;
      };
      const objects = Array.from(entities, (entity) => this.world.gameObjectOf(entity));
      for (const entity of entities) write(entity);
      this.react('System', null, `${name} ${objects.map((object) => object.name).sort()}`);
      // The list and the columns must still be good, whatever the reaction made and destroyed.
      for (const entity of entities) write(entity);
    };
    const query = { script: Type, transform: this.api.Transform };
    this.world.addSystem({ name, phase, query, without: excluded, run });
  }

  registerScenes() {
    const { SceneManager } = this.api;
    for (const [index, objects] of this.program.scenes.entries()) {
      SceneManager.register(`scene${index}`, () => {
        this.perform(objects, null);
        this.react('Builder', null);
      });
    }
    SceneManager.sceneLoaded.add((scene, mode) => this.react('SceneEvent', null, `loaded ${scene.name} ${mode}`));
    SceneManager.sceneUnloaded.add((scene) => this.react('SceneEvent', null, `unloaded ${scene.name}`));
  }

  end() {
    this.tapes = {};
    this.world.dispose();
  }

  note(text) {
    this.trace.push(`${this.api.Time.frameCount} @${this.api.Time.time} ${text}`);
  }

  noteObjects() {
    for (const object of this.objects.filter(this.api.isAlive)) {
      const { name, scene, transform, activeSelf, activeInHierarchy } = object;
      const scripts = object.GetComponents(this.api.MonoBehaviour).map((script) => this.describe(script));
      const children = Array.from(transform, (child) => child.name);
      const place = `in ${scene.name} at ${transform.position.x + 0}`;
      this.note(`${name} ${place} ${activeSelf} ${activeInHierarchy} [${scripts}] {${children}}`);
    }
  }

  describe({ label, enabled, count, link, data }) {
    const friends = data.friends.map((friend) => (this.api.isAlive(friend) ? friend.label : '-')).join('+');
    return `${label}:${enabled}:${count}:${this.api.isAlive(link) ? link.name : '-'}:${friends}`;
  }

  define({ executionOrder, hasColumns, has, startYields, messageYields }) {
    const execution = this;
    const { MonoBehaviour, i32, ref } = this.api;
    class PlainFields extends MonoBehaviour {
      count = 7;
      link = null;
    }
    class Script extends (hasColumns ? MonoBehaviour.with({ count: i32(7), link: ref() }) : PlainFields) {
      static executionOrder = executionOrder;
      static hasColumns = hasColumns;
      static serializedFields = hasColumns ? ['data'] : ['data', 'count', 'link'];
      label = `s${execution.scripts.push(this)}`;
      data = { friends: [] };
      RunA = (yields) => execution.routine(this, yields);
      RunB = this.RunA;
    }
    for (const name of [...callbacks.filter((name) => has[name]), 'Invoked']) {
      Script.prototype[name] = function () {
        if (name === 'Start' && startYields) return execution.routine(this, startYields);
        execution.react(name, this);
      };
    }
    if (has.Message) {
      Script.prototype.Message = function (value) {
        return messageYields ? execution.routine(this, messageYields) : execution.react('Message', this, value);
      };
    }
    return Script;
  }

  /** Notes that users' code runs, and plays the tape of that occasion. */
  react(occasion, self, detail = '') {
    const state = this.api.isAlive(self)
      ? `${self.enabled} ${self.gameObject.activeInHierarchy} ${self.count}`
      : 'gone';
    this.note(`${self?.label ?? 'world'}.${occasion} ${state} ${detail}`);
    if (this.bitecs) this.note(`matching ${this.bitecs.matches().join('|')}`);
    const tape = this.tapes[occasion];
    if (tape?.length > 0 && tape[0].skip-- === 0) this.perform(tape.shift().actions, self);
  }

  perform(list, self, outermost = false) {
    for (const action of list) {
      const script = this.resolve(action.target, self);
      if ('target' in action && !script) continue;
      this.note(`> ${action.kind} ${script?.label ?? ''}`);
      actions[action.kind].call(this, action, script, self);
      // Inside a callback, the change that led to it may be incomplete, and its observers still to come.
      if (this.bitecs && outermost) this.note(`observed ${this.bitecs.observed().join('|')}`);
    }
  }

  /** A live script, or undefined. */
  resolve(target, self) {
    const { isAlive, MonoBehaviour } = this.api;
    if (typeof target === 'number') return pick(this.scripts.filter(isAlive), target);
    if (!target || !isAlive(self)) return undefined;
    return target === 'self' ? self : self.gameObject.transform.parent?.gameObject.GetComponents(MonoBehaviour)[0];
  }

  routine(script, yields) {
    const label = `r${this.iterators.length}`;
    const iterator = this.#body(script, yields, label);
    this.iterators.push({ script, iterator });
    return iterator;
  }

  *#body(script, yields, label) {
    this.react('Coroutine', script, label);
    for (const step of yields) {
      const received = yield instructions[step.kind].call(this, step, script);
      this.react('Coroutine', script, `${label} after ${step.kind} ${received}`);
    }
  }

  start(script, ...args) {
    const handle = script.StartCoroutine(...args);
    this.note(handle ? 'started' : 'not started');
    if (handle) this.handles.push({ script, handle });
    return handle;
  }
}
