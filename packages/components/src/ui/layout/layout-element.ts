import { defineBuiltIn } from '#facade';
import { UIBehaviour } from '../ui-behaviour.js';

/** The properties that a subclass may override, as in Unity. */
export interface LayoutElement {
  /** Whether the group leaves the object alone. */
  get ignoreLayout(): boolean;
  set ignoreLayout(value: boolean);
  /** The least width. */
  get minWidth(): number;
  set minWidth(value: number);
  /** The least height. */
  get minHeight(): number;
  set minHeight(value: number);
  /** The width, where there is room. */
  get preferredWidth(): number;
  set preferredWidth(value: number);
  /** The height, where there is room. */
  get preferredHeight(): number;
  set preferredHeight(value: number);
  /** Its share of the width that is left over. */
  get flexibleWidth(): number;
  set flexibleWidth(value: number);
  /** Its share of the height that is left over. */
  get flexibleHeight(): number;
  set flexibleHeight(value: number);
}

/** Tells a layout group how large its object wants to be. A negative value has no effect. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: defineBuiltIn makes the accessors
export class LayoutElement extends UIBehaviour {
  static {
    defineBuiltIn(LayoutElement, 'LayoutElement', {
      ignoreLayout: false,
      minWidth: -1,
      minHeight: -1,
      preferredWidth: -1,
      preferredHeight: -1,
      flexibleWidth: -1,
      flexibleHeight: -1,
    });
  }
}
