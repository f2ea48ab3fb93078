import { engineOf, isAlive } from '#facade';
import { Mathf } from '#math';
import { builtIn, choice, event, float, int, reference } from '#schema';
import { numberFor } from '../../arguments.js';
import type { PointerEventData } from '../events/event-data.js';
import { RectTransform } from '../rect-transform.js';
import { Selectable } from './selectable.js';
import { fractionAlong, spanAlong } from './track.js';

/** The way in which a scrollbar's value grows. Unity's `Scrollbar.Direction`. */
export enum ScrollbarDirection {
  /** To the right. */
  LeftToRight = 0,
  /** To the left. */
  RightToLeft = 1,
  /** Upwards. */
  BottomToTop = 2,
  /** Downwards. */
  TopToBottom = 3,
}

/** A control for a number from 0 to 1, with a handle of any length. */
export class Scrollbar extends builtIn(Selectable, {
  name: 'Scrollbar',
  script: ['2a4db7a114972834c8e4117be1d82ba3', -2061169968],
  properties: {
    /** The way in which the value grows. */
    direction: choice(ScrollbarDirection),
    /** The share of the bar that the handle covers. */
    size: float(0.2).within(0, 1),
    /** How many values it can have; any, if this is below 2. */
    numberOfSteps: int(),
    value: float().savedAs('m_Value').handWritten(),
    /** What is put at the value. */
    handleRect: reference(() => RectTransform),
    /** Raised when `value` changes. */
    onValueChanged: event(float()),
  },
  fields: { $value: 0 },
}) {
  /** The way in which the value grows. */
  static readonly Direction = ScrollbarDirection;

  declare $value: number;

  /** How far from its start the handle is held, as a share of the bar. */
  private $grip = 0;

  /** Its number. */
  get value(): number {
    const gaps = this.numberOfSteps - 1;
    return Math.fround(gaps > 0 ? Mathf.Round(this.$value * gaps) / gaps : this.$value);
  }
  set value(value: number) {
    const before = this.value;
    this.SetValueWithoutNotify(value);
    if (this.value !== before) this.onValueChanged.Invoke(this.value);
  }

  /** Sets `value` without raising `onValueChanged`. */
  SetValueWithoutNotify(value: number): void {
    engineOf(this);
    this.$value = Mathf.Clamp01(numberFor(this, value)) || 0;
    this.$changed();
  }

  /** Puts its handle in place. */
  override OnEnable(): void {
    this.$changed();
  }

  /** Takes hold of the handle. A press beside the handle moves it by a page, or by a step, towards the pointer. */
  override OnPointerDown(eventData: PointerEventData): void {
    super.OnPointerDown(eventData);
    const at = this.#fractionAt(eventData);
    if (at === undefined) return;
    const { size, value, numberOfSteps } = this;
    this.$grip = at - value * (1 - size);
    if (this.$grip >= 0 && this.$grip <= size) return;
    const page = numberOfSteps > 1 ? 1 / (numberOfSteps - 1) : size / (1 - size);
    this.value = value + Math.sign(this.$grip) * page;
    this.$grip = size / 2;
  }

  /** Moves the handle with the pointer. */
  OnDrag(eventData: PointerEventData): void {
    const at = this.#fractionAt(eventData);
    if (at !== undefined) this.value = (at - this.$grip) / (1 - this.size);
  }

  $changed(): void {
    const { handleRect, direction, size, value } = this;
    const start = value * (1 - size);
    if (this.isActiveAndEnabled && isAlive(handleRect)) spanAlong(handleRect, direction, start, start + size);
  }

  #fractionAt(eventData: PointerEventData): number | undefined {
    return this.$takes(eventData) && this.size < 1 ? fractionAlong(this, this.handleRect, eventData) : undefined;
  }
}

/** The types that Unity nests in the class. */
export declare namespace Scrollbar {
  /** The way in which the value grows. */
  type Direction = ScrollbarDirection;
}
