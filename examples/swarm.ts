// 100,000 scripted objects that steer, wait, die and are born: playerloop run examples/swarm.ts --param count=100000
// They are written as in Unity, with no thought for speed. Add --no-compile to see what the script compiler gains.
import {
  Debug,
  Destroy,
  definePrefab,
  GameObject,
  Instantiate,
  MonoBehaviour,
  Quaternion,
  Random,
  type Routine,
  Time,
  Vector3,
  WaitForSeconds,
  type World,
} from 'playerloop';

const radius = 100;

/** Turns smoothly towards a goal, and picks another when it gets there or loses patience. */
class Wanderer extends MonoBehaviour {
  goal = Vector3.zero;
  speed = 3;

  *Start(): Routine {
    while (true) {
      this.PickGoal();
      yield new WaitForSeconds(Random.Range(1, 5));
    }
  }

  Update() {
    const way = this.goal.sub(this.transform.position);
    if (way.magnitude < 1) this.PickGoal();
    const heading = Quaternion.LookRotation(way);
    this.transform.rotation = Quaternion.Slerp(this.transform.rotation, heading, 4 * Time.deltaTime);
    this.transform.Translate(Vector3.forward.mul(this.speed * Time.deltaTime));
  }

  PickGoal() {
    this.goal = Vector3.ClampMagnitude(this.transform.position.add(Random.insideUnitSphere.mul(20)), radius);
  }
}

/** Circles the vertical axis. */
class Orbiter extends MonoBehaviour {
  Update() {
    this.transform.RotateAround(Vector3.zero, Vector3.up, 10 * Time.deltaTime);
  }
}

/** Has no Update, so it costs nothing while it sleeps. */
class Beacon extends MonoBehaviour {
  *Start(): Routine {
    const pause = new WaitForSeconds(Random.Range(1, 3));
    for (let lit = true; ; lit = !lit) {
      this.transform.localScale = Vector3.one.mul(lit ? 2 : 1);
      yield pause;
    }
  }
}

/** Falls for a while, and leaves one offspring. */
class Mayfly extends MonoBehaviour {
  hatchery!: Hatchery;

  *Start(): Routine {
    yield new WaitForSeconds(Random.Range(1, 8));
    this.hatchery.Hatch();
    Destroy(this.gameObject);
  }

  Update() {
    this.transform.position = this.transform.position.add(Vector3.down.mul(Time.deltaTime));
  }
}

class Hatchery extends MonoBehaviour {
  mayfly!: GameObject;
  births = 0;

  Hatch() {
    this.births++;
    place(this.mayfly);
  }

  OnApplicationQuit() {
    Debug.Log(`${this.births} mayflies hatched in ${Time.time.toFixed(1)} simulated seconds`);
  }
}

function place(prefab: GameObject) {
  Instantiate(prefab, Random.insideUnitSphere.mul(radius), Quaternion.identity);
}

export default function setUp(_world: World, { count = 100_000 }) {
  const hatchery = new GameObject('hatchery').AddComponent(Hatchery);
  hatchery.mayfly = definePrefab('mayfly', (object) => {
    object.AddComponent(Mayfly).hatchery = hatchery;
  });
  const prefabs = [
    definePrefab('wanderer', (object) => object.AddComponent(Wanderer)),
    definePrefab('orbiter', (object) => object.AddComponent(Orbiter)),
    definePrefab('beacon', (object) => object.AddComponent(Beacon)),
    hatchery.mayfly,
  ];
  for (let i = 0; i < count; i++) place(prefabs[i % prefabs.length]);
}
