import { defineBuiltIn, engineOf, isAlive, referenceTo } from '#facade';
import { Input, KeyCode } from '#input';
import { UnityEvent } from '#services';
import type { BaseEventData, PointerEventData } from '../events/event-data.js';
import { Graphic } from '../graphics/graphic.js';
import type { Text } from '../graphics/text.js';
import type { TMP_Text } from '../graphics/text-mesh-pro.js';
import { labelProperty, showText } from './label.js';
import { Selectable } from './selectable.js';

/** What may be typed into a field. Unity's `InputField.ContentType`. */
export enum InputContentType {
  /** Anything. */
  Standard = 0,
  /** Anything. */
  Autocorrected = 1,
  /** A whole number. */
  IntegerNumber = 2,
  /** A number. */
  DecimalNumber = 3,
  /** Letters and digits. */
  Alphanumeric = 4,
  /** Anything. */
  Name = 5,
  /** Anything. */
  EmailAddress = 6,
  /** Anything, shown as stars. */
  Password = 7,
  /** Digits, shown as stars. */
  Pin = 8,
  /** Anything. */
  Custom = 9,
}

const allowedTexts: Readonly<Record<number, RegExp>> = {
  [InputContentType.IntegerNumber]: /^-?\d*$/,
  [InputContentType.DecimalNumber]: /^-?\d*\.?\d*$/,
  [InputContentType.Alphanumeric]: /^[a-z\d]*$/i,
  [InputContentType.Pin]: /^\d*$/,
};

/** What the two kinds of input field share. */
export abstract class InputFieldBase<Label extends Text | TMP_Text> extends Selectable {
  /** What may be typed. */
  static readonly ContentType = InputContentType;

  /** Raised when `text` changes. */
  onValueChanged: UnityEvent<string> = new UnityEvent();
  /** Raised when it loses the keyboard. */
  onEndEdit: UnityEvent<string> = new UnityEvent();
  /** Raised by Return. */
  onSubmit: UnityEvent<string> = new UnityEvent();
  /** What shows the text. */
  declare textComponent: Label | null;
  /** What shows while there is none. */
  declare placeholder: Graphic | null;
  /** The most characters that it holds; 0 for any number. */
  declare characterLimit: number;
  /** What may be typed. */
  declare contentType: InputContentType;
  /** Whether typing is ignored. */
  declare readOnly: boolean;
  /** @internal */
  declare $text: string;

  static {
    defineBuiltIn(
      InputFieldBase,
      'InputFieldBase',
      {
        textComponent: labelProperty,
        placeholder: referenceTo(() => Graphic),
        characterLimit: 0,
        contentType: InputContentType.Standard,
        readOnly: false,
      },
      { $text: '' },
    );
  }

  private $isFocused = false;

  /** What it holds. */
  get text(): string {
    engineOf(this);
    return this.$text;
  }
  set text(text: string) {
    const before = this.text;
    this.SetTextWithoutNotify(text);
    if (this.$text !== before) this.onValueChanged.Invoke(this.$text);
  }

  /** Whether it has the keyboard. */
  get isFocused(): boolean {
    return this.$isFocused;
  }

  /** Sets `text` without raising `onValueChanged`. */
  SetTextWithoutNotify(text: string): void {
    this.$text = String(text ?? '').slice(0, this.characterLimit > 0 ? this.characterLimit : undefined);
    this.$changed();
  }

  /** Selects it and gives it the keyboard. */
  ActivateInputField(): void {
    this.$isFocused = this.$takes();
    if (this.$isFocused) this.Select();
  }

  /** Takes the keyboard away, and raises `onEndEdit`. */
  DeactivateInputField(): void {
    if (!this.$isFocused) return;
    this.$isFocused = false;
    this.onEndEdit.Invoke(this.text);
  }

  /** Gives it the keyboard. */
  override OnSelect(eventData: BaseEventData): void {
    super.OnSelect(eventData);
    this.ActivateInputField();
  }

  /** Gives it the keyboard again. */
  OnPointerClick(eventData?: PointerEventData): void {
    if (this.$takes(eventData)) this.ActivateInputField();
  }

  /** Takes the keyboard away. */
  override OnDeselect(eventData: BaseEventData): void {
    super.OnDeselect(eventData);
    this.DeactivateInputField();
  }

  /** Takes this frame's typing. */
  OnUpdateSelected(eventData: BaseEventData): void {
    if (!this.$isFocused) return;
    eventData.Use();
    for (const character of this.readOnly ? '' : Input.inputString) {
      if (character === '\b') this.text = [...this.text].slice(0, -1).join('');
      else if (character >= ' ' && allowedTexts[this.contentType]?.test(this.text + character) !== false)
        this.text += character;
    }
    const submits = Input.GetKeyDown(KeyCode.Return) || Input.GetKeyDown(KeyCode.KeypadEnter);
    if (submits) this.onSubmit.Invoke(this.text);
    if (submits || Input.GetKeyDown(KeyCode.Escape)) this.DeactivateInputField();
  }

  /** @internal */
  $changed(): void {
    const isSecret = this.contentType === InputContentType.Password || this.contentType === InputContentType.Pin;
    showText(this.textComponent, isSecret ? '*'.repeat(this.$text.length) : this.$text);
    if (isAlive(this.placeholder)) this.placeholder.enabled = this.$text === '';
  }

  /** Shows its text. */
  override OnEnable(): void {
    this.$changed();
  }

  /** Takes the keyboard away. */
  override OnDisable(): void {
    super.OnDisable();
    this.DeactivateInputField();
  }
}

/** One line of text that takes `Input.inputString` while it is selected. Typing goes at its end: there is no caret. */
export class InputField extends InputFieldBase<Text> {
  static {
    defineBuiltIn(InputField, 'InputField');
  }
}

/** The types that Unity nests in the class. */
export declare namespace InputField {
  /** What may be typed. */
  type ContentType = InputContentType;
}

/** TextMeshPro's InputField. */
export class TMP_InputField extends InputFieldBase<TMP_Text> {
  static {
    defineBuiltIn(TMP_InputField, 'TMP_InputField');
  }
}

/** The types that Unity nests in the class. */
export declare namespace TMP_InputField {
  /** What may be typed. */
  type ContentType = InputContentType;
}
