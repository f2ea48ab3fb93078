import { describeValue } from '#ecs-core';

export function checkTag(name: string): string {
  if (typeof name !== 'string') throw new TypeError(`${describeValue(name)} is no tag. Pass a string.`);
  return name;
}
