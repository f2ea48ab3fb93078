import { arrayIn, type List } from '#dotnet';
import { engineOf, MonoBehaviour } from '#facade';
import { builtIn } from '#schema';
import { UnityEvent } from '#services';
import { checkedList, itemListOf } from '../item-list.js';
import type { BaseEventData, PointerEventData } from './event-data.js';

/** An event of the UI. */
export enum EventTriggerType {
  /** As `OnPointerEnter`. */
  PointerEnter = 0,
  /** As `OnPointerExit`. */
  PointerExit = 1,
  /** As `OnPointerDown`. */
  PointerDown = 2,
  /** As `OnPointerUp`. */
  PointerUp = 3,
  /** As `OnPointerClick`. */
  PointerClick = 4,
  /** As `OnDrag`. */
  Drag = 5,
  /** As `OnDrop`. */
  Drop = 6,
  /** As `OnScroll`. */
  Scroll = 7,
  /** As `OnUpdateSelected`. */
  UpdateSelected = 8,
  /** As `OnSelect`. */
  Select = 9,
  /** As `OnDeselect`. */
  Deselect = 10,
  /** Never sent. */
  Move = 11,
  /** Never sent. */
  InitializePotentialDrag = 12,
  /** As `OnBeginDrag`. */
  BeginDrag = 13,
  /** As `OnEndDrag`. */
  EndDrag = 14,
  /** As `OnSubmit`. */
  Submit = 15,
  /** As `OnCancel`. */
  Cancel = 16,
}

/** What to call for one event. Unity's `EventTrigger.Entry`. */
export class EventTriggerEntry {
  /** The event. */
  eventID = EventTriggerType.PointerClick;
  /** Raised with the event's data. */
  callback: UnityEvent<BaseEventData> = new UnityEvent();
}

/** Passes its object's UI events to listeners. As in Unity it takes them all, so none goes on to a parent. */
export class EventTrigger extends builtIn(MonoBehaviour, {
  name: 'EventTrigger',
  script: ['d0b148fe25e99eb48b9724523833bab1', -1862395651],
  fields: { $triggers: undefined },
}) {
  /** What to call for one event. */
  static readonly Entry = EventTriggerEntry;

  $triggers: List<EventTriggerEntry> = itemListOf();

  /** Its entries, themselves. */
  get triggers(): EventTriggerEntry[] {
    return arrayIn(this.triggerList);
  }
  set triggers(entries: Iterable<EventTriggerEntry>) {
    this.triggerList = itemListOf(entries);
  }

  /** The same entries as Unity has them. A list that is assigned is kept, and not copied. */
  get triggerList(): List<EventTriggerEntry> {
    engineOf(this);
    return this.$triggers;
  }
  set triggerList(list: List<EventTriggerEntry>) {
    this.$triggers = checkedList(this, list);
  }

  /** Raises the entries for this event. */
  OnPointerEnter(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.PointerEnter, eventData);
  }

  /** Raises the entries for this event. */
  OnPointerExit(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.PointerExit, eventData);
  }

  /** Raises the entries for this event. */
  OnPointerDown(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.PointerDown, eventData);
  }

  /** Raises the entries for this event. */
  OnPointerUp(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.PointerUp, eventData);
  }

  /** Raises the entries for this event. */
  OnPointerClick(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.PointerClick, eventData);
  }

  /** Raises the entries for this event. */
  OnDrag(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.Drag, eventData);
  }

  /** Raises the entries for this event. */
  OnDrop(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.Drop, eventData);
  }

  /** Raises the entries for this event. */
  OnScroll(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.Scroll, eventData);
  }

  /** Raises the entries for this event. */
  OnUpdateSelected(eventData: BaseEventData): void {
    this.#raise(EventTriggerType.UpdateSelected, eventData);
  }

  /** Raises the entries for this event. */
  OnSelect(eventData: BaseEventData): void {
    this.#raise(EventTriggerType.Select, eventData);
  }

  /** Raises the entries for this event. */
  OnDeselect(eventData: BaseEventData): void {
    this.#raise(EventTriggerType.Deselect, eventData);
  }

  /** Raises the entries for this event. */
  OnBeginDrag(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.BeginDrag, eventData);
  }

  /** Raises the entries for this event. */
  OnEndDrag(eventData: PointerEventData): void {
    this.#raise(EventTriggerType.EndDrag, eventData);
  }

  /** Raises the entries for this event. */
  OnSubmit(eventData: BaseEventData): void {
    this.#raise(EventTriggerType.Submit, eventData);
  }

  /** Raises the entries for this event. */
  OnCancel(eventData: BaseEventData): void {
    this.#raise(EventTriggerType.Cancel, eventData);
  }

  #raise(type: EventTriggerType, eventData: BaseEventData): void {
    for (const { eventID, callback } of [...this.$triggers]) if (eventID === type) callback.Invoke(eventData);
  }
}

/** The types that Unity nests in the class. */
export declare namespace EventTrigger {
  /** What to call for one event. */
  type Entry = EventTriggerEntry;
}
