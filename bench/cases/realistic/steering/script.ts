// Fish that rest, wander and flee from a shark: a state machine, Slerp and Translate.
import {
  GameObject,
  MonoBehaviour,
  Quaternion,
  Random,
  type ReadonlyVector3,
  Time,
  type Transform,
  Vector3,
  type World,
} from 'playerloop';

enum State {
  Resting,
  Wandering,
  Fleeing,
}

export class Shark extends MonoBehaviour {
  speed = 4;
  turnRate = 40;

  Update() {
    this.transform.Rotate(0, this.turnRate * Time.deltaTime, 0);
    this.transform.Translate(Vector3.forward.mul(this.speed * Time.deltaTime));
  }
}

export class Fish extends MonoBehaviour {
  shark!: Transform;
  speed = 2;
  turnSpeed = 4;
  fearRadius = 4;
  state = State.Wandering;
  home: ReadonlyVector3 = Vector3.zero;
  destination = Vector3.zero;
  patience = 0;

  Start() {
    this.home = this.transform.position;
    this.PickDestination();
    this.patience = Random.Range(0, 4);
  }

  Update() {
    this.patience -= Time.deltaTime;
    if (this.patience <= 0) this.PickDestination();

    const away = this.transform.position.sub(this.shark.position);
    if (away.magnitude < this.fearRadius) this.state = State.Fleeing;

    switch (this.state) {
      case State.Wandering:
        this.Swim(this.destination.sub(this.transform.position), this.speed);
        if (Vector3.Distance(this.transform.position, this.destination) < 1) this.state = State.Resting;
        break;
      case State.Fleeing:
        this.Swim(away, this.speed * 2);
        if (away.magnitude > this.fearRadius * 1.5) this.state = State.Wandering;
        break;
    }
  }

  PickDestination() {
    this.destination = this.home.add(Random.insideUnitSphere.mul(10));
    this.patience = Random.Range(2, 6);
    if (this.state === State.Resting) this.state = State.Wandering;
  }

  Swim(direction: Vector3, speed: number) {
    const look = Quaternion.LookRotation(direction.normalized);
    this.transform.rotation = Quaternion.Slerp(this.transform.rotation, look, this.turnSpeed * Time.deltaTime);
    this.transform.Translate(Vector3.forward.mul(speed * Time.deltaTime));
  }
}

export default (_world: World, { count = 100_000 }) => {
  const sharks: Transform[] = [];
  for (let i = 0; i < count / 100; i++) {
    const shark = new GameObject('shark').AddComponent(Shark);
    shark.transform.position = Random.insideUnitSphere.mul(100);
    sharks.push(shark.transform);
  }
  for (let i = sharks.length; i < count; i++) {
    const fish = new GameObject('fish').AddComponent(Fish);
    fish.shark = sharks[i % sharks.length];
    fish.transform.position = fish.shark.position.add(Random.insideUnitSphere.mul(10));
  }
};
