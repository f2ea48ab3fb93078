import { describeValue } from '#ecs-core';
import { type InputAction, problemOfAction } from './action.js';

/** An action, and the `Time.frameCount` of the frame that first sees it. */
export type RecordedInput = { readonly frame: number } & InputAction;

/** Input, frame by frame. `JSON.stringify` makes it a file, and `parseInputRecording` reads that back. */
export interface InputRecording {
  /** The version of the format. */
  readonly version: 1;
  /** In any order of frame. Within a frame, they happen as listed. */
  readonly events: readonly RecordedInput[];
}

/** Reads a recording from JSON. If it is not valid, the error names `fileName`, the event and the remedy. */
export function parseInputRecording(text: string, fileName = 'The input recording'): InputRecording {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const reason = (error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ');
    throw new SyntaxError(`${fileName} is not JSON (${reason}). Write it in UTF-8 as ${example}.`);
  }
  return checkRecording(data, fileName);
}

const example = '{ "version": 1, "events": [{ "frame": 1, "press": "W" }] }';

/** A checked copy, with the events in order of frame, and as written within a frame. */
export function checkRecording(data: unknown, source: string): InputRecording {
  const { version, events } = (data ?? {}) as Partial<InputRecording>;
  if (version !== undefined && version !== 1) {
    throw new RangeError(
      `${source} has version ${describeValue(version)}, and this playerloop reads version 1. Correct it, or update playerloop.`,
    );
  }
  if (version === undefined || !Array.isArray(events)) {
    throw new TypeError(`${source} has no ${version ? '"events" array' : '"version"'}. Write it as ${example}.`);
  }
  for (const [index, event] of events.entries()) {
    const problem = problemOfEvent(event);
    if (problem) throw new TypeError(`${source}, event ${index + 1}: ${problem}`);
  }
  return { version, events: structuredClone(events).sort((a, b) => a.frame - b.frame) };
}

function problemOfEvent(event: unknown): string | undefined {
  if (typeof event !== 'object' || event === null || Array.isArray(event)) {
    return `It is ${describeValue(event)}. Write it as { "frame": 1, "press": "W" }.`;
  }
  const { frame, ...action } = event as RecordedInput;
  if (Number.isSafeInteger(frame) && frame >= 1) return problemOfAction(action);
  return `"frame" is ${frame === undefined ? 'missing' : describeValue(frame)}. Make it a whole number; the first frame is 1.`;
}
