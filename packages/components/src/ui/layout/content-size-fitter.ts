import { engineOf } from '#facade';
import { builtIn, choice } from '#schema';
import { RectTransform } from '../rect-transform.js';
import { UIBehaviour } from '../ui-behaviour.js';
import { UiPass } from '../ui-pass.js';
import { depthOf, layoutSizesOf } from './layout-group.js';

/** The size that a ContentSizeFitter gives. */
export enum FitMode {
  /** It leaves the size alone. */
  Unconstrained = 0,
  /** The least that fits. */
  MinSize = 1,
  /** What the content asks for. */
  PreferredSize = 2,
}

/** Sizes its object to its text or its layout group, late in each frame. */
export class ContentSizeFitter extends builtIn(UIBehaviour, {
  name: 'ContentSizeFitter',
  script: ['3245ec927659c4140ac4f8d17403cc18', 1741964061],
  properties: {
    /** The width that it gives. */
    horizontalFit: choice(FitMode),
    /** The height that it gives. */
    verticalFit: choice(FitMode),
  },
}) {
  /** The size that it gives. */
  static readonly FitMode = FitMode;

  /** @internal */
  static readonly requireComponent = [RectTransform];

  /** Starts to size the object. */
  override OnEnable(): void {
    engineOf(this).service(UiPass).arrangers.add(this);
  }

  /** Leaves it as it is. */
  override OnDisable(): void {
    engineOf(this).service(UiPass).arrangers.delete(this);
  }

  /** Before every group, and inner ones first. */
  get $stage(): number {
    return -depthOf(this);
  }

  $arrange(): void {
    const transform = this.transform as RectTransform;
    for (const [axis, mode] of [this.horizontalFit, this.verticalFit].entries()) {
      if (mode === FitMode.Unconstrained) continue;
      transform.SetSizeWithCurrentAnchors(
        axis,
        layoutSizesOf(transform, axis)[mode === FitMode.MinSize ? 'min' : 'preferred'],
      );
    }
  }
}

/** The types that Unity nests in the class. */
export declare namespace ContentSizeFitter {
  /** The size that it gives. */
  type FitMode = (typeof ContentSizeFitter.FitMode)[keyof typeof ContentSizeFitter.FitMode];
}
