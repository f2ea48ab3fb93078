import { builtIn, event } from '#schema';
import type { BaseEventData, PointerEventData } from '../events/event-data.js';
import { Selectable } from './selectable.js';

/** A control that is clicked. */
export class Button extends builtIn(Selectable, {
  name: 'Button',
  script: ['4e29b1a8efbd4b44bb3f3716e73f07ff', 1392445389],
  properties: {
    /** Raised by a click, or by the Submit button while it is selected. */
    onClick: event(),
  },
}) {
  /** Raises `onClick`, if it responds and the button is the left one. */
  OnPointerClick(eventData?: PointerEventData): void {
    if (this.$takes(eventData)) this.onClick.Invoke();
  }

  /** Raises `onClick`, if it responds. */
  OnSubmit(_eventData?: BaseEventData): void {
    this.OnPointerClick();
  }
}
