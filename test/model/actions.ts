import { callbacks, Planned, pick } from './programs.js';

/** Copies can double a program's size with each action, so they stop here. */
const mostScripts = 60;

/** Each gets the action, the live script that it is aimed at, and the script that is running. `this` is the execution. */
export const actions = {
  create({ parent, active, types }, _, self) {
    const object = new this.api.GameObject(`o${this.objects.length}`);
    this.objects.push(object);
    object.SetActive(active);
    object.transform.SetParent(this.resolve(parent, self)?.gameObject.transform ?? null);
    for (const type of types) if (this.api.isAlive(object)) object.AddComponent(pick(this.classes, type));
  },
  instantiate({ parent, inWorldSpace }, script, self) {
    if (this.scripts.length > mostScripts) return;
    const under = this.resolve(parent, self)?.gameObject.transform ?? null;
    const copy = this.api.Instantiate(script, under, inWorldSpace);
    this.note(`copied to ${copy.label}`);
    if (this.api.isAlive(copy)) this.objects.push(copy.gameObject);
  },
  add({ type }, script) {
    script.gameObject.AddComponent(pick(this.classes, type));
  },
  enable({ on }, script) {
    script.enabled = on;
  },
  reenable(_, script) {
    for (const on of [false, true]) if (this.api.isAlive(script)) script.enabled = on;
  },
  activate: ({ on }, script) => script.gameObject.SetActive(on),
  reactivate(_, { gameObject }) {
    for (const on of [false, true]) if (this.api.isAlive(gameObject)) gameObject.SetActive(on);
  },
  reparent({ parent, inWorldSpace }, script, self) {
    script.gameObject.transform.SetParent(this.resolve(parent, self)?.gameObject.transform ?? null, inWorldSpace);
  },
  move({ x }, script) {
    script.gameObject.transform.position = new this.api.Vector3(x, 0, 0);
  },
  mark({ on }, script) {
    this.bitecs?.mark(script.gameObject, on);
  },
  /** `count` and `link` are columns in some classes, and plain fields in the others. */
  assign({ count, other }, script, self) {
    const friend = this.resolve(other, self) ?? null;
    Object.assign(script, { count, link: friend?.gameObject ?? null });
    script.data.friends.push(friend);
  },
  /** Each of these searches has an index or a cache behind it. */
  search({ type, name }, script) {
    const { FindObjectsByType, GameObject } = this.api;
    const Type = pick(this.classes, type);
    const labels = (scripts) => scripts.map(({ label }) => label);
    const { gameObject } = script;
    this.note(`all ${labels(FindObjectsByType(Type)).sort()}, named ${GameObject.Find(`o${name}`) !== null}`);
    this.note(`own ${gameObject.GetComponent(Type)?.label}, below ${labels(gameObject.GetComponentsInChildren(Type))}`);
  },
  send({ method, value, required }, { gameObject }) {
    gameObject[method]('Message', value, required ? 'RequireReceiver' : 'DontRequireReceiver');
  },
  load({ index, additive }) {
    this.api.SceneManager.LoadScene(index % this.program.scenes.length, additive ? 'Additive' : 'Single');
  },
  unload({ index }) {
    const { SceneManager } = this.api;
    SceneManager.UnloadSceneAsync(SceneManager.GetSceneAt(index % SceneManager.sceneCount));
  },
  keep(_, { gameObject }) {
    this.api.DontDestroyOnLoad(gameObject);
  },
  /** Makes the columns grow, perhaps under a system. */
  grow() {
    const entities = Array.from({ length: 1100 }, () => this.world.createEntity());
    for (const entity of entities) this.world.destroyEntity(entity);
  },
  destroy({ whole, seconds }, script) {
    this.api.Destroy(whole ? script.gameObject : script, seconds);
  },
  destroyImmediate({ whole }, script) {
    this.api.DestroyImmediate(whole ? script.gameObject : script);
  },
  invoke({ seconds, rate }, script) {
    if (rate === 0) script.Invoke('Invoked', seconds);
    else script.InvokeRepeating('Invoked', seconds, rate);
  },
  cancelInvoke: (_, script) => script.CancelInvoke(),
  start({ yields, name }, script) {
    if (name) this.start(script, name, yields);
    else this.start(script, this.routine(script, yields));
  },
  restart({ index }, script) {
    if (this.iterators.length > 0) this.start(script, pick(this.iterators, index).iterator);
  },
  stopHandle({ index, byOwner }, other) {
    const { script, handle } = pick(this.handles, index) ?? {};
    if (handle) (byOwner && this.api.isAlive(script) ? script : other).StopCoroutine(handle);
  },
  stopIterator({ index }) {
    const { script, iterator } = pick(this.iterators, index) ?? {};
    if (this.api.isAlive(script)) script.StopCoroutine(iterator);
  },
  stopName: ({ name }, script) => script.StopCoroutine(name),
  stopAll: (_, script) => script.StopAllCoroutines(),
  complete({ index }) {
    pick(this.operations, index).complete();
  },
  settle({ index, fulfil }) {
    for (const listener of pick(this.listeners, index).splice(0)) {
      if (fulfil) listener.fulfil(index);
      else listener.reject(new Planned());
    }
  },
  timeScale({ scale }) {
    this.api.Time.timeScale = scale;
  },
  /** Leaves enough holes and cancelled entries to make the runtime compact its lists, perhaps in mid-pass. */
  flood({ type }) {
    const { executionOrder } = pick(this.classes, type);
    class Silent extends this.api.MonoBehaviour {
      static executionOrder = executionOrder;
    }
    for (const name of callbacks) Silent.prototype[name] = () => {};
    const script = new this.api.GameObject('flood').AddComponent(Silent);
    for (let i = 0; i < 2200; i++) script.enabled = !script.enabled;
    for (let i = 0; i < 100; i++) script.StartCoroutine([null].values());
    this.api.DestroyImmediate(script.gameObject);
  },
  throw() {
    throw new Planned();
  },
};
