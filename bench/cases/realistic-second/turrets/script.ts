// Turrets whose heads track circling drones, and which fire a burst at each in turn once they have aimed.
import {
  GameObject,
  MonoBehaviour,
  Quaternion,
  Random,
  type Routine,
  Time,
  type Transform,
  Vector3,
  WaitForSeconds,
  WaitUntil,
  type World,
} from 'playerloop';

export class Drone extends MonoBehaviour {
  centre = Vector3.zero;
  degreesPerSecond = 30;
  hits = 0;

  Update() {
    this.transform.RotateAround(this.centre, Vector3.up, this.degreesPerSecond * Time.deltaTime);
  }
}

export class Turret extends MonoBehaviour {
  head!: Transform;
  drones: Drone[] = [];
  turnSpeed = 180;
  aimTolerance = 3;
  burstSize = 3;
  shotInterval = 0.125;
  reloadTime = 0.5;
  targetIndex = 0;

  get Target() {
    return this.drones[this.targetIndex];
  }

  Start() {
    this.StartCoroutine(this.FireBursts());
  }

  Update() {
    const wanted = Quaternion.LookRotation(this.ToTarget());
    this.head.rotation = Quaternion.RotateTowards(this.head.rotation, wanted, this.turnSpeed * Time.deltaTime);
  }

  ToTarget() {
    return this.Target.transform.position.sub(this.head.position);
  }

  IsAimed() {
    return Vector3.Angle(this.head.forward, this.ToTarget()) < this.aimTolerance;
  }

  *FireBursts(): Routine {
    while (true) {
      yield new WaitForSeconds(this.reloadTime);
      yield new WaitUntil(() => this.IsAimed());
      for (let i = 0; i < this.burstSize; i++) {
        if (this.IsAimed()) this.Target.hits++;
        yield new WaitForSeconds(this.shotInterval);
      }
      this.targetIndex = (this.targetIndex + 1) % this.drones.length;
    }
  }
}

function createDrone(centre: Vector3) {
  const drone = new GameObject('drone').AddComponent(Drone);
  drone.centre = centre;
  drone.transform.position = centre.add(new Vector3(Random.Range(-15, 15), Random.Range(4, 8), Random.Range(-15, 15)));
  drone.degreesPerSecond = Random.Range(20, 60);
  return drone;
}

export default (_world: World, { count = 100_000 }) => {
  for (let i = 0; i < count / 4; i++) {
    const site = new Vector3(Random.Range(-100, 100), 0, Random.Range(-100, 100));
    const drones = [createDrone(site), createDrone(site)];
    const turret = new GameObject('turret').AddComponent(Turret);
    turret.drones = drones;
    turret.transform.position = site;
    turret.transform.rotation = Quaternion.Euler(0, Random.Range(0, 360), 0);
    turret.reloadTime = Random.Range(0.2, 0.8);
    turret.head = new GameObject('head').transform;
    turret.head.SetParent(turret.transform, false);
    turret.head.localPosition = new Vector3(0, 1.5, 0);
  }
};
