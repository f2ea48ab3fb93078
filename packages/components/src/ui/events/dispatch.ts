import { Behaviour, engineOf, type GameObject, type Interface, isAlive } from '#facade';
import type { BaseEventData } from './event-data.js';
import type * as handlers from './handlers.js';

type MethodOf<Handler> = Handler extends Interface<infer T> ? keyof T : never;
type EventName = MethodOf<(typeof handlers)[keyof typeof handlers]>;

function handlersOn(object: GameObject | null, name: EventName): Behaviour[] {
  if (!isAlive(object)) return [];
  return object.GetComponents(Behaviour).filter((script) => name in script && script.isActiveAndEnabled);
}

/** An object and those above it, nearest first. */
export function lineOf(object: GameObject | null): GameObject[] {
  return isAlive(object) ? engineOf(object).registry.ancestryOf(object) : [];
}

/** The nearest object, from this one upwards, that takes an event. */
export function receiverOf(object: GameObject | null, name: EventName): GameObject | null {
  return lineOf(object).find((candidate) => handlersOn(candidate, name).length > 0) ?? null;
}

/** Calls the enabled scripts of one object. What they throw is logged. */
export function send(object: GameObject | null, name: EventName, data: BaseEventData): void {
  for (const script of handlersOn(object, name))
    if (isAlive(script)) engineOf(script).caller.callByName(script, name, data);
}
