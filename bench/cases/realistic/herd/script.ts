// Sheep that keep their distance and follow their neighbours, which they find with the engine's spatial index.
import {
  GameObject,
  Mathf,
  MonoBehaviour,
  Random,
  type SpatialIndex,
  Time,
  trackPositions,
  Vector3,
  type World,
} from 'playerloop';

const SIGHT = 2;
const nearby = new Int32Array(64);
let pasture: { world: World; index: SpatialIndex };

export class Sheep extends MonoBehaviour {
  velocity = Vector3.zero;
  steering = Vector3.zero;
  maxSpeed = 2;

  Update() {
    let separation = Vector3.zero;
    let alignment = Vector3.zero;
    const found = pasture.index.withinRadius(this.transform.position, SIGHT, nearby);
    for (let i = 0; i < found; i++) {
      const other = pasture.world.gameObjectOf(nearby[i])?.GetComponent(Sheep);
      if (!other || other === this) continue;
      const away = this.transform.position.sub(other.transform.position);
      const closeness = 1 - away.magnitude / SIGHT;
      separation = separation.add(away.mul(closeness));
      alignment = alignment.add(other.velocity.sub(this.velocity).mul(closeness));
    }
    this.steering = separation.mul(3).add(alignment);
  }

  LateUpdate() {
    this.velocity = Vector3.ClampMagnitude(this.velocity.add(this.steering.mul(Time.deltaTime)), this.maxSpeed);
    this.transform.position = this.transform.position.add(this.velocity.mul(Time.deltaTime));
  }
}

export default (world: World, { count = 100_000 }) => {
  pasture = { world, index: trackPositions({ name: 'herd', query: { sheep: Sheep }, cellSize: SIGHT, axes: 'xz' }) };
  const size = Mathf.Sqrt(count * 4);
  for (let i = 0; i < count; i++) {
    const sheep = new GameObject('sheep').AddComponent(Sheep);
    sheep.transform.position = new Vector3(Random.Range(0, size), 0, Random.Range(0, size));
    sheep.velocity = new Vector3(Random.Range(-2, 2), 0, Random.Range(-2, 2));
  }
};
