import { useState } from 'preact/hooks';

interface Props {
  label: string;
  text: string;
  /** Returns false for text that will not do. */
  onApply(text: string): boolean | undefined;
  /** For a number: Up and Down add this much. Without it, the text may have line breaks. */
  onStep?(amount: number): void;
}

/** Shows the live text until the user touches it. Enter or leaving applies what was typed, and Escape drops it. */
export function TextInput({ label, text, onApply, onStep }: Props) {
  const [draft, setDraft] = useState<{ text: string; isEdited?: boolean; isInvalid?: boolean }>();
  const hold = () => setDraft(draft ?? { text });
  const apply = () =>
    setDraft(draft?.isEdited && onApply(draft.text) === false ? { ...draft, isInvalid: true } : undefined);
  const press = (event: KeyboardEvent) => {
    const direction = Number(event.key === 'ArrowUp') - Number(event.key === 'ArrowDown');
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) apply();
    else if (event.key === 'Escape') setDraft(undefined);
    else if (direction && onStep) {
      onStep(direction * (event.shiftKey ? 0.1 : 1));
      setDraft(undefined);
    } else return hold();
    event.preventDefault();
  };
  const attributes = {
    value: draft?.text ?? text,
    spellcheck: false,
    autocomplete: 'off',
    'aria-label': label,
    'aria-invalid': draft?.isInvalid,
    onFocus: hold,
    onPointerDown: hold,
    onKeyDown: press,
    onInput: (event: { currentTarget: { value: string } }) =>
      setDraft({ text: event.currentTarget.value, isEdited: true }),
    onBlur: () => {
      apply();
      setDraft(undefined);
    },
  };
  return onStep ? <input type="text" inputMode="decimal" {...attributes} /> : <textarea rows={1} {...attributes} />;
}
