import { engineOf, isAlive } from '#facade';
import { Input, KeyCode } from '#input';
import { bool, builtIn, choice, event, int, reference, string } from '#schema';
import type { BaseEventData, PointerEventData } from '../events/event-data.js';
import { Graphic } from '../graphics/graphic.js';
import type { Text } from '../graphics/text.js';
import type { TMP_Text } from '../graphics/text-mesh-pro.js';
import { label, showText } from './label.js';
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
export abstract class InputFieldBase extends builtIn(Selectable, {
  name: 'InputFieldBase',
  properties: {
    /** What shows the text. */
    textComponent: label,
    /** What shows while there is none. */
    placeholder: reference(() => Graphic),
    /** The most characters that it holds; 0 for any number. */
    characterLimit: int(),
    /** What may be typed. */
    contentType: choice(InputContentType),
    /** Whether typing is ignored. */
    readOnly: bool(),
    text: string().savedAs('m_Text').handWritten(),
    /** Raised when `text` changes. */
    onValueChanged: event(string()).savedAs('m_OnValueChanged', 'm_OnValueChange'),
    /** Raised when it loses the keyboard. */
    onEndEdit: event(string()).savedAs('m_OnEndEdit', 'm_OnDidEndEdit', 'm_EndEdit'),
    /** Raised by Return. */
    onSubmit: event(string()),
  },
  fields: { $text: '' },
}) {
  /** What may be typed. */
  static readonly ContentType = InputContentType;

  declare $text: string;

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
export class InputField extends builtIn(InputFieldBase, {
  name: 'InputField',
  script: ['d199490a83bb2b844b9695cbf13b01ef', 575553740],
}) {
  /** Its label. */
  declare textComponent: Text | null;
}

/** The types that Unity nests in the class. */
export declare namespace InputField {
  /** What may be typed. */
  type ContentType = InputContentType;
}

/** TextMeshPro's InputField. */
export class TMP_InputField extends builtIn(InputFieldBase, {
  name: 'TMP_InputField',
  script: ['2da0c512f12947e489f739169773d7ca'],
}) {
  /** Its label. */
  declare textComponent: TMP_Text | null;
}

/** The types that Unity nests in the class. */
export declare namespace TMP_InputField {
  /** What may be typed. */
  type ContentType = InputContentType;
}
