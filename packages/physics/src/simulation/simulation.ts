/*
 * One world's physics in one dimension.
 *
 * Changes are noted when they are made and given to Rapier when something needs them (`refresh`). So an object can be
 * built and placed in any order, and a step visits only what has changed and what is awake.
 */

import type { Engine } from '#facade';
import type { Rapier, RawBody, RawWorld } from '../rapier.js';
import type { Body } from './body.js';
import { bounceAll, motionsOf } from './bounce.js';
import { ColumnWrites } from './column-writes.js';
import { type CollisionData, contactsOf } from './contacts.js';
import { undoCrossings } from './crossings.js';
import { depenetrate, isBullet } from './depenetration.js';
import type { Dimension } from './dimension.js';
import type { Fixture } from './fixture.js';
import type { Box } from './geometry.js';
import { distributeMass } from './mass.js';
import type { Part } from './part.js';
import { PoseWatch } from './pose-watch.js';
import { Scenery } from './scenery.js';
import { Seams } from './seams.js';
import type { Settings } from './settings.js';
import { measure } from './size.js';
import { finishTurn, maySpinFast, slicesFor, turnOf } from './slices.js';
import { Solver } from './solver.js';
import { updateFriction } from './static-friction.js';
import { correctSweep } from './sweeps.js';
import { Touches } from './touches.js';
import { createWorld } from './tuning.js';

export abstract class Simulation {
  readonly rapier: Rapier;
  readonly world: RawWorld;
  readonly watch: PoseWatch;
  readonly columnWrites: ColumnWrites;
  readonly touches = new Touches(this);
  readonly scenery = new Scenery(this);
  readonly seams = new Seams(this);
  /** By entity. */
  readonly bodies = new Map<number, Body>();
  readonly fixtures = new Set<Fixture>();
  /** By Rapier's handles: the colliders that queries see, and the parts that the solver sees. */
  readonly byHandle = new Map<number, Fixture>();
  readonly parts = new Map<number, Part>();
  /** Bodies that were so fast in the last step that no contact may give way under them. */
  readonly bullets = new Set<Body>();
  /** Bodies with continuous detection. */
  readonly continuous = new Set<Body>();
  /** How many colliders have a bounciness, and how many a static friction of its own. */
  bouncyFixtures = 0;
  staticFrictionCount = 0;

  readonly staleBodies = new Set<Body>();
  readonly staleFixtures = new Set<Fixture>();
  /** Bodies whose mass must be worked out again. */
  readonly staleMasses = new Set<Body>();
  /** Bodies that a script has pushed or moved since the last step. */
  readonly driven = new Set<Body>();
  /** Bodies on which Rapier has a force for this step. */
  readonly forced = new Set<Body>();
  /** Colliders that were made or moved since Rapier last indexed them. */
  readonly unindexed = new Set<Fixture>();
  /** Bodies that moved in the last step and are shown between steps. */
  readonly interpolated = new Set<Body>();
  /** Whether something was removed or reindexed, so that Rapier needs a step even if all is asleep. */
  hasChanged = false;
  steps = 0;
  /** For how many steps nothing has been awake, and nothing has changed. */
  stillSteps = 0;
  stepLength: number;
  /** How many slices the last step was taken in. */
  slices = 1;

  readonly #solver: Solver;
  #awake: Body[] = [];

  constructor(
    readonly engine: Engine,
    readonly dimension: Dimension,
    readonly settings: Settings,
  ) {
    this.rapier = dimension.rapier();
    this.world = createWorld(this.rapier);
    this.world.gravity = settings.gravity;
    this.watch = engine.service(PoseWatch);
    this.columnWrites = new ColumnWrites(engine, () => [...this.bodies.values(), ...this.fixtures]);
    this.stepLength = engine.core.clock.fixedDeltaTime;
    this.#solver = new Solver(this);
    settings.onLimitChanged = () => this.#reconfigure();
    settings.onLayerChanged = (layer) => {
      for (const fixture of this.fixtures) if (fixture.layer === layer) fixture.invalidate();
    };
    settings.onMaterialChanged = (material) => {
      for (const fixture of this.fixtures) {
        const { owner, body } = fixture;
        if ([owner, owner.$composite, body?.owner].some((user) => user?.sharedMaterial === material))
          fixture.invalidate();
      }
    };
  }

  /** Gives Rapier's memory back. */
  free(): void {
    this.#solver.free();
    this.world.free();
  }

  /** The argument of an OnCollision message. */
  abstract describe(data: CollisionData): object;

  /** The body of an entity or of its nearest ancestor that has one. */
  bodyAbove(entity: number): Body | undefined {
    if (this.bodies.size === 0) return undefined;
    const { parent } = this.engine.hierarchy;
    let node = entity;
    while (node > 0 && !this.bodies.has(node)) node = parent[node];
    return this.bodies.get(node);
  }

  /** The parts whose boxes meet this one, going by Rapier's index. */
  partsIn(box: Box): Part[] {
    const found: Part[] = [];
    this.world.collidersWithAabbIntersectingAabb(box.center, box.max.sub(box.min).div(2), ({ handle }) => {
      const part = this.parts.get(handle);
      if (part) found.push(part);
      return true;
    });
    return found;
  }

  /** Gives Rapier what has changed. */
  refresh(withTransforms = this.settings.autoSyncTransforms): this {
    this.engine.core.nesting.checkRoom();
    if (withTransforms) this.watch.flush();
    if (this.staleBodies.size > 0) drain(this.staleBodies, (body) => body.pose.pull());
    if (this.staleFixtures.size > 0) this.#refreshFixtures();
    if (this.staleMasses.size > 0) drain(this.staleMasses, updateMass);
    return this;
  }

  step(dt: number): void {
    this.columnWrites.apply();
    this.refresh(true);
    const isStill = this.#awake.length + this.driven.size + this.unindexed.size === 0;
    this.stillSteps =
      isStill && !this.hasChanged && this.world.gravity === this.settings.gravity ? this.stillSteps + 1 : 0;
    // What a change wakes may show only in the step after it. From then on, Rapier has nothing to do.
    if (this.stillSteps > 1) {
      this.touches.announce([]);
      return;
    }
    this.steps++;
    this.#applySettings(dt);
    depenetrate(this, dt);
    const driven = [...this.driven];
    for (const body of driven) body.drivenStep = this.steps;
    const moving = this.#prepare(driven, dt);
    this.#rememberVelocities(moving);
    this.#solve(moving, driven, dt);
    drain(this.forced, (body) => body.acceleration.resetForces());
    for (const body of driven) body.drive.end();
    this.driven.clear();
    this.#publish(driven, dt);
    this.touches.announce(this.#awake);
  }

  /** Brings Rapier's index of colliders up to date, by a step in which no time passes. */
  reindex(): void {
    this.#solver.run(0);
    this.unindexed.clear();
    this.hasChanged = true;
  }

  forget(body: Body): void {
    this.bodies.delete(body.entity);
    for (const set of [
      this.staleBodies,
      this.staleMasses,
      this.driven,
      this.interpolated,
      this.continuous,
      this.bullets,
    ])
      set.delete(body);
    this.hasChanged = true;
  }

  /** One that fails lists itself again, for the next change; so this takes only those that are listed now. */
  #refreshFixtures(): void {
    for (const fixture of [...this.staleFixtures]) {
      if (this.staleFixtures.has(fixture)) fixture.refresh();
      this.staleFixtures.delete(fixture);
    }
  }

  /** Takes on a new length of step or a new gravity. */
  #applySettings(dt: number): void {
    const { world, settings } = this;
    if (world.gravity !== settings.gravity) for (const body of this.bodies.values()) body.raw.wakeUp();
    world.gravity = settings.gravity;
    if (dt === this.stepLength) return;
    this.stepLength = dt;
    this.#reconfigure();
  }

  #reconfigure(): void {
    for (const body of this.bodies.values()) {
      body.settings = body.owner.$settings(this.stepLength);
      body.acceleration.configure();
    }
  }

  #rememberVelocities(moving: readonly Body[]): void {
    const { isInUse } = this.touches.messenger;
    if (!['OnCollisionEnter', 'OnCollisionStay', 'OnCollisionExit'].some(isInUse)) return;
    for (const body of moving) {
      if (body.velocityStep !== this.steps) body.raw.linvel(body.velocityBefore);
      body.velocityStep = this.steps;
    }
  }

  /** Gives the bodies that may move in this step. All is done in one pass, as each pass misses the cache for each body. */
  #prepare(driven: readonly Body[], dt: number): Body[] {
    const moving: Body[] = [];
    let [turn, isCoupled] = [0, false];
    const take = (body: Body) => {
      moving.push(body);
      isCoupled ||= (!body.isBall || body.solidTouches > 1) && body.isDynamic;
      if (body.isCalm && body.solidTouches > 0 && body.drivenStep !== this.steps) return;
      body.prepare(dt);
      turn = Math.max(turn, turnOf(body, dt));
    };
    driven.forEach(take);
    for (const body of this.#awake) if (body.drivenStep !== this.steps && !body.isDisposed) take(body);
    this.slices = slicesFor(turn);
    this.#solver.setCoupled(isCoupled);
    return moving;
  }

  #solve(moving: readonly Body[], driven: readonly Body[], dt: number): void {
    const { slices } = this;
    this.seams.find(this.scenery.parts.size > 1 ? moving : driven, dt);
    for (let slice = 1; slice <= slices; slice++) {
      for (const body of driven) body.drive.aim(slice / slices);
      const before = this.bouncyFixtures > 0 ? motionsOf(moving) : undefined;
      this.#solver.run(dt, slices);
      if (before) bounceAll(before);
      // By the last slice the two may have parted again.
      for (const touch of this.touches.takeBegun()) if (slice < slices) touch.keep(contactsOf(touch));
    }
    this.unindexed.clear();
    this.hasChanged = false;
  }

  /** Copies the poses of the bodies that moved to their transforms. */
  #publish(driven: readonly Body[], dt: number): void {
    const awake: Body[] = [];
    const active: (Body | undefined)[] = [];
    let stillAwake = 0;
    const add = (body: Body | undefined) => {
      if (!body || body.awakeStep === this.steps) return;
      if (body.awakeStep === this.steps - 1) stillAwake++;
      body.awakeStep = this.steps;
      awake.push(body);
      this.#advance(body, dt);
      if (!mayCross) this.#show(body);
    };
    const mayCross = this.continuous.size > 0;
    this.interpolated.clear();
    this.world.forEachActiveRigidBody((raw: RawBody) => void active.push(raw.userData as Body | undefined));
    active.forEach(add);
    const stopped =
      stillAwake === this.#awake.length ? [] : this.#awake.filter((body) => body.awakeStep !== this.steps);
    driven.forEach(add);
    if (mayCross) {
      undoCrossings(this, awake);
      for (const body of awake) this.#show(body);
    }
    this.#awake = awake;
    for (const body of stopped.concat(driven)) if (!body.isDisposed) body.recoverFromOverflow();
  }

  #advance(body: Body, dt: number): void {
    const { isCutShort } = body;
    body.advance(dt);
    const isFast = Math.max(body.travel, body.plannedTravel) > body.thickness / 3;
    if (isFast && body.isDynamic) correctSweep(body, dt, isCutShort);
    if (isFast && isBullet(body)) this.bullets.add(body);
    body.isCalm = !isFast && body.acceleration.isIdle && !maySpinFast(body, dt);
    if (body.isCalm) body.plannedTravel = body.travel;
    finishTurn(body, dt);
    if (this.staticFrictionCount > 0 && body.isDynamic) updateFriction(body);
  }

  #show(body: Body): void {
    // One that a body above has just carried would go back to where it was.
    const isCarried = this.staleBodies.size > 0 && this.staleBodies.has(body) && !body.pose.hasMoved;
    if (!isCarried) body.pose.publish();
    if (body.settings.interpolation !== 0) this.interpolated.add(body);
  }
}

function updateMass(body: Body): void {
  distributeMass(body);
  measure(body);
}

function drain<T>(set: Set<T>, take: (item: T) => void): void {
  for (const item of set) {
    set.delete(item);
    take(item);
  }
}
