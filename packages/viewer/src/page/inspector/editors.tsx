import type { FunctionComponent } from 'preact';
import { Color, Color32, ColorUtility, Quaternion, shortestFloat, Vector3, valueTypeOf } from '#math';
import { Picker } from '../panels/controls.js';
import { type Binding, partOf } from './bindings.js';
import { TextInput } from './text-input.js';

/** An editor takes a binding that can be written to. */
type Props = Binding & Required<Pick<Binding, 'set'>>;

/** The editor for a flag, text, number or small struct of numbers, or undefined for anything else. */
export function editorFor(value: unknown, { property }: Binding): FunctionComponent<Props> | undefined {
  if (typeof value === 'boolean') return FlagEditor;
  if (typeof value === 'string') return TextEditor;
  if (typeof value === 'number') return property?.kind === 'enum' ? EnumEditor : NumberEditor;
  if (value instanceof Color || value instanceof Color32) return ColorEditor;
  if (value instanceof Quaternion) return RotationEditor;
  const fields = valueTypeOf(value)?.fields ?? [];
  const holdsNumbers = fields.every((field) => typeof Reflect.get(value as object, field) === 'number');
  return holdsNumbers && fields.length > 0 && fields.length <= 4 ? StructEditor : undefined;
}

export function FlagEditor({ label, get, set }: Props) {
  const checked = Boolean(get());
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={checked}
      onChange={(event) => set(event.currentTarget.checked)}
    />
  );
}

export function TextEditor({ label, get, set }: Props) {
  return <TextInput label={label} text={String(get())} onApply={(text) => void set(text)} />;
}

function EnumEditor({ label, property, get, set }: Props) {
  const members = Object.entries(property?.type?.() ?? {});
  const options = members.filter(([, name]) => typeof name === 'string');
  return <Picker label={label} value={String(get())} options={options} onPick={(value) => set(Number(value))} />;
}

function NumberEditor({ label, get, set }: Binding) {
  const apply = (text: string) => text.trim() !== '' && !Number.isNaN(Number(text)) && void set?.(Number(text));
  // 15 digits leave out the error of the sum.
  const step = (amount: number) => set?.(Number((Number(textOf(get() as number)) + amount).toPrecision(15)));
  return <TextInput label={label} text={textOf(get() as number)} onApply={apply} onStep={step} />;
}

function StructEditor(binding: Props) {
  const fields = valueTypeOf(binding.get())?.fields ?? [];
  if (fields.length === 1) return <NumberEditor {...partOf(binding, fields[0], binding.label)} />;
  const parts = fields.map((field) => <PartEditor key={field} whole={binding} field={field} />);
  return <div class="parts">{parts}</div>;
}

function PartEditor({ whole, field }: { whole: Binding; field: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the editor is an input.
    <label class={`part ${field}`}>
      {field[0].toUpperCase()}
      <NumberEditor {...partOf(whole, field, `${whole.label} ${field}`)} />
    </label>
  );
}

/** Euler angles, to the thousandth of a degree that a quaternion of floats can be trusted for. */
function RotationEditor({ label, get, set }: Props) {
  const angles = () => {
    const { x, y, z } = (get() as Quaternion).eulerAngles;
    return new Vector3(...[x, y, z].map((angle) => Number(angle.toFixed(3))));
  };
  return <StructEditor label={label} get={angles} set={(euler) => set(Quaternion.Euler(euler as Vector3))} />;
}

function ColorEditor(binding: Props) {
  const value = binding.get() as Color | Color32;
  const color = value instanceof Color32 ? value.toColor() : value;
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const picked = new Color();
    ColorUtility.TryParseHtmlString(currentTarget.value, picked);
    picked.a = color.a;
    binding.set(value instanceof Color32 ? Color32.from(picked) : picked);
  };
  const hex = `#${ColorUtility.ToHtmlStringRGB(color).toLowerCase()}`;
  return (
    <div class="parts">
      <input type="color" aria-label={binding.label} value={hex} onInput={pick} />
      <PartEditor whole={binding} field="a" />
    </div>
  );
}

/** Every digit that counts. It has no exponent, which a narrow field would cut off. */
function textOf(value: number): string {
  const shortest = Math.fround(value) === value && !Number.isInteger(value) ? shortestFloat(value) : value;
  const text = String(shortest);
  return text.includes('e')
    ? shortest.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 17 })
    : text;
}
