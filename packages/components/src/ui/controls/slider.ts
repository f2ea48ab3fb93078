import { engineOf, isAlive } from '#facade';
import { Mathf } from '#math';
import { bool, builtIn, choice, event, float, reference } from '#schema';
import { numberFor } from '../../arguments.js';
import type { PointerEventData } from '../events/event-data.js';
import { Image, ImageType } from '../graphics/image.js';
import { RectTransform } from '../rect-transform.js';
import { Selectable } from './selectable.js';
import { fractionAlong, spanAlong } from './track.js';

/** The way in which a slider's value grows. Unity's `Slider.Direction`. */
export enum SliderDirection {
  /** To the right. */
  LeftToRight = 0,
  /** To the left. */
  RightToLeft = 1,
  /** Upwards. */
  BottomToTop = 2,
  /** Downwards. */
  TopToBottom = 3,
}

/** A control for a number within limits. */
export class Slider extends builtIn(Selectable, {
  name: 'Slider',
  script: ['67db9e8f0e2ae9c40bc1e2b64352a6b4', -113659843],
  properties: {
    /** The least value. */
    minValue: float(),
    /** The greatest value. */
    maxValue: float(1),
    /** Whether the value is rounded. */
    wholeNumbers: bool(),
    /** The way in which it grows. */
    direction: choice(SliderDirection),
    value: float().savedAs('m_Value').virtual().handWritten(),
    normalizedValue: float().handWritten(),
    /** What is stretched from the start to the value. */
    fillRect: reference(() => RectTransform),
    /** What is put at the value. */
    handleRect: reference(() => RectTransform),
    /** Raised when `value` changes. */
    onValueChanged: event(float()),
  },
  fields: { $value: 0 },
}) {
  /** The way in which the value grows. */
  static readonly Direction = SliderDirection;

  declare $value: number;

  /** Until Awake its limits may not have been set yet, so the value is stored without clamping. */
  private $hasWoken = false;

  /** Its number. */
  get value(): number {
    engineOf(this);
    return this.#fitted(this.$value);
  }
  set value(value: number) {
    const before = this.value;
    this.SetValueWithoutNotify(value);
    if (this.value !== before) this.onValueChanged.Invoke(this.value);
  }

  /** Its number as a fraction of its range. */
  get normalizedValue(): number {
    return Mathf.InverseLerp(this.minValue, this.maxValue, this.value);
  }
  set normalizedValue(fraction: number) {
    this.value = Mathf.Lerp(this.minValue, this.maxValue, fraction);
  }

  /** Sets `value` without raising `onValueChanged`. */
  SetValueWithoutNotify(value: number): void {
    numberFor(this, value);
    this.$value = this.$hasWoken ? this.#fitted(value) : value;
    if (this.$hasWoken) this.#placeParts();
  }

  /** Puts its parts in place. */
  override OnEnable(): void {
    this.$hasWoken = true;
    this.SetValueWithoutNotify(this.$value);
  }

  /** Moves it to the pointer. */
  override OnPointerDown(eventData: PointerEventData): void {
    super.OnPointerDown(eventData);
    this.OnDrag(eventData);
  }

  /** Moves it to the pointer. */
  OnDrag(eventData: PointerEventData): void {
    if (!this.$takes(eventData)) return;
    const fraction = fractionAlong(this, [this.handleRect, this.fillRect].find(isAlive), eventData);
    if (fraction !== undefined) this.normalizedValue = fraction;
  }

  $changed(): void {
    if (!this.$hasWoken) return;
    const before = this.$value;
    this.SetValueWithoutNotify(before);
    if (this.$value !== before) this.onValueChanged.Invoke(this.$value);
  }

  #fitted(value: number): number {
    const within = Mathf.Clamp(value, this.minValue, this.maxValue);
    return this.wholeNumbers ? Mathf.Round(within) : Math.fround(within);
  }

  #placeParts(): void {
    const { fillRect, handleRect, direction, normalizedValue } = this;
    if (isAlive(handleRect)) spanAlong(handleRect, direction, normalizedValue, normalizedValue);
    if (!isAlive(fillRect)) return;
    const image = fillRect.GetComponent(Image);
    if (image?.type === ImageType.Filled) image.fillAmount = normalizedValue;
    else spanAlong(fillRect, direction, 0, normalizedValue);
  }
}

/** The types that Unity nests in the class. */
export declare namespace Slider {
  /** The way in which the value grows. */
  type Direction = SliderDirection;
}
