/** Where users' systems go, unless they name a step to run before or after. */
export const userSystems = null;

/**
 * The whole frame, in order. Each name is a slot that one plugin fills, and that is skipped until then. So the order is
 * the same in every world, whichever plugin was used first.
 */
export const frame = {
  TimeUpdate: ['RecordedStep', 'Clock', userSystems],
  EarlyUpdate: ['AsyncOperations', 'SceneLoad', 'Input', userSystems, 'ScriptStart'],
  FixedUpdate: ['PhysicsResetInterpolation', 'ScriptFixedUpdate', userSystems, 'Physics', 'DelayedAfterFixedUpdate'],
  PreUpdate: [userSystems, 'PhysicsInterpolation', 'MouseMessages'],
  Update: ['ScriptUpdate', userSystems, 'PhysicsUpdate', 'DelayedAfterUpdate'],
  PreLateUpdate: ['ScriptLateUpdate', userSystems],
  PostLateUpdate: [
    'DelayedAfterLateUpdate',
    userSystems,
    'UpdateCanvases',
    'RendererUpdate',
    'Visibility',
    'Rendering',
    'EndOfFrame',
    'ColumnCopyCheck',
  ],
} as const satisfies Record<Phase, readonly (string | typeof userSystems)[]>;

/** A part of the frame. */
export type Phase =
  'TimeUpdate' | 'EarlyUpdate' | 'FixedUpdate' | 'PreUpdate' | 'Update' | 'PreLateUpdate' | 'PostLateUpdate';

export type Slot = NonNullable<(typeof frame)[Phase][number]>;

export const phases = Object.keys(frame) as readonly Phase[];

/** The end of a world, in order: quit events, objects, the coroutines that are left, and then files, threads and memory. */
export const shutdownStages = ['Quit', 'Objects', 'Coroutines', 'Release'] as const;

export type ShutdownStage = (typeof shutdownStages)[number];
