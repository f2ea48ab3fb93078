import { describeValue, enter, leave } from '#ecs-core';
import { extendsClass, typeNameOf } from '../base/class-of.js';
import { rememberStatics } from '../base/statics.js';
import { Asset } from './asset.js';
import { claimConstruction, construct, prepareConstruction, refuseInConstructor } from './construction.js';
import { currentEngine } from './current-engine.js';
import type { Engine } from './engine.js';
import { EngineObject, noEntity } from './engine-object.js';

/** Data that belongs to a world but to no GameObject. It can have Awake, OnEnable, OnDisable and OnDestroy. */
export abstract class ScriptableObject extends EngineObject {
  /** @internal */
  static readonly typeName: string = 'ScriptableObject';

  /** Not for calling: use `CreateInstance`. */
  constructor() {
    super(claimConstruction(new.target) ?? refuseNew(new.target), noEntity);
    this.$name = '';
  }

  /** Makes one in the current world, and sends it Awake and OnEnable. */
  static CreateInstance<T extends ScriptableObject>(type: new () => T): T {
    if (!extendsClass(type, ScriptableObject)) {
      throw new TypeError(
        `CreateInstance cannot make ${describeValue(type)}. Pass a class that extends ScriptableObject.`,
      );
    }
    return createAsset(currentEngine(), type, () => {});
  }
}

/** Makes a ScriptableObject, lets `fill` set its fields, and sends Awake and OnEnable. */
export function createAsset<T extends ScriptableObject>(
  engine: Engine,
  type: new () => T,
  fill: (asset: T) => void,
): T {
  refuseInConstructor('Making a ScriptableObject');
  const previous = enter(engine.core);
  try {
    prepareConstruction(type, engine, noEntity);
    const asset = construct(type);
    if (Object.hasOwn(asset, 'name')) {
      throw new TypeError(
        `${typeNameOf(type)} has a field "name", which hides the engine's. Rename it, or assign name in Awake.`,
      );
    }
    rememberStatics(type);
    fill(asset);
    if (!((asset as EngineObject) instanceof Asset)) engine.assets.add(asset);
    engine.caller.callByName(asset, 'Awake');
    engine.caller.callByName(asset, 'OnEnable');
    return asset;
  } finally {
    leave(previous);
  }
}

function refuseNew(type: object): never {
  const name = typeNameOf(type);
  throw new TypeError(`${name} cannot be made with new. Use ScriptableObject.CreateInstance(${name}).`);
}
