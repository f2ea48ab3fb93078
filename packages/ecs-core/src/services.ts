import type { ShutdownStage, Slot } from './loop/frame.js';

/** The only way for a subsystem to get called by the world. */
export interface PluginHooks {
  /** Gives one of the frame's slots its work, in place of any that it had. */
  fill(slot: Slot, run: () => void): void;
  /** Adds work to a stage of the world's disposal. */
  onShutdown(stage: ShutdownStage, run: () => void): void;
}

/** A service that takes part in the frame or in the shutdown. */
export interface Plugin {
  /** Called once for each world, right after the constructor. */
  install(hooks: PluginHooks): void;
}

export type ServiceType<Owner, T = object> = new (owner: Owner) => T;

/** One world's instances of optional classes. Each is made on first use, so a bundle can leave out what is unused. */
export class Services<Owner> {
  readonly made = new Map<ServiceType<Owner>, object>();

  constructor(
    private readonly owner: Owner,
    private readonly hooks: PluginHooks,
  ) {}

  get<T extends object>(type: ServiceType<Owner, T>): T {
    return (this.made.get(type) as T | undefined) ?? this.#make(type);
  }

  #make<T extends object>(type: ServiceType<Owner, T>): T {
    const service = new type(this.owner);
    this.made.set(type, service);
    (service as Partial<Plugin>).install?.(this.hooks);
    return service;
  }
}
