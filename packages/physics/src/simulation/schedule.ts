import { describeValue, type Plugin, type PluginHooks } from '#ecs-core';
import type { Engine } from '#facade';
import { Mouse } from '../mouse.js';
import { SimulationMode } from './settings.js';
import type { Simulation } from './simulation.js';

/** Puts a world's simulations into its loop. Whichever is made first, 3D runs before 2D. */
export class Schedule implements Plugin {
  readonly #engine: Engine;
  readonly #simulations: Simulation[] = [];
  #isShowingBetweenSteps = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  install({ fill, onShutdown }: PluginHooks): void {
    const mouse = this.#engine.service(Mouse);
    fill('PhysicsResetInterpolation', () => this.#showSteps());
    fill('Physics', () => this.#step(SimulationMode.FixedUpdate));
    fill('PhysicsInterpolation', () => this.#showBetweenSteps());
    fill('MouseMessages', () => mouse.update(this.#simulations));
    fill('PhysicsUpdate', () => this.#step(SimulationMode.Update));
    onShutdown('Release', () => {
      for (const simulation of this.#simulations) simulation.free();
    });
  }

  add(simulation: Simulation): void {
    if (simulation.dimension.isFlat) this.#simulations.push(simulation);
    else this.#simulations.unshift(simulation);
  }

  #step(mode: SimulationMode): void {
    const { deltaTime } = this.#engine.core.clock;
    for (const simulation of [...this.#simulations])
      if (simulation.settings.simulationMode === mode && deltaTime > 0) simulation.step(deltaTime);
  }

  /** A fixed step's scripts see the true poses. */
  #showSteps(): void {
    if (!this.#isShowingBetweenSteps) return;
    this.#isShowingBetweenSteps = false;
    for (const simulation of this.#simulations)
      for (const body of simulation.refresh(true).interpolated) body.pose.publish();
  }

  #showBetweenSteps(): void {
    const { frameTime, fixedTime, fixedDeltaTime } = this.#engine.core.clock;
    const fraction = Math.min(Math.max((frameTime - fixedTime) / fixedDeltaTime, 0), 1);
    for (const simulation of this.#simulations) {
      if (simulation.interpolated.size === 0 || simulation.settings.simulationMode !== SimulationMode.FixedUpdate)
        continue;
      this.#isShowingBetweenSteps = true;
      for (const { pose, settings } of simulation.refresh(true).interpolated)
        pose.publishAt(settings.interpolation === 2 ? 1 + fraction : fraction);
    }
  }
}

/** `Simulate`. Returns whether the step was taken. */
export function simulateByHand(simulation: Simulation, dt: number): boolean {
  const { engine, settings, dimension, touches } = simulation;
  const name = `Physics${dimension.suffix}`;
  if (!(Number.isFinite(dt) && dt >= 0))
    throw new RangeError(`${name}.Simulate cannot step by ${describeValue(dt)}. Pass finite seconds, 0 or more.`);
  if (settings.simulationMode !== SimulationMode.Script) {
    engine.log.warning(
      `${name}.Simulate does nothing while the loop steps physics. Set ${name}.simulationMode to Script.`,
    );
    return false;
  }
  if (touches.messenger.isSending) {
    engine.log.error(`${name}.Simulate is refused inside a physics message. Call it from an Update or a FixedUpdate.`);
    return false;
  }
  if (dt > 0) simulation.step(dt);
  return true;
}
