import { type DelayQueue, Scheduler } from '#coroutines';
import {
  type Core,
  type Entities,
  type Hierarchy,
  type Log,
  type PosePage,
  type Poses,
  Services,
  type ServiceType,
} from '#ecs-core';
import { defaultLayerNames, type RandomStream } from '#math';
import { Attachment } from '../components/attachment.js';
import { ColumnCopies } from '../components/column-copies.js';
import { ComponentTypes } from '../components/component-types.js';
import { Spawner } from '../copying/spawner.js';
import { AssetList } from '../hierarchy/asset-list.js';
import { NameIndex } from '../hierarchy/name-index.js';
import { Parenting } from '../hierarchy/parenting.js';
import { Registry } from '../hierarchy/registry.js';
import { TagIndex } from '../hierarchy/tag-index.js';
import { Activation } from '../lifecycle/activation.js';
import { Caller } from '../lifecycle/caller.js';
import { DestroyQueue } from '../lifecycle/destroy-queue.js';
import { Destruction } from '../lifecycle/destruction.js';
import { Invocations } from '../lifecycle/invocations.js';
import { Ticks } from '../lifecycle/ticks.js';
import { registerEngine } from '../objects/current-engine.js';
import type { Engine } from '../objects/engine.js';
import type { GameObject } from '../objects/game-object.js';
import { type Answers, LookupCache } from '../objects/lookup-cache.js';
import { Scenes } from '../scenes/scenes.js';

/** The scripting layer of one world, put together from its parts. Users see only the `World`. */
export class WorldEngine implements Engine {
  readonly entities: Entities;
  readonly hierarchy: Hierarchy;
  readonly poses: Poses;
  declare readonly posePage: PosePage;
  readonly log: Log;
  readonly $answers: (Answers | undefined)[] = [];

  readonly scheduler: Scheduler;
  readonly queue: DelayQueue;
  readonly registry: Registry;
  readonly tags: TagIndex;
  readonly spawner: Spawner;
  readonly types: ComponentTypes;
  declare readonly lookups: LookupCache;
  readonly columnCopies: ColumnCopies;
  readonly ticks: Ticks;
  readonly scenes: Scenes;
  readonly names = new NameIndex(this);
  readonly caller = new Caller(this);
  readonly attachment = new Attachment(this);
  readonly activation = new Activation(this);
  readonly parenting = new Parenting(this);
  readonly destroyQueue = new DestroyQueue(this);
  readonly destruction = new Destruction(this);
  readonly invocations = new Invocations(this);

  readonly onCreatePrimitive: ((object: GameObject, type: number) => void)[] = [];
  readonly assets = new AssetList();
  readonly createdAt = performance.now();
  layerNames = defaultLayerNames;
  lastInstanceId = 0;
  levelLoadTime = 0;
  readonly services: Services<Engine>;

  constructor(
    readonly core: Core,
    readonly random: RandomStream,
  ) {
    this.services = new Services<Engine>(this, core.hooks);
    this.entities = core.entities;
    this.hierarchy = core.hierarchy;
    this.poses = core.poses;
    this.posePage = core.poses.page;
    this.log = core.log;
    this.scheduler = core.services.get(Scheduler);
    this.queue = this.scheduler.queue;
    this.registry = new Registry(this);
    this.tags = new TagIndex(this);
    this.spawner = new Spawner(this);
    this.types = new ComponentTypes(this);
    this.lookups = new LookupCache(this);
    this.columnCopies = new ColumnCopies(core.log);
    this.ticks = new Ticks(this);
    this.scenes = new Scenes(this);
    core.destroyEntity = (entity) => this.destruction.destroyEntity(entity);
    registerEngine(this);
  }

  service<T extends object>(type: ServiceType<Engine, T>): T {
    return this.services.get(type);
  }
}
