import { engineOf, isAlive } from '#facade';
import { Mathf, type ReadonlyVector2, Vector2, type Vector2Like } from '#math';
import { bool, builtIn, choice, event, float, reference, struct, vector2 } from '#schema';
import { numberFor } from '../../arguments.js';
import { InputButton, type PointerEventData } from '../events/event-data.js';
import { depthOf } from '../layout/layout-group.js';
import { RectTransform, withPart } from '../rect-transform.js';
import { UIBehaviour } from '../ui-behaviour.js';
import { UiPass } from '../ui-pass.js';
import { ScrollRange } from './scroll-range.js';
import { Scrollbar } from './scrollbar.js';
import { pointerIn } from './track.js';

/** What happens at the content's ends. Unity's `ScrollRect.MovementType`. */
export enum ScrollMovementType {
  /** Nothing: it moves on. */
  Unrestricted = 0,
  /** It can be pulled further, and springs back. */
  Elastic = 1,
  /** It stops. */
  Clamped = 2,
}

/** When a scrollbar shows. Unity's `ScrollRect.ScrollbarVisibility`. */
export enum ScrollbarVisibility {
  /** Always. */
  Permanent = 0,
  /** While the content does not fit. */
  AutoHide = 1,
  /** The same, and the viewport fills what the bars leave free. Both must be children of the ScrollRect's object. */
  AutoHideAndExpandViewport = 2,
}

const axes = [0, 1];
/** In units a second. Slower content stops. */
const restingSpeed = 1;

/** Moves a RectTransform within a view, by drags, the wheel and scrollbars. It cuts nothing off: add a mask for that. */
export class ScrollRect extends builtIn(UIBehaviour, {
  name: 'ScrollRect',
  script: ['1aa08ab6e0800fa44ae55d278d1423e3', 1367256648],
  disallowMultiple: true,
  properties: {
    /** What it moves: a child of the view. */
    content: reference(() => RectTransform),
    /** The view. Without one, that is its own rectangle. */
    viewport: reference(() => RectTransform),
    /** Whether the content moves sideways. */
    horizontal: bool(true),
    /** Whether it moves up and down. */
    vertical: bool(true),
    /** What happens at its ends. */
    movementType: choice(ScrollMovementType, ScrollMovementType.Elastic),
    /** About how many seconds it takes to spring back. */
    elasticity: float(0.1),
    /** Whether it moves on after a drag. */
    inertia: bool(true),
    /** The share of its speed that is left after a second. */
    decelerationRate: float(0.135).within(0),
    /** How far it moves for each notch of the wheel. */
    scrollSensitivity: float(1),
    /** Its speed, in units a second of unscaled time. */
    velocity: vector2(),
    /** The bar for moving sideways. */
    horizontalScrollbar: reference(() => Scrollbar),
    /** The bar for moving up and down. */
    verticalScrollbar: reference(() => Scrollbar),
    /** When the first shows. */
    horizontalScrollbarVisibility: choice(ScrollbarVisibility),
    /** When the second shows. */
    verticalScrollbarVisibility: choice(ScrollbarVisibility),
    /** The gap between the first and an expanding viewport. */
    horizontalScrollbarSpacing: float(),
    /** The same for the second. */
    verticalScrollbarSpacing: float(),
    normalizedPosition: vector2().handWritten(),
    horizontalNormalizedPosition: float().handWritten(),
    verticalNormalizedPosition: float().handWritten(),
    /** Raised with `normalizedPosition`, late in each frame in which the content has moved. */
    onValueChanged: event(struct(new Vector2())),
  },
}) {
  /** What happens at the content's ends. */
  static readonly MovementType = ScrollMovementType;
  /** When a scrollbar shows. */
  static readonly ScrollbarVisibility = ScrollbarVisibility;

  /** @internal */
  static readonly requireComponent = [RectTransform];

  /** During a drag, the content's position less the pointer's. */
  private $grip: Vector2 | undefined;
  private $lastPosition: ReadonlyVector2 | undefined;
  #heardBars: (Scrollbar | null)[] = [];
  #isSettingBars = false;
  readonly #barListeners = axes.map((axis) => (value: number) => {
    if (!this.#isSettingBars) this.#scrollTo(axis, value);
  });

  /** Where the view is in the content, from (0, 0) at the lower left to (1, 1). It is 0 where the content fits. */
  get normalizedPosition(): ReadonlyVector2 {
    return new Vector2(this.horizontalNormalizedPosition, this.verticalNormalizedPosition);
  }
  set normalizedPosition({ x, y }: Vector2Like) {
    this.#scrollTo(0, x);
    this.#scrollTo(1, y);
  }

  /** Its x: 0 at the left. */
  get horizontalNormalizedPosition(): number {
    return this.#range(0)?.fraction ?? 0;
  }
  set horizontalNormalizedPosition(fraction: number) {
    this.#scrollTo(0, fraction);
  }

  /** Its y: 0 at the bottom. */
  get verticalNormalizedPosition(): number {
    return this.#range(1)?.fraction ?? 0;
  }
  set verticalNormalizedPosition(fraction: number) {
    this.#scrollTo(1, fraction);
  }

  /** Sets `velocity` to 0. */
  StopMovement(): void {
    this.velocity = Vector2.zero;
  }

  /** Starts to follow its scrollbars. */
  override OnEnable(): void {
    engineOf(this).service(UiPass).arrangers.add(this);
    this.#listenTo([this.horizontalScrollbar, this.verticalScrollbar]);
    this.$arrange();
  }

  /** Stops the content, and lets go of it. */
  override OnDisable(): void {
    engineOf(this).service(UiPass).arrangers.delete(this);
    this.#listenTo([]);
    this.$grip = undefined;
    this.StopMovement();
  }

  /** Takes hold of the content. */
  OnBeginDrag(eventData: PointerEventData): void {
    if (eventData.button !== InputButton.Left || !this.IsActive() || !isAlive(this.content)) return;
    const point = pointerIn(this.#view, eventData);
    this.$grip = point && this.content.anchoredPosition.sub(point);
    this.StopMovement();
  }

  /** Moves it with the pointer. */
  OnDrag(eventData: PointerEventData): void {
    if (eventData.button !== InputButton.Left || !this.$grip || !isAlive(this.content)) return;
    const wanted = pointerIn(this.#view, eventData)?.add(this.$grip).sub(this.content.anchoredPosition);
    if (!wanted) return;
    for (const [axis, range] of this.#freeAxes()) {
      const over = this.#overshoot(range, wanted.getItem(axis));
      // Elastic content follows at half the pace at first, and never leaves the view.
      const given = this.#isElastic ? over / (2 + Math.abs(over) / Math.max(range.viewLength, 1)) : 0;
      this.#move(axis, wanted.getItem(axis) - over + given);
    }
  }

  /** Lets go of it. */
  OnEndDrag(eventData: PointerEventData): void {
    if (eventData.button === InputButton.Left) this.$grip = undefined;
  }

  /** Moves it by the wheel, as far as its end. Content that moves only sideways takes the wheel's y too. */
  OnScroll({ scrollDelta: { x, y } }: PointerEventData): void {
    const notches = [this.vertical ? x : x || y, -y];
    for (const [axis, range] of this.IsActive() ? this.#freeAxes() : []) {
      const move = notches[axis] * this.scrollSensitivity;
      if (move !== 0) this.#move(axis, move - this.#overshoot(range, move));
    }
  }

  /** Lets the content coast or spring back, sets the scrollbars, and raises `onValueChanged`. */
  LateUpdate(): void {
    const { content } = this;
    if (!isAlive(content)) return;
    const seconds = engineOf(this).core.clock.unscaledDeltaTime;
    const before = this.$lastPosition ?? content.anchoredPosition;
    if (seconds > 0 && !this.$grip) for (const [axis, range] of this.#freeAxes()) this.#coast(axis, range, seconds);
    else if (seconds > 0 && this.inertia)
      this.velocity = Vector2.Lerp(this.velocity, content.anchoredPosition.sub(before).div(seconds), 0.5);
    const position = content.anchoredPosition;
    this.$lastPosition = position;
    for (const axis of axes) this.#setBar(axis);
    if (!position.equals(before)) this.onValueChanged.Invoke(this.normalizedPosition.clone());
  }

  $changed(property: string): void {
    if (property === 'content') this.$lastPosition = this.$grip = undefined;
    if (property.endsWith('Scrollbar') && this.isActiveAndEnabled)
      this.#listenTo([this.horizontalScrollbar, this.verticalScrollbar]);
  }

  /** After the group that sizes its object, and before those inside. */
  get $stage(): number {
    return depthOf(this);
  }

  /** Shares its rectangle between the viewport and the bars that it expands into. */
  $arrange(): void {
    const { viewport, transform } = this;
    const bars = axes.map((axis) => {
      const { bar, visibility } = this.#barAt(axis);
      const expands = visibility === ScrollbarVisibility.AutoHideAndExpandViewport;
      return expands && isAlive(bar) && bar.transform.parent === transform ? (bar.transform as RectTransform) : null;
    });
    if (!isAlive(viewport) || viewport.parent !== transform || !bars.some(Boolean)) return;
    for (const axis of axes) stretch(viewport, axis, 0);
    // The room that one bar takes may be why the other is needed.
    for (const axis of [1, 0, 1]) {
      const [bar, across] = [bars[axis], 1 - axis];
      if (bar && this.#range(axis)?.hidden)
        stretch(viewport, across, -bar.rect.size.getItem(across) - this.#barAt(axis).spacing);
    }
    for (const [axis, bar] of bars.entries()) if (bar) stretch(bar, axis, viewport.sizeDelta.getItem(axis));
  }

  get #view(): RectTransform {
    return isAlive(this.viewport) ? this.viewport : (this.transform as RectTransform);
  }

  get #isElastic(): boolean {
    return this.movementType === ScrollMovementType.Elastic;
  }

  #range(axis: number): ScrollRange | undefined {
    return isAlive(this.content) ? new ScrollRange(this.content, this.#view, axis) : undefined;
  }

  #freeAxes(): [axis: number, range: ScrollRange][] {
    return [this.horizontal, this.vertical].flatMap((isFree, axis) => {
      const range = isFree && this.#range(axis);
      return range ? [[axis, range]] : [];
    });
  }

  #overshoot(range: ScrollRange, move: number): number {
    return this.movementType === ScrollMovementType.Unrestricted ? 0 : range.overshootAfter(move);
  }

  #move(axis: number, distance: number): void {
    const content = this.content as RectTransform;
    if (distance !== 0) content.anchoredPosition = content.anchoredPosition.add(withPart(Vector2.zero, axis, distance));
  }

  #scrollTo(axis: number, fraction: number): void {
    const range = this.#range(axis);
    if (!Number.isFinite(numberFor(this, fraction)) || !range) return;
    this.#move(axis, range.passed - fraction * range.hidden);
    this.velocity = withPart(this.velocity, axis, 0);
  }

  #coast(axis: number, range: ScrollRange, seconds: number): void {
    const speed = { value: this.velocity.getItem(axis) };
    const over = this.#overshoot(range, 0);
    if (this.#isElastic && over !== 0)
      this.#move(axis, Mathf.SmoothDamp(0, -over, speed, this.elasticity, Infinity, seconds));
    else {
      speed.value *= this.inertia ? Mathf.Pow(this.decelerationRate, seconds) : 0;
      if (Math.abs(speed.value) < restingSpeed) speed.value = 0;
      const refused = this.#isElastic ? 0 : this.#overshoot(range, speed.value * seconds);
      this.#move(axis, speed.value * seconds - refused);
      if (refused !== 0) speed.value = 0;
    }
    this.velocity = withPart(this.velocity, axis, speed.value);
  }

  #barAt(axis: number): { bar: Scrollbar | null; visibility: ScrollbarVisibility; spacing: number } {
    const name = axis === 0 ? 'horizontalScrollbar' : 'verticalScrollbar';
    return { bar: this[name], visibility: this[`${name}Visibility`], spacing: this[`${name}Spacing`] };
  }

  #listenTo(bars: (Scrollbar | null)[]): void {
    for (const [axis, listener] of this.#barListeners.entries()) {
      this.#heardBars[axis]?.onValueChanged.RemoveListener(listener);
      bars[axis]?.onValueChanged.AddListener(listener);
    }
    this.#heardBars = bars;
  }

  #setBar(axis: number): void {
    const { bar, visibility } = this.#barAt(axis);
    const range = isAlive(bar) && this.#range(axis);
    if (!bar || !range) return;
    const { viewLength, hidden, fraction } = range;
    if (visibility !== ScrollbarVisibility.Permanent) bar.gameObject.SetActive(hidden > 0);
    bar.size = hidden > 0 ? viewLength / (viewLength + hidden) : 1;
    this.#isSettingBars = true;
    try {
      bar.value = fraction;
    } finally {
      this.#isSettingBars = false;
    }
  }
}

/** Makes a rectangle as long as its parent's, plus `extra`. */
function stretch(rect: RectTransform, axis: number, extra: number): void {
  rect.anchorMin = withPart(rect.anchorMin, axis, 0);
  rect.anchorMax = withPart(rect.anchorMax, axis, 1);
  rect.sizeDelta = withPart(rect.sizeDelta, axis, extra);
  rect.anchoredPosition = withPart(rect.anchoredPosition, axis, 0);
}

/** The types that Unity nests in the class. */
export declare namespace ScrollRect {
  /** What happens at the content's ends. */
  type MovementType = ScrollMovementType;
  /** When a scrollbar shows. */
  type ScrollbarVisibility = (typeof ScrollRect.ScrollbarVisibility)[keyof typeof ScrollRect.ScrollbarVisibility];
}
