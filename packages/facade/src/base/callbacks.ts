import { typeNameOf } from './class-of.js';

/** A user's method, as the engine calls it. */
export type Method = (this: object, value?: unknown) => unknown;

/** The callbacks that the engine caches for each class. */
export const callbackNames = [
  'Awake',
  'OnEnable',
  'Main',
  'Start',
  'FixedUpdate',
  'Update',
  'LateUpdate',
  'OnDisable',
  'OnDestroy',
  'OnApplicationQuit',
  'OnBeforeTransformParentChanged',
  'OnTransformParentChanged',
  'OnTransformChildrenChanged',
  'OnRenderObject',
  'OnDrawGizmos',
  'OnGUI',
  'OnBecameVisible',
  'OnBecameInvisible',
  'OnTriggerEnter',
  'OnTriggerStay',
  'OnTriggerExit',
  'OnCollisionEnter',
  'OnCollisionStay',
  'OnCollisionExit',
  'OnTriggerEnter2D',
  'OnTriggerStay2D',
  'OnTriggerExit2D',
  'OnCollisionEnter2D',
  'OnCollisionStay2D',
  'OnCollisionExit2D',
  'OnControllerColliderHit',
  'OnMouseEnter',
  'OnMouseOver',
  'OnMouseExit',
  'OnMouseDown',
  'OnMouseDrag',
  'OnMouseUp',
  'OnMouseUpAsButton',
] as const;

export type CallbackName = (typeof callbackNames)[number];

const neverCoroutines = /^(Awake|OnEnable|OnDisable|OnDestroy|(Fixed|Late)?Update)$/;

/** A class's method for one message. */
export class Callback {
  constructor(
    readonly type: object,
    readonly name: string,
    readonly method: Method,
  ) {}

  /** "Rocket.Update", for errors and the profiler. */
  get label(): string {
    return `${typeNameOf(this.type)}.${this.name}`;
  }

  /** Whether a routine that it returns is started as a coroutine. */
  get mayYield(): boolean {
    return !neverCoroutines.test(this.name);
  }
}

export type Callbacks = Record<CallbackName, Callback | undefined>;

/** Finds a class's callbacks. It takes an instance, because an arrow-function field shows only on one. */
export function findCallbacks(instance: object): Callbacks {
  const entries = callbackNames.map((name) => {
    const found: unknown = Reflect.get(instance, name);
    if (typeof found !== 'function') return [name, undefined];
    return [
      name,
      new Callback(instance.constructor, name, Object.hasOwn(instance, name) ? callField(name) : (found as Method)),
    ];
  });
  return Object.fromEntries(entries);
}

/** Each instance has an arrow function of its own, so it cannot be cached. */
function callField(name: string): Method {
  return function (value) {
    return (this as Record<string, Method | undefined>)[name]?.(value);
  };
}
