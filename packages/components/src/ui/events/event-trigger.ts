import { arrayIn, type List } from '#dotnet';
import { engineOf, MonoBehaviour } from '#facade';
import { builtIn } from '#schema';
import { UnityEvent } from '#services';
import { checkedList, itemListOf } from '../item-list.js';
import type { BaseEventData } from './event-data.js';
import type * as handlers from './handlers.js';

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

const neverSent = [EventTriggerType.Move, EventTriggerType.InitializePotentialDrag];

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

  static {
    for (const [name, type] of Object.entries(EventTriggerType)) {
      if (typeof type !== 'number' || neverSent.includes(type)) continue;
      const raise = function (this: EventTrigger, eventData: BaseEventData) {
        for (const { eventID, callback } of [...this.$triggers]) if (eventID === type) callback.Invoke(eventData);
      };
      Object.defineProperty(EventTrigger.prototype, `On${name}`, { value: raise, writable: true, configurable: true });
    }
  }
}

/** Each of these methods raises the entries for its event. The static block defines them. */
export interface EventTrigger
  extends handlers.IPointerEnterHandler,
    handlers.IPointerExitHandler,
    handlers.IPointerDownHandler,
    handlers.IPointerUpHandler,
    handlers.IPointerClickHandler,
    handlers.IDragHandler,
    handlers.IDropHandler,
    handlers.IScrollHandler,
    handlers.IUpdateSelectedHandler,
    handlers.ISelectHandler,
    handlers.IDeselectHandler,
    handlers.IBeginDragHandler,
    handlers.IEndDragHandler,
    handlers.ISubmitHandler,
    handlers.ICancelHandler {}

/** The types that Unity nests in the class. */
export declare namespace EventTrigger {
  /** What to call for one event. */
  type Entry = EventTriggerEntry;
}
