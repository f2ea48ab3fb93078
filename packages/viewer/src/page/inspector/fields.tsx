import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Component, EngineObject, GameObject, isAlive, typeNameOf } from '#facade';
import { UnityEvent } from '#services';
import { Button } from '../panels/controls.js';
import type { Session } from '../session.js';
import { type Binding, partsOf, sizeOf } from './bindings.js';
import { editorFor } from './editors.js';

interface FieldProps {
  session: Session;
  binding: Binding;
}

export function Fields({ session, bindings }: { session: Session; bindings: Binding[] }) {
  const fields = bindings.map((binding) => <Field key={binding.label} session={session} binding={binding} />);
  return <div class="fields">{fields}</div>;
}

/** A labelled row: an editor, a link to an object, a foldout, or else plain text. */
function Field({ session, binding }: FieldProps) {
  let value: unknown;
  try {
    value = binding.get();
  } catch (error) {
    return <Row binding={binding}>{String(error)}</Row>;
  }
  const Editor = editorFor(value, binding);
  if (Editor && binding.set) return <Row binding={binding} editor={<Editor {...logFailures(session, binding)} />} />;
  if (typeof value !== 'object' || !isAlive(value)) return <Row binding={binding}>{summaryOf(value)}</Row>;
  if (!(value instanceof GameObject || value instanceof Component))
    return <Foldout session={session} binding={binding} />;
  const select = () => isAlive(value) && Object.assign(session, { selection: value.gameObject });
  return (
    <Row
      binding={binding}
      editor={
        <Button class="link" onClick={select}>
          {summaryOf(value)}
        </Button>
      }
    />
  );
}

/** Its parts are read only while it is open, as they may lead on for ever. */
function Foldout({ session, binding }: FieldProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <Row binding={binding} tag="summary">
        {summaryOf(binding.get())}
      </Row>
      {isOpen && <Fields session={session} bindings={partsOf(binding)} />}
    </details>
  );
}

function Row(props: { binding: Binding; tag?: 'summary'; editor?: VNode; children?: string }) {
  const { binding, tag: Tag = 'div', editor, children } = props;
  return (
    <Tag class="field">
      <span class="name" title={hintOf(binding)}>
        {binding.property?.hasNoEffect && <span class="no-effect" role="img" aria-label="No effect" />}
        {binding.label}
      </span>
      {editor ?? <span class="dim">{children}</span>}
    </Tag>
  );
}

function hintOf({ label, property }: Binding): string {
  const { min, max = Infinity, limit, hasNoEffect } = property ?? {};
  const range = min !== undefined && (max === Infinity ? `At least ${min}.` : `From ${min} to ${max}.`);
  return [label, range, limit, hasNoEffect && 'It has no effect: the value is only kept.'].filter(Boolean).join('\n');
}

/** The binding, with what a script's setter throws sent to the console. */
export function logFailures(session: Session, binding: Binding) {
  return { ...binding, set: (value: unknown) => session.attempt(() => binding.set?.(value)) };
}

function summaryOf(value: unknown): string {
  if (value == null) return 'None';
  if (typeof value !== 'object') return typeof value === 'function' ? 'Function' : String(value);
  if (value instanceof EngineObject)
    return isAlive(value) ? `${value.name} (${typeNameOf(value.constructor)})`.trim() : 'Missing';
  if (value instanceof UnityEvent) return `${value.GetPersistentEventCount()} persistent listeners`;
  const size = sizeOf(value);
  return size === undefined ? typeNameOf(value.constructor ?? Object) : `${size} ${size === 1 ? 'item' : 'items'}`;
}
