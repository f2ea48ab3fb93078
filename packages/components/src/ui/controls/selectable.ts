import { isAlive } from '#facade';
import { Color, type ReadonlyColor } from '#math';
import { bool, builtIn, choice, reference, struct } from '#schema';
import { inWorldOf } from '../../own-world.js';
import { groupsOver } from '../canvas-group.js';
import { type BaseEventData, InputButton, type PointerEventData } from '../events/event-data.js';
import { EventSystem } from '../events/event-system.js';
import { Graphic } from '../graphics/graphic.js';
import { Image } from '../graphics/image.js';
import { RectTransform } from '../rect-transform.js';
import { UIBehaviour } from '../ui-behaviour.js';
import { ColorBlock, type ReadonlyColorBlock } from './color-block.js';

/** How a control shows its state. Only `ColorTint` has an effect. Unity's `Selectable.Transition`. */
export enum SelectableTransition {
  /** Not at all. */
  None = 0,
  /** By its `colors`. */
  ColorTint = 1,
  /** Only kept. */
  SpriteSwap = 2,
  /** Only kept. */
  Animation = 3,
}

/** The base of the UI's controls. */
export class Selectable extends builtIn(UIBehaviour, {
  name: 'Selectable',
  disallowMultiple: true,
  properties: {
    /** Whether it responds. */
    interactable: bool(true),
    /** How it shows that. */
    transition: choice(SelectableTransition, SelectableTransition.ColorTint),
    /** The graphic that shows its state; at first, the object's own. */
    targetGraphic: reference(() => Graphic),
    image: reference(() => Image).handWritten(),
    /** The colours for that. To change one, assign a changed `clone()`. */
    colors: struct<ReadonlyColorBlock>(ColorBlock.defaultColorBlock),
  },
}) {
  /** How a control shows its state. */
  static readonly Transition = SelectableTransition;

  /** @internal */
  static readonly requireComponent = [RectTransform];

  private $isHovered = false;
  private $isPressed = false;
  private $isSelected = false;

  /** `targetGraphic`, if that is an Image. */
  get image(): Image | null {
    return this.targetGraphic instanceof Image ? this.targetGraphic : null;
  }
  set image(image: Image | null) {
    this.targetGraphic = image;
  }

  /** Whether it and every CanvasGroup over it are interactable. */
  IsInteractable(): boolean {
    return this.interactable && groupsOver(this).every(({ interactable }) => interactable);
  }

  /** Makes it the EventSystem's selected object. */
  Select(): void {
    inWorldOf(this, () => EventSystem.current)?.SetSelectedGameObject(this.gameObject);
  }

  /** Takes the object's graphic, if it has no `targetGraphic`. */
  override Awake(): void {
    this.targetGraphic ??= this.GetComponent(Graphic);
  }

  /** Forgets the pointer. */
  override OnDisable(): void {
    this.$isHovered = this.$isPressed = this.$isSelected = false;
  }

  /** Notes that the pointer is over it. */
  OnPointerEnter(_eventData: PointerEventData): void {
    this.$isHovered = true;
  }

  /** Notes that the pointer has left. */
  OnPointerExit(_eventData: PointerEventData): void {
    this.$isHovered = false;
  }

  /** Selects it, and notes that it is held down. */
  OnPointerDown(eventData: PointerEventData): void {
    if (!this.$takes(eventData)) return;
    this.$isPressed = true;
    this.Select();
  }

  /** Notes that it is let go. */
  OnPointerUp(_eventData: PointerEventData): void {
    this.$isPressed = false;
  }

  /** Notes that it is selected. */
  OnSelect(_eventData: BaseEventData): void {
    this.$isSelected = true;
  }

  /** Notes that it no longer is. */
  OnDeselect(_eventData: BaseEventData): void {
    this.$isSelected = false;
  }

  /** Whether it responds at all, and to this button. */
  $takes(eventData?: PointerEventData): boolean {
    return (eventData?.button ?? InputButton.Left) === InputButton.Left && this.IsActive() && this.IsInteractable();
  }

  /** Tints its graphics. Only whoever draws them needs that, and calls it. */
  $show(): void {
    const { targetGraphic, transition } = this;
    if (isAlive(targetGraphic))
      targetGraphic.$tint =
        this.enabled && transition === SelectableTransition.ColorTint ? this.#stateColor() : Color.white;
  }

  #stateColor(): ReadonlyColor {
    const { colors } = this;
    let color = this.$isHovered ? colors.highlightedColor : colors.normalColor;
    if (this.$isSelected) color = colors.selectedColor;
    if (this.$isPressed) color = colors.pressedColor;
    return (this.IsInteractable() ? color : colors.disabledColor).mul(colors.colorMultiplier);
  }
}

/** The types that Unity nests in the class. */
export declare namespace Selectable {
  /** How a control shows its state. */
  type Transition = SelectableTransition;
}
