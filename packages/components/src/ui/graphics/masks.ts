import { bool, builtIn } from '#schema';
import { RectTransform } from '../rect-transform.js';
import { UIBehaviour } from '../ui-behaviour.js';

/** Cuts off the graphics below its object at its rectangle. */
export class RectMask2D extends builtIn(UIBehaviour, {
  name: 'RectMask2D',
  script: ['3312d7739989d2b4e91e6319e9a96d76', -146154839],
}) {
  /** @internal */
  static readonly requireComponent = [RectTransform];
}

/** Cuts off the graphics below its object at its rectangle, whatever the shape of its own graphic. */
export class Mask extends builtIn(UIBehaviour, {
  name: 'Mask',
  script: ['31a19414c41e5ae4aae2af33fee712f6', -1200242548],
  properties: {
    /** Whether the object's own graphic is seen. */
    showMaskGraphic: bool(true),
  },
}) {
  /** @internal */
  static readonly requireComponent = [RectTransform];
}
