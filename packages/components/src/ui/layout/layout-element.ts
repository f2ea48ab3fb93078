import { bool, builtIn, float } from '#schema';
import { UIBehaviour } from '../ui-behaviour.js';

/** Tells a layout group how large its object wants to be. A negative value has no effect. */
export class LayoutElement extends builtIn(UIBehaviour, {
  name: 'LayoutElement',
  script: ['306cc8c2b49d7114eaa3623786fc2126', 1679637790],
  properties: {
    /** Whether the group leaves the object alone. */
    ignoreLayout: bool().virtual(),
    /** The least width. */
    minWidth: float(-1).virtual(),
    /** The least height. */
    minHeight: float(-1).virtual(),
    /** The width, where there is room. */
    preferredWidth: float(-1).virtual(),
    /** The height, where there is room. */
    preferredHeight: float(-1).virtual(),
    /** Its share of the width that is left over. */
    flexibleWidth: float(-1).virtual(),
    /** Its share of the height that is left over. */
    flexibleHeight: float(-1).virtual(),
  },
}) {}
