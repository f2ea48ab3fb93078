import { useErrorBoundary } from 'preact/hooks';
import { RectTransform } from '#components';
import { Component, type DestroyRecord, type GameObject, Transform, typeNameOf } from '#facade';
import { Button, Panel } from '../panels/controls.js';
import type { Session } from '../session.js';
import { bindingTo, partOf, partsOf } from './bindings.js';
import { Coroutines } from './coroutines.js';
import { FlagEditor, TextEditor } from './editors.js';
import { Fields, logFailures } from './fields.js';

const poseLabels = { localPosition: 'Position', localRotation: 'Rotation', localScale: 'Scale' };

interface CardProps {
  session: Session;
  component: Component;
}

/** The selected object's components and coroutines, live. */
export function Inspector({ session }: { session: Session }) {
  const { selection, world } = session;
  const destroyed = selection ? undefined : (world.drawing.selection?.$home as DestroyRecord | undefined);
  const text = destroyed && `"${destroyed.name}" was destroyed in frame ${destroyed.frame}.`;
  return (
    <Panel name="Inspector">
      {selection && <ObjectView key={selection} session={session} object={selection} />}
      {!selection && <p class="empty">{text ?? 'Click an object, in the picture or in the hierarchy.'}</p>}
    </Panel>
  );
}

function ObjectView({ session, object }: { session: Session; object: GameObject }) {
  const whole = bindingTo(object);
  const active = { label: 'Active', get: () => object.activeSelf, set: (on: boolean) => object.SetActive(on) };
  return (
    <div class="scrolls">
      <div class="object">
        <FlagEditor {...logFailures(session, active)} />
        <TextEditor {...logFailures(session, partOf(whole, 'name'))} />
      </div>
      <Fields session={session} bindings={[partOf(whole, 'tag'), partOf(whole, 'layer')]} />
      {object.GetComponents(Component).map((component) => (
        <ComponentCard key={component} session={session} component={component} />
      ))}
      <Coroutines engine={session.engine} entity={object.entity} />
    </div>
  );
}

function ComponentCard({ session, component }: CardProps) {
  // Listing a script's fields runs its code, such as a collection's iterator. If that throws, only this card fails.
  const [error, retry] = useErrorBoundary();
  const name = typeNameOf(component.constructor);
  const enabled = logFailures(session, partOf(bindingTo(component), 'enabled', `${name} enabled`));
  return (
    <div class="card">
      {'enabled' in component && <FlagEditor {...enabled} />}
      <details open>
        <summary>{name}</summary>
        {error && <Button class="link" onClick={retry}>{`${error} (click to try again)`}</Button>}
        {!error && <ComponentFields session={session} component={component} />}
      </details>
    </div>
  );
}

function ComponentFields({ session, component }: CardProps) {
  const whole = bindingTo(component);
  if (!(component instanceof Transform)) return <Fields session={session} bindings={partsOf(whole)} />;
  const layout = component instanceof RectTransform ? [partOf(whole, 'anchoredPosition'), ...partsOf(whole)] : [];
  const pose = Object.entries(poseLabels).map(([key, label]) => partOf(whole, key, label));
  return <Fields session={session} bindings={[...layout, ...pose]} />;
}
