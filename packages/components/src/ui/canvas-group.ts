import { Behaviour, type Component } from '#facade';
import { bool, builtIn, float } from '#schema';

/** Fades, locks or unblocks all the UI on and below its object. */
export class CanvasGroup extends builtIn(Behaviour, {
  name: 'CanvasGroup',
  classId: 225,
  disallowMultiple: true,
  properties: {
    /** What the graphics' opacity is multiplied by. */
    alpha: float(1).within(0, 1),
    /** Whether the controls respond. */
    interactable: bool(true),
    /** Whether the pointer meets the graphics. */
    blocksRaycasts: bool(true),
    /** Whether groups further up count for nothing. */
    ignoreParentGroups: bool(),
  },
}) {}

/** The enabled groups that count for a component, nearest first. */
export function groupsOver(component: Component): CanvasGroup[] {
  const groups = component.GetComponentsInParent(CanvasGroup, true).filter(({ enabled }) => enabled);
  const last = groups.findIndex(({ ignoreParentGroups }) => ignoreParentGroups);
  return last < 0 ? groups : groups.slice(0, last + 1);
}
