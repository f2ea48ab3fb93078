// Verlet ropes: each knot falls by itself, and its rope then pulls the links back to their length.
import { GameObject, Mathf, MonoBehaviour, Random, type ReadonlyVector3, Time, Vector3, type World } from 'playerloop';

export class Knot extends MonoBehaviour {
  rope!: Rope;
  pinned = false;
  damping = 0.98;
  previous: ReadonlyVector3 = Vector3.zero;

  Start() {
    this.previous = this.transform.position;
  }

  Update() {
    if (this.pinned) return;
    const current = this.transform.position;
    const velocity = current.sub(this.previous).mul(this.damping);
    const acceleration = this.rope.gravity.add(this.rope.wind);
    this.previous = current;
    this.transform.position = current.add(velocity).add(acceleration.mul(Time.deltaTime * Time.deltaTime));
  }
}

export class Rope extends MonoBehaviour {
  knots: Knot[] = [];
  linkLength = 0.5;
  iterations = 3;
  gravity = new Vector3(0, -9.81, 0);
  wind = Vector3.zero;
  phase = 0;

  Update() {
    this.wind = new Vector3(Mathf.Sin(Time.time * 2 + this.phase) * 4, 0, 1);
  }

  LateUpdate() {
    for (let pass = 0; pass < this.iterations; pass++) {
      for (let i = 0; i < this.knots.length - 1; i++) this.Tighten(this.knots[i], this.knots[i + 1]);
    }
  }

  Tighten(a: Knot, b: Knot) {
    const delta = b.transform.position.sub(a.transform.position);
    const correction = delta.normalized.mul(delta.magnitude - this.linkLength);
    if (a.pinned) {
      b.transform.position = b.transform.position.sub(correction);
    } else {
      a.transform.position = a.transform.position.add(correction.mul(0.5));
      b.transform.position = b.transform.position.sub(correction.mul(0.5));
    }
  }
}

export default (_world: World, { count = 100_000 }) => {
  for (let i = 0; i < count / 11; i++) {
    const rope = new GameObject('rope').AddComponent(Rope);
    rope.phase = Random.Range(0, 6);
    const top = new Vector3(Random.Range(-20, 20), 10, Random.Range(-20, 20));
    const slant = new Vector3(Random.Range(-1, 1), -1, Random.Range(-1, 1)).normalized;
    for (let j = 0; j < 10; j++) {
      const knot = new GameObject('knot').AddComponent(Knot);
      knot.transform.position = top.add(slant.mul(j * rope.linkLength));
      knot.rope = rope;
      knot.pinned = j === 0;
      rope.knots.push(knot);
    }
  }
};
