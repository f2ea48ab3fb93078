// Suns, planets and moons: hierarchies that rotate at every level, whose leaves read and keep their world positions.
import {
  GameObject,
  Mathf,
  MonoBehaviour,
  Quaternion,
  Random,
  type ReadonlyVector3,
  Time,
  type Transform,
  Vector3,
  type World,
} from 'playerloop';

export class Spinner extends MonoBehaviour {
  degreesPerSecond = 0;

  Update() {
    this.transform.Rotate(Vector3.up, this.degreesPerSecond * Time.deltaTime);
  }
}

export class Moon extends MonoBehaviour {
  sun!: Transform;
  lastPosition: ReadonlyVector3 = Vector3.zero;
  velocity = Vector3.zero;
  travelled = 0;
  daylight = 0;

  Start() {
    this.lastPosition = this.transform.position;
  }

  LateUpdate() {
    const position = this.transform.position;
    this.velocity = position.sub(this.lastPosition).div(Time.deltaTime);
    this.travelled += Vector3.Distance(position, this.lastPosition);
    this.lastPosition = position;

    const toSun = this.sun.position.sub(position).normalized;
    this.daylight += Mathf.Max(0, Vector3.Dot(this.transform.forward, toSun)) * Time.deltaTime;
  }
}

function createBody(name: string, parent: Transform | null, position: Vector3) {
  const body = new GameObject(name);
  body.transform.SetParent(parent, false);
  body.transform.localPosition = position;
  body.transform.localRotation = Quaternion.Euler(Random.Range(-30, 30), 0, 0);
  body.AddComponent(Spinner).degreesPerSecond = Random.Range(20, 90);
  return body;
}

export default (_world: World, { count = 100_000 }) => {
  for (let i = 0; i < count / 10; i++) {
    const sun = createBody('sun', null, Random.insideUnitSphere.mul(100));
    for (let p = 1; p <= 3; p++) {
      const planet = createBody('planet', sun.transform, Vector3.right.mul(p * 4));
      planet.transform.localScale = Vector3.one.mul(0.5);
      for (let m = 1; m <= 2; m++) {
        createBody('moon', planet.transform, Vector3.forward.mul(m * 1.5)).AddComponent(Moon).sun = sun.transform;
      }
    }
  }
};
