// Guards who walk their waypoints with MoveTowards in a coroutine, each with a drone that follows by SmoothDamp.
import {
  GameObject,
  MonoBehaviour,
  Random,
  type Routine,
  Time,
  type Transform,
  Vector3,
  WaitForSeconds,
  type World,
} from 'playerloop';

export class Guard extends MonoBehaviour {
  waypoints: Vector3[] = [];
  speed = 3;
  pause = 0.25;
  visited = 0;

  *Start(): Routine {
    while (true) {
      yield this.WalkTo(this.waypoints[this.visited % this.waypoints.length]);
      this.visited++;
      yield new WaitForSeconds(this.pause);
    }
  }

  *WalkTo(point: Vector3): Routine {
    this.transform.LookAt(point);
    while (Vector3.Distance(this.transform.position, point) > 0.01) {
      this.transform.position = Vector3.MoveTowards(this.transform.position, point, this.speed * Time.deltaTime);
      yield null;
    }
  }
}

export class Drone extends MonoBehaviour {
  target!: Transform;
  offset = new Vector3(0, 2, -1.5);
  smoothTime = 0.3;
  velocity = Vector3.zero;

  LateUpdate() {
    const goal = this.target.TransformPoint(this.offset);
    this.transform.position = Vector3.SmoothDamp(this.transform.position, goal, this.velocity, this.smoothTime);
  }
}

export default (_world: World, { count = 100_000 }) => {
  for (let i = 0; i < count / 2; i++) {
    const post = new Vector3(Random.Range(-100, 100), 0, Random.Range(-100, 100));
    const guard = new GameObject('guard').AddComponent(Guard);
    guard.transform.position = post;
    for (let w = 0; w < 4; w++)
      guard.waypoints.push(post.add(new Vector3(Random.Range(-5, 5), 0, Random.Range(-5, 5))));

    const drone = new GameObject('drone').AddComponent(Drone);
    drone.transform.position = post;
    drone.target = guard.transform;
  }
};
