import { neverAnIterator } from '#coroutines';
import { PosePage } from '#ecs-core';
import { typeNameOf } from '../base/class-of.js';
import { type HideFlags, hideFlagsByObject } from '../base/editor-flags.js';
import type { Engine } from './engine.js';

const closedPage = /* @__PURE__ */ new PosePage();
const noAnswers: readonly undefined[] = [];

/** All that a destroyed handle keeps: enough to say what it was. */
export class DestroyRecord {
  /** Makes a Transform's accessors take their slow path, which throws, so the fast path needs no check of its own. */
  readonly posePage = closedPage;
  /** The same for GetComponent. */
  readonly $answers = noAnswers;

  constructor(
    readonly name: string,
    readonly frame: number,
    /** For the stand-in Transform of a destroyed component, that component's class. */
    readonly typeName?: string,
  ) {}
}

/** `$entity` of an object that is alive but is not in the hierarchy. */
export const noEntity = -1;

/** The base of everything that can be destroyed: Unity's `Object`. */
export abstract class EngineObject {
  /** Its world's engine, or a `DestroyRecord` once it is destroyed. */
  declare $home: Engine | DestroyRecord;
  /** Its object's entity. Destruction sets it to 0, so a stale handle cannot reach the row's next owner. */
  declare $entity: number;
  declare $id: number;
  /** A component has none. */
  declare $name: string;
  /** Makes the type nominal, so that `isAlive` narrows only what it should. */
  declare private readonly engineObjectBrand: true;

  /** @internal */
  constructor(engine: Engine, entity: number) {
    this.$home = engine;
    this.$entity = entity;
    this.$id = ++engine.lastInstanceId;
  }

  /** The object's name. A component shares its GameObject's, and an asset's is empty at first. */
  get name(): string {
    engineOf(this);
    return this.$name;
  }

  set name(name: string) {
    engineOf(this);
    this.$name = String(name);
  }

  /** Only `DontUnloadUnusedAsset` has an effect. A copy starts with no flags. */
  get hideFlags(): HideFlags {
    engineOf(this);
    return hideFlagsByObject.get(this) ?? 0;
  }
  set hideFlags(flags: HideFlags) {
    engineOf(this);
    hideFlagsByObject.set(this, flags);
  }

  /** A number that no other object of this world has had or will have. It stays readable after destruction. */
  GetInstanceID(): number {
    return this.$id;
  }

  /** Whether `other` is this same object. As in Unity, a destroyed object equals null. */
  Equals(other: unknown): boolean {
    return other === this || (other == null && this.$entity === 0);
  }

  /** "name (Type)", or "null" once destroyed, as in Unity. */
  ToString(): string {
    return this.$entity === 0 ? 'null' : `${this.name} (${typeNameOf(this.constructor)})`;
  }

  /** Says what the object is or was, as error messages do. */
  toString(): string {
    return this.$entity === 0
      ? `${this.$describe((this.$home as DestroyRecord).name)} (destroyed)`
      : this.$describe(this.name);
  }

  $describe(name: string): string {
    return `${typeNameOf(this.constructor)} "${name}"`;
  }

  /** @internal A script may have a method called `next`. */
  [neverAnIterator](): void {}

  /** @internal Keeps Node's console from printing the whole world. */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `[${this}]`;
  }
}

/** Thrown when an engine member of a destroyed object is used. */
export class MissingReferenceException extends Error {
  /** The class's name, which minifying cannot change. */
  override readonly name = 'MissingReferenceException';
}

/** What `isAlive` narrows to. No value is known to be this, so a false answer leaves the type as it was. */
export interface Alive<T> {
  /** Exists only for the type checker. */
  readonly [aliveBrand]?: T;
}
/** Exists only for the type checker. */
declare const aliveBrand: unique symbol;

/** Unity's `x != null`: false for null, undefined and destroyed objects. */
export function isAlive<T>(value: T): value is NonNullable<T> & Alive<NonNullable<T>> {
  return value != null && (value as unknown as EngineObject).$entity !== 0;
}

/** The engine of a live object. */
export function engineOf(object: EngineObject): Engine {
  return object.$entity === 0 ? refuseDestroyed(object) : (object.$home as Engine);
}

/** The entity of an object or a component, without a check: 0 once it is destroyed. */
export function entityOf(object: EngineObject): number {
  return object.$entity;
}

function refuseDestroyed(object: EngineObject): never {
  const { name, frame, typeName } = object.$home as DestroyRecord;
  const what = typeName ? `${typeName} on "${name}"` : object.$describe(name);
  throw new MissingReferenceException(`${what} was destroyed in frame ${frame}. Check isAlive(x) before using it.`);
}

/** Throws unless `object` is alive and in the world of `engine`. */
export function checkSameWorld(engine: Engine, object: EngineObject, use: string): void {
  if (engineOf(object) !== engine) {
    throw new Error(`${object} belongs to another world, and cannot be ${use}. Use an object of the same world.`);
  }
}
