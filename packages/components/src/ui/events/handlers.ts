/* Unity's interfaces for UI events. A script need not list one: having its method is enough. */
import { defineInterface, type Interface } from '#facade';
import type { BaseEventData, PointerEventData } from './event-data.js';

function handler<T>(method: keyof T & string): Interface<T> {
  return defineInterface<T>(`I${method.slice('On'.length)}Handler`, [method]);
}

/** A script with `OnPointerEnter`. */
export interface IPointerEnterHandler {
  /** The pointer has come over the object or one below it. */
  OnPointerEnter(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IPointerEnterHandler = /* @__PURE__ */ handler<IPointerEnterHandler>('OnPointerEnter');

/** A script with `OnPointerExit`. */
export interface IPointerExitHandler {
  /** The pointer has left it. */
  OnPointerExit(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IPointerExitHandler = /* @__PURE__ */ handler<IPointerExitHandler>('OnPointerExit');

/** A script with `OnPointerDown`. */
export interface IPointerDownHandler {
  /** A button went down over it. */
  OnPointerDown(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IPointerDownHandler = /* @__PURE__ */ handler<IPointerDownHandler>('OnPointerDown');

/** A script with `OnPointerUp`. */
export interface IPointerUpHandler {
  /** The button that went down on it went up, anywhere. */
  OnPointerUp(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IPointerUpHandler = /* @__PURE__ */ handler<IPointerUpHandler>('OnPointerUp');

/** A script with `OnPointerClick`. */
export interface IPointerClickHandler {
  /** A button went down and up over it. */
  OnPointerClick(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IPointerClickHandler = /* @__PURE__ */ handler<IPointerClickHandler>('OnPointerClick');

/** A script with `OnBeginDrag`. */
export interface IBeginDragHandler {
  /** The pointer has moved far enough with a button held. */
  OnBeginDrag(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IBeginDragHandler = /* @__PURE__ */ handler<IBeginDragHandler>('OnBeginDrag');

/** A script with `OnDrag`. */
export interface IDragHandler {
  /** The pointer has moved further in a drag. */
  OnDrag(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IDragHandler = /* @__PURE__ */ handler<IDragHandler>('OnDrag');

/** A script with `OnEndDrag`. */
export interface IEndDragHandler {
  /** The drag has ended. */
  OnEndDrag(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IEndDragHandler = /* @__PURE__ */ handler<IEndDragHandler>('OnEndDrag');

/** A script with `OnDrop`. */
export interface IDropHandler {
  /** A drag has ended over this object. */
  OnDrop(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IDropHandler = /* @__PURE__ */ handler<IDropHandler>('OnDrop');

/** A script with `OnScroll`. */
export interface IScrollHandler {
  /** The wheel has turned. */
  OnScroll(eventData: PointerEventData): void;
}
/** Finds such scripts. */
export const IScrollHandler = /* @__PURE__ */ handler<IScrollHandler>('OnScroll');

/** A script with `OnSelect`. */
export interface ISelectHandler {
  /** The object has become the selected one. */
  OnSelect(eventData: BaseEventData): void;
}
/** Finds such scripts. */
export const ISelectHandler = /* @__PURE__ */ handler<ISelectHandler>('OnSelect');

/** A script with `OnDeselect`. */
export interface IDeselectHandler {
  /** The object is no longer the selected one. */
  OnDeselect(eventData: BaseEventData): void;
}
/** Finds such scripts. */
export const IDeselectHandler = /* @__PURE__ */ handler<IDeselectHandler>('OnDeselect');

/** A script with `OnSubmit`. */
export interface ISubmitHandler {
  /** The Submit button (Return or Space) was pressed while it is selected. */
  OnSubmit(eventData: BaseEventData): void;
}
/** Finds such scripts. */
export const ISubmitHandler = /* @__PURE__ */ handler<ISubmitHandler>('OnSubmit');

/** A script with `OnCancel`. */
export interface ICancelHandler {
  /** The Cancel button (Escape) was pressed while it is selected. */
  OnCancel(eventData: BaseEventData): void;
}
/** Finds such scripts. */
export const ICancelHandler = /* @__PURE__ */ handler<ICancelHandler>('OnCancel');

/** A script with `OnUpdateSelected`. */
export interface IUpdateSelectedHandler {
  /** Called in each frame while it is selected. */
  OnUpdateSelected(eventData: BaseEventData): void;
}
/** Finds such scripts. */
export const IUpdateSelectedHandler = /* @__PURE__ */ handler<IUpdateSelectedHandler>('OnUpdateSelected');
