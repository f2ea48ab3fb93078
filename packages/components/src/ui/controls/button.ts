import { defineBuiltIn } from '#facade';
import { UnityEvent } from '#services';
import type { BaseEventData, PointerEventData } from '../events/event-data.js';
import { Selectable } from './selectable.js';

/** A control that is clicked. */
export class Button extends Selectable {
  /** Raised by a click, or by the Submit button while it is selected. */
  onClick: UnityEvent = new UnityEvent();

  static {
    defineBuiltIn(Button, 'Button');
  }

  /** Raises `onClick`, if it responds and the button is the left one. */
  OnPointerClick(eventData?: PointerEventData): void {
    if (this.$takes(eventData)) this.onClick.Invoke();
  }

  /** Raises `onClick`, if it responds. */
  OnSubmit(_eventData?: BaseEventData): void {
    this.OnPointerClick();
  }
}
