import { ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier3d-deterministic-compat';
import { checkRolled, FLOOR_SIZE, RADIUS, SPEED, STEP, startOf } from './scene.js';

export default async function setUp({ count, wholeStep }) {
  await init();
  const world = new World({ x: 0, y: -9.81, z: 0 });
  // As playerloop sets it, so that both solve the same contacts.
  world.integrationParameters.normalizedPredictionDistance = 0.002;
  world.timestep = STEP;
  world.createCollider(
    ColliderDesc.cuboid(FLOOR_SIZE / 2, 0.5, FLOOR_SIZE / 2)
      .setTranslation(0, -0.5, 0)
      .setFriction(0.6),
  );
  for (let index = 0; index < count; index++) {
    const { x, y, z } = startOf(index);
    const description = RigidBodyDesc.dynamic().setTranslation(x, y, z).setLinvel(SPEED, 0, 0);
    const body = world.createRigidBody(description.setAngvel({ x: 0, y: 0, z: -SPEED / RADIUS }).setUserData(index));
    world.createCollider(ColliderDesc.ball(RADIUS).setMass(1).setFriction(0.6), body);
  }
  const poses = new Float32Array(7 * count);
  const [position, rotation] = [
    { x: 0.5, y: 0.5, z: 0.5 },
    { x: 0.5, y: 0.5, z: 0.5, w: 0.5 },
  ];
  const copyPose = (body) => {
    const at = 7 * body.userData;
    body.translation(position);
    body.rotation(rotation);
    poses[at] = position.x;
    poses[at + 1] = position.y;
    poses[at + 2] = position.z;
    poses[at + 3] = rotation.x;
    poses[at + 4] = rotation.y;
    poses[at + 5] = rotation.z;
    poses[at + 6] = rotation.w;
  };
  const parts =
    'gravity integrationParameters islands broadPhase narrowPhase bodies colliders softBodies impulseJoints multibodyJoints ccdSolver';
  const pipelineArguments = parts.split(' ').map((name) => world[name]);
  return {
    frame() {
      if (wholeStep) world.step();
      else world.physicsPipeline.step(...pipelineArguments);
      world.forEachActiveRigidBody(copyPose);
    },
    check: (frames) =>
      checkRolled(
        Array.from({ length: count }, (_, i) => ({ x: poses[7 * i], y: poses[7 * i + 1] })),
        frames,
      ),
  };
}
