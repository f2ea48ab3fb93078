/*
 * The queue of everything that is delayed: coroutines, Invoke and Destroy.
 *
 * Tasks run in the order of their due time, and then of insertion (their *order*, a counter). Waits for the next frame or
 * pass arrive already sorted, so each kind goes in a plain list, and only waits with a deadline go in a heap. A *pass* is
 * a point in the frame at which tasks run. It first takes out the lists that are due, so that it ignores whatever is added
 * while it runs, and then runs them merged into one sorted sequence.
 */
import { ambient, type Core, deadlineTicks, reachedTicks, ticksOf } from '#ecs-core';
import { WaitForSeconds } from '../yield-instructions.js';
import { Deadlines } from './deadlines.js';
import { type Step, type SteppedTask, type Steps, type Task, Tickets } from './task.js';
import { WaitList } from './wait-list.js';

/** The passes, named for what they follow. */
export type DelayedPass = 'fixedUpdate' | 'update' | 'lateUpdate' | 'endOfFrame';

export interface Wait {
  readonly kind: 'nextFrame' | 'fixedUpdate' | 'endOfFrame' | 'sleep' | 'timer';
  /** In ticks. For a wait with no deadline, the time at which it began. */
  readonly due: number;
  readonly order: number;
  readonly task: Task;
}

export class DelayQueue {
  readonly #core: Core;
  readonly #tickets = new Tickets();
  #order = 0;
  #frameTicks: number;
  #cancelled = 0;

  /** Waits for the next frame: those begun in this one, and those that are ready. */
  #yielded = new WaitList();
  #ready = new WaitList();
  #fixedUpdate = new WaitList();
  #endOfFrame = new WaitList();
  #nextPass = new WaitList();
  /** WaitForSeconds, which ends only in the Update pass; and Invoke and Destroy, which run in any pass. */
  readonly #sleepers = new Deadlines();
  readonly #timers = new Deadlines();
  /** Waits for a negative time. They are overdue from the start, so they stay out of the heap until the next frame. */
  readonly #overdue = new WaitList();

  readonly #running: WaitList[] = [];
  readonly #spare: WaitList[] = [];
  /** Consecutive tickets of the running list that all yielded null again. They are requeued in one copy, before any other. */
  #streak: Int32Array = new Int32Array(0);
  #streakStart = 0;
  #streakEnd = 0;

  constructor(core: Core) {
    this.#core = core;
    this.#frameTicks = ticksOf(core.clock.frameTime);
    core.clock.onAdvance.push(() => this.#beginFrame());
  }

  /** How many tasks are waiting, counting cancelled ones that have not been dropped yet. */
  get length(): number {
    const lists = this.#yielded.length + this.#ready.length + this.#fixedUpdate.length + this.#endOfFrame.length;
    return lists + this.#nextPass.length + this.#overdue.length + this.#sleepers.length + this.#timers.length;
  }

  /** With an iterator, the task is a `SteppedTask`, and the queue takes its steps. */
  nextFrame(task: Task, iterator: Steps | null = null): void {
    this.#yielded.push(this.#frameTicks, this.#nextOrder(), this.#tickets.issue(task, iterator));
  }

  nextFixedUpdate(task: Task): void {
    this.#fixedUpdate.push(this.#frameTicks, this.#nextOrder(), this.#tickets.issue(task));
  }

  endOfFrame(task: Task): void {
    this.#endOfFrame.push(this.#frameTicks, this.#nextOrder(), this.#tickets.issue(task));
  }

  /** For the Update pass of the first later frame whose time is `seconds` past this frame's. */
  sleep(task: Task, seconds: number, iterator: Steps | null = null): void {
    const now = this.#core.clock.frameTime;
    const ticket = this.#tickets.issue(task, iterator);
    if (seconds > 0) this.#sleepers.push(deadlineTicks(now, seconds), this.#nextOrder(), ticket);
    else if (seconds < 0) this.#overdue.push(ticksOf(now + seconds), this.#nextOrder(), ticket);
    else this.#yielded.push(this.#frameTicks, this.#nextOrder(), ticket);
  }

  /** For the first pass, of any kind but the end of the frame, that is `seconds` past `Time.time`. */
  after(task: Task, seconds: number): void {
    if (seconds > 0)
      this.#timers.push(deadlineTicks(this.#core.clock.time, seconds), this.#nextOrder(), this.#tickets.issue(task));
    else this.#nextPass.push(this.#frameTicks, this.#nextOrder(), this.#tickets.issue(task));
  }

  /** As `after`, with a deadline. */
  at(task: Task, time: number): void {
    this.#timers.push(ticksOf(time), this.#nextOrder(), this.#tickets.issue(task));
  }

  /** Call after cancelling a task. Once half of the queue may be dead, it is swept, which keeps cancelling O(1). */
  noteCancelled(): void {
    if (++this.#cancelled < 64 || this.#cancelled * 2 < this.length) return;
    this.#cancelled = 0;
    for (const list of [this.#yielded, this.#ready, this.#fixedUpdate, this.#endOfFrame, this.#nextPass]) {
      list.keepOnly(this.#tickets.isLive);
    }
    for (const waits of [this.#overdue, this.#sleepers, this.#timers]) waits.keepOnly(this.#tickets.isLive);
  }

  /** `noteCancelled`, for a task whose iterator the queue may hold. */
  cancelStepped(task: SteppedTask): void {
    const { tasks, iterators } = this.#tickets;
    if (tasks[task.$ticket] === task) iterators[task.$ticket] = null;
    this.noteCancelled();
  }

  /** The tasks that wait, in no particular order. It misses those of a pass that is running. */
  forEachWait(visit: (wait: Wait) => void): void {
    const visitAll = (kind: Wait['kind'], waits: WaitList | Deadlines) =>
      waits.forEach((due, order, ticket) => {
        const task = this.#tickets.tasks[ticket] as Task;
        if (!task.$cancelled) visit({ kind, due, order, task });
      });
    for (const waits of [this.#yielded, this.#ready, this.#overdue]) visitAll('nextFrame', waits);
    for (const waits of [this.#nextPass, this.#timers]) visitAll('timer', waits);
    visitAll('fixedUpdate', this.#fixedUpdate);
    visitAll('endOfFrame', this.#endOfFrame);
    visitAll('sleep', this.#sleepers);
  }

  /** Begins a pass: takes out the tasks that are due in it. */
  takeDue(pass: DelayedPass): void {
    if (pass === 'endOfFrame') this.#endOfFrame = this.#take(this.#endOfFrame);
    else {
      if (pass === 'fixedUpdate') this.#fixedUpdate = this.#take(this.#fixedUpdate);
      if (pass === 'update') {
        this.#ready = this.#take(this.#ready);
        this.#takeExpired(this.#sleepers);
      }
      this.#nextPass = this.#take(this.#nextPass);
      this.#takeExpired(this.#timers);
    }
  }

  /** Runs the tasks that `takeDue` took out, earliest first. */
  runTaken(): void {
    while (this.#running.length > 0) this.#runEarliestRun();
  }

  #beginFrame(): void {
    this.#frameTicks = ticksOf(this.#core.clock.frameTime);
    if (this.#ready.length > 0) this.#yielded.drainInto(this.#ready);
    else [this.#ready, this.#yielded] = [this.#yielded, this.#ready];
    this.#overdue.drainInto(this.#sleepers);
  }

  /** Puts a list into this pass, and returns an empty one to go on collecting in. */
  #take(list: WaitList): WaitList {
    if (list.length === 0) return list;
    this.#running.push(list);
    return this.#spare.pop() ?? new WaitList();
  }

  #takeExpired(deadlines: Deadlines): void {
    if (deadlines.length === 0) return;
    const list = this.#spare.pop() ?? new WaitList();
    deadlines.popDue(reachedTicks(this.#core.clock.time), list);
    (list.length > 0 ? this.#running : this.#spare).push(list);
  }

  #runEarliestRun(): void {
    const running = this.#running;
    let list = running[0];
    for (let i = 1; i < running.length; i++) if (running[i].precedes(list)) list = running[i];
    const run = list.head++;
    this.#runTickets(list.tickets, list.runs.valueAt(run), list.endOf(run));
    if (list.head < list.runs.length) return;
    list.clear();
    this.#spare.push(...running.splice(running.indexOf(list), 1));
  }

  #runTickets(tickets: Int32Array, from: number, to: number): void {
    const core = this.#core;
    const worlds = ambient;
    const { iterators } = this.#tickets;
    const profiling = core.profiler.active;
    this.#streak = tickets;
    this.#streakStart = this.#streakEnd = from;
    for (let i = from; i < to; i++) {
      const iterator = iterators[tickets[i]];
      // The last task may have made a world, which became current.
      if (worlds.core !== core) worlds.core = core;
      if (iterator === null || profiling) this.#runTask(tickets[i]);
      else if (this.#stepYieldsNull(tickets[i], iterator)) {
        this.#streakEnd = i + 1;
        continue;
      }
      this.#endStreak();
      this.#streakStart = this.#streakEnd = i + 1;
    }
    this.#endStreak();
  }

  #runTask(ticket: number): void {
    const task = this.#tickets.release(ticket);
    if (!task.$cancelled) task.$run();
  }

  /** Resumes an iterator. Returns true if it yielded null, and handles any other outcome itself. */
  #stepYieldsNull(ticket: number, iterator: Steps): boolean {
    let step: Step;
    try {
      step = iterator.next();
      if (step.value == null && !step.done) return true;
    } catch (error) {
      (this.#tickets.release(ticket) as SteppedTask).$fail(error);
      return false;
    }
    const { value } = step;
    if (value instanceof WaitForSeconds && value.seconds > 0 && !step.done) {
      this.#sleepers.push(deadlineTicks(this.#core.clock.frameTime, value.seconds), this.#nextOrder(), ticket);
    } else (this.#tickets.release(ticket) as SteppedTask).$follow(step);
    return false;
  }

  #nextOrder(): number {
    this.#endStreak();
    return this.#order++;
  }

  #endStreak(): void {
    const count = this.#streakEnd - this.#streakStart;
    if (count === 0) return;
    this.#yielded.pushAll(this.#frameTicks, this.#order, this.#streak, this.#streakStart, this.#streakEnd);
    this.#order += count;
    this.#streakStart = this.#streakEnd;
  }
}
