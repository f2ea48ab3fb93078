import { type Component, engineOf } from '#facade';
import { builtIn, choice, part } from '#schema';
import { TextAnchor } from '../graphics/text-style.js';
import { RectEdge, RectTransform } from '../rect-transform.js';
import { UIBehaviour } from '../ui-behaviour.js';
import { UiPass } from '../ui-pass.js';
import { LayoutElement } from './layout-element.js';
import { RectOffset } from './rect-offset.js';

/** How large something wants to be along one axis. */
export interface LayoutSizes {
  readonly min: number;
  readonly preferred: number;
  readonly flexible: number;
}

export function depthOf(component: Component): number {
  return engineOf(component).registry.ancestryOf(component.gameObject).length;
}

/** Places its object's active children, late in each frame. */
export abstract class LayoutGroup extends builtIn(UIBehaviour, {
  name: 'LayoutGroup',
  disallowMultiple: true,
  properties: {
    /** The space inside its edges. */
    padding: part(RectOffset),
    /** Where the children sit, if they do not fill it. */
    childAlignment: choice(TextAnchor),
  },
}) {
  /** @internal */
  static readonly requireComponent = [RectTransform];

  /** Starts to place the children. */
  override OnEnable(): void {
    engineOf(this).service(UiPass).arrangers.add(this);
  }

  /** Leaves them where they are. */
  override OnDisable(): void {
    engineOf(this).service(UiPass).arrangers.delete(this);
  }

  /** Outer groups go first, as they size the inner ones. */
  get $stage(): number {
    return depthOf(this);
  }

  abstract $arrange(): void;

  abstract $wish(axis: number): LayoutSizes;

  get $children(): RectTransform[] {
    return [...this.transform].filter(
      (child): child is RectTransform =>
        child instanceof RectTransform &&
        child.gameObject.activeSelf &&
        !child.GetComponent(LayoutElement)?.ignoreLayout,
    );
  }

  $padding(axis: number): number {
    return axis === 0 ? this.padding.horizontal : this.padding.vertical;
  }

  /** The length inside the padding. */
  $room(axis: number): number {
    return (this.transform as RectTransform).rect.size.getItem(axis) - this.$padding(axis);
  }

  /** `offset` counts from inside the padding at the left or the top. */
  $place(child: RectTransform, axis: number, offset: number, size: number): void {
    const [edge, padding] = axis === 0 ? [RectEdge.Left, this.padding.left] : [RectEdge.Top, this.padding.top];
    child.SetInsetAndSizeFromParentEdge(edge, padding + offset, size);
  }
}

/** What an object's LayoutElement asks for, or else its group or its text. */
export function layoutSizesOf(transform: RectTransform, axis: number): LayoutSizes {
  const [minName, preferredName, flexibleName] = (['min', 'preferred', 'flexible'] as const).map(
    (kind) => `${kind}${axis === 0 ? 'Width' : 'Height'}`,
  );
  const parts = transform.GetComponents(UIBehaviour).filter(({ enabled }) => enabled);
  const element = parts.find((part) => part instanceof LayoutElement);
  const ofGroup = parts.find((part) => part instanceof LayoutGroup)?.$wish(axis);
  const asked = (name: string, fallback = 0) => {
    const values = [element, ...parts].map((part) => part && Reflect.get(part, name));
    return (values.find((value) => value >= 0) as number | undefined) ?? fallback;
  };
  const min = asked(minName, ofGroup?.min);
  return {
    min,
    preferred: Math.max(min, asked(preferredName, ofGroup?.preferred)),
    flexible: asked(flexibleName, ofGroup?.flexible),
  };
}
