import { arrayIn, type List } from '#dotnet';
import { engineOf } from '#facade';
import { Mathf } from '#math';
import { builtIn, event, int } from '#schema';
import { numberFor } from '../../arguments.js';
import type { PointerEventData } from '../events/event-data.js';
import type { Text } from '../graphics/text.js';
import type { TMP_Text } from '../graphics/text-mesh-pro.js';
import { checkedList, itemListOf } from '../item-list.js';
import { label, showText } from './label.js';
import { Selectable } from './selectable.js';

/** One choice of a Dropdown. Unity's `Dropdown.OptionData`. */
export class OptionData {
  /** What it says. */
  text: string;

  /** Makes one that says this. */
  constructor(text = '') {
    this.text = text;
  }
}

/** What the two kinds of dropdown share. */
export abstract class DropdownBase extends builtIn(Selectable, {
  name: 'DropdownBase',
  properties: {
    /** What shows the current one. */
    captionText: label,
    value: int().savedAs('m_Value').handWritten(),
    /** Raised when `value` changes. */
    onValueChanged: event(int()),
  },
  fields: { $value: 0, $options: undefined },
}) {
  /** One choice. */
  static readonly OptionData = OptionData;

  $options: List<OptionData> = itemListOf();
  declare $value: number;

  /** The choices. Call `RefreshShownValue` after changing them in place. */
  get options(): OptionData[] {
    return arrayIn(this.optionList);
  }
  set options(options: Iterable<OptionData>) {
    this.optionList = itemListOf(options);
  }

  /** The same choices as Unity has them. A list that is assigned is kept, and not copied. */
  get optionList(): List<OptionData> {
    engineOf(this);
    return this.$options;
  }
  set optionList(list: List<OptionData>) {
    this.$options = checkedList(this, list);
    this.RefreshShownValue();
  }

  /** The index of the current choice. */
  get value(): number {
    engineOf(this);
    return Mathf.Clamp(this.$value, 0, Math.max(this.options.length - 1, 0));
  }
  set value(index: number) {
    const before = this.value;
    this.SetValueWithoutNotify(index);
    if (this.value !== before) this.onValueChanged.Invoke(this.value);
  }

  /** Sets `value` without raising `onValueChanged`. */
  SetValueWithoutNotify(index: number): void {
    this.$value = Math.trunc(numberFor(this, index)) || 0;
    if (this.options.length > 0) this.$value = this.value;
    this.RefreshShownValue();
  }

  /** Adds choices. */
  AddOptions(options: Iterable<string | OptionData>): void {
    for (const option of [...options])
      this.optionList.Add(typeof option === 'string' ? new OptionData(option) : option);
    this.RefreshShownValue();
  }

  /** Removes all choices. */
  ClearOptions(): void {
    this.optionList.Clear();
    this.SetValueWithoutNotify(0);
  }

  /** Writes the current choice into `captionText`. */
  RefreshShownValue(): void {
    showText(this.captionText, this.options[this.value]?.text ?? '');
  }

  /** Goes on to the next choice. */
  OnPointerClick(eventData?: PointerEventData): void {
    if (this.$takes(eventData) && this.options.length > 0) this.value = (this.value + 1) % this.options.length;
  }

  /** Shows the current choice. */
  override OnEnable(): void {
    this.RefreshShownValue();
  }
}

/** A control for one of several choices. It opens no list: a click goes on to the next choice. */
export class Dropdown extends builtIn(DropdownBase, {
  name: 'Dropdown',
  script: ['0d0b652f32a2cc243917e4028fa0f046', 853051423],
}) {
  /** Its label. */
  declare captionText: Text | null;
}

/** The types that Unity nests in the class. */
export declare namespace Dropdown {
  /** One choice. */
  type OptionData = InstanceType<typeof Dropdown.OptionData>;
}

/** TextMeshPro's Dropdown. */
export class TMP_Dropdown extends builtIn(DropdownBase, {
  name: 'TMP_Dropdown',
  script: ['7b743370ac3e4ec2a1668f5455a8ef8a'],
}) {
  /** Its label. */
  declare captionText: TMP_Text | null;
}

/** The types that Unity nests in the class. */
export declare namespace TMP_Dropdown {
  /** One choice. */
  type OptionData = InstanceType<typeof TMP_Dropdown.OptionData>;
}
