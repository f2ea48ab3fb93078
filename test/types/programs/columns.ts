import {
  bool,
  type ColumnVector3,
  defineComponent,
  f32,
  type GameObject,
  i32,
  MonoBehaviour,
  ref,
  Transform,
  Vector3,
  vec3,
  type World,
} from 'playerloop';
import { typeOf } from './type-of.js';

class Nest extends MonoBehaviour {
  eggs = 0;
}

class Boid extends MonoBehaviour.with({ speed: f32(1), heading: vec3() }) {
  Update() {
    this.transform.Translate(this.heading.mul(this.speed));
    this.heading = Vector3.forward;
    this.heading = this.transform.forward;
    this.heading.x *= -1;
    this.transform.position = this.heading;
    // @ts-expect-error a column has a type
    this.speed = 'fast';
  }
}

class Hawk extends Boid.with({ hungry: bool(), prey: ref(), nest: ref(Nest) }) {}

declare const object: GameObject;
const hawk = object.AddComponent(Hawk);
typeOf(hawk.speed).is<number>();
typeOf(hawk.heading).is<ColumnVector3>();
typeOf(hawk.hungry).is<boolean>();
typeOf(hawk.prey).is<GameObject | null>();
typeOf(hawk.nest).is<Nest | null>();
typeOf(object.GetComponent(Boid)).is<Boid | null>();

declare const world: World;
const Health = defineComponent('Health', { points: i32(100) });

world.addSystem({
  name: 'fly',
  query: { hawk: Hawk, pose: Transform, health: Health },
  without: [Nest],
  run({ entities, deltaTime, hawk, pose, health }) {
    typeOf(entities).is<Int32Array>();
    typeOf(deltaTime).is<number>();
    typeOf(hawk.speed).is<Float32Array>();
    typeOf(hawk.hungry).is<Uint8Array>();
    typeOf(pose.localPosition.x).is<Float32Array>();
    typeOf(health.points).is<Int32Array>();
    // @ts-expect-error no such column
    hawk.altitude;
    // @ts-expect-error the arrays cannot be replaced
    hawk.speed = new Float32Array();
  },
});

// @ts-expect-error the query has no such term
world.addSystem({ name: 'lost', query: { boid: Boid }, run: ({ hawk }) => hawk });
// @ts-expect-error no such phase
world.addSystem({ name: 'late', phase: 'Later', run() {} });
// @ts-expect-error no such field
world.addComponent(object.entity, Health, { point: 1 });
// @ts-expect-error a plain value is no column
MonoBehaviour.with({ speed: 1 });
