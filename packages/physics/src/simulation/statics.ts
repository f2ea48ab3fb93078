import { describeValue } from '#ecs-core';
import { type Settings, SimulationMode } from './settings.js';

/** Gives `Physics` or `Physics2D` an accessor for each of these settings of the current world, and `autoSimulation`. */
export function defineSettings(
  type: object,
  title: string,
  current: () => Settings,
  names: readonly (keyof Settings)[],
): void {
  for (const name of names) {
    Object.defineProperty(type, name, {
      get: () => current()[name],
      set(value: unknown) {
        const kind = typeof current()[name];
        if (typeof value !== kind || Number.isNaN(value))
          throw new TypeError(`${title}.${name} cannot be ${describeValue(value)}. Give it a ${kind}.`);
        if (typeof value === 'number' && value < 0)
          throw new RangeError(`${title}.${name} cannot be ${value}. Give it 0 or more.`);
        if (current()[name] === value) return;
        Reflect.set(current(), name, value);
        if (name.startsWith('max')) current().onLimitChanged?.();
      },
    });
  }
  Object.defineProperty(type, 'autoSimulation', {
    get: () => current().simulationMode !== SimulationMode.Script,
    set(isAutomatic: boolean) {
      current().simulationMode = isAutomatic ? SimulationMode.FixedUpdate : SimulationMode.Script;
    },
  });
}
