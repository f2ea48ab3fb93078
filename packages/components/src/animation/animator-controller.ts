import { Asset } from '#facade';
import { bool, builtIn, float, list, reference, string } from '#schema';
import { hashOfName } from '../name-hash.js';

/** What an animator's parameter holds. */
export enum AnimatorControllerParameterType {
  /** A number. */
  Float = 1,
  /** A whole number. */
  Int = 3,
  /** A flag. */
  Bool = 4,
  /** A flag that a transition would clear. */
  Trigger = 9,
}

/** One parameter of a controller. */
export interface AnimatorControllerParameter {
  /** Its name. */
  readonly name: string;
  /** `Animator.StringToHash` of that. */
  readonly nameHash: number;
  /** What it holds. */
  readonly type: AnimatorControllerParameterType;
  /** Its first value; 0 or 1 for a bool. */
  readonly defaultValue: number;
}

/** The name and length of an animation. It has no curves or events. */
export class AnimationClip extends builtIn(Asset, {
  name: 'AnimationClip',
  properties: {
    /** In seconds. */
    length: float(1).within(0).readOnlyInCSharp(),
    /** What a state that plays it gives as `loop`. */
    isLooping: bool().readOnlyInCSharp(),
    /** Its frames in a second. */
    frameRate: float(60).noEffect(),
  },
}) {}

/** An animator's parameters and first states. It has no transitions. */
export class RuntimeAnimatorController extends builtIn(Asset, {
  name: 'RuntimeAnimatorController',
  properties: {
    /** The name of each layer. */
    layerNames: list(string()).notInCSharp(),
    /** The state that each layer starts in. */
    defaultStates: list(string()).notInCSharp(),
    /** Its clips. A state is as long as the clip of its name, or else one second. */
    animationClips: list(reference(() => AnimationClip)).readOnlyInCSharp(),
  },
  fields: { $parameters: [] },
}) {
  declare $parameters: readonly AnimatorControllerParameter[];

  /** Declares a parameter. */
  addParameter(name: string, type: AnimatorControllerParameterType, defaultValue: number | boolean = 0): void {
    const parameter = Object.freeze({ name, nameHash: hashOfName(name), type, defaultValue: Number(defaultValue) });
    this.$parameters = [...this.$parameters.filter((other) => other.name !== name), parameter];
  }
}

/** The state that a layer of an animator is in. */
export class AnimatorStateInfo {
  /** The hash of its name. */
  readonly shortNameHash: number = 0;
  /** The hash of "layer.name". */
  readonly fullPathHash: number = 0;
  /** How many times its length has passed since it began. */
  readonly normalizedTime: number = 0;
  /** Its length in seconds. */
  readonly length: number = 0;
  /** Always 1. */
  readonly speed: number = 1;
  /** Whether its clip loops. */
  readonly loop: boolean = false;

  /** Whether it has this name, with or without the layer's. */
  IsName(name: string): boolean {
    return name !== '' && [this.shortNameHash, this.fullPathHash].includes(hashOfName(name));
  }

  /** Always false, as states have no tags. */
  IsTag(_tag: string): boolean {
    return false;
  }
}
