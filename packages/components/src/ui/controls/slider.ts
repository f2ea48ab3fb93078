import { defineBuiltIn, engineOf, isAlive, referenceTo } from '#facade';
import { Mathf } from '#math';
import { UnityEvent } from '#services';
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
export class Slider extends Selectable {
  /** The way in which the value grows. */
  static readonly Direction = SliderDirection;

  /** Raised when `value` changes. */
  onValueChanged: UnityEvent<number> = new UnityEvent();
  /** The least value. */
  declare minValue: number;
  /** The greatest value. */
  declare maxValue: number;
  /** Whether the value is rounded. */
  declare wholeNumbers: boolean;
  /** The way in which it grows. */
  declare direction: SliderDirection;
  /** What is stretched from the start to the value. */
  declare fillRect: RectTransform | null;
  /** What is put at the value. */
  declare handleRect: RectTransform | null;
  /** @internal */
  declare $value: number;

  static {
    const rect = referenceTo(() => RectTransform);
    defineBuiltIn(
      Slider,
      'Slider',
      {
        minValue: 0,
        maxValue: 1,
        wholeNumbers: false,
        direction: SliderDirection.LeftToRight,
        fillRect: rect,
        handleRect: rect,
      },
      { $value: 0 },
    );
  }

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

  /** @internal */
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
