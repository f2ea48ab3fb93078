// Launchers fire homing missiles from a prefab. A missile leads its target, and is destroyed on a hit or out of fuel.
import {
  Destroy,
  definePrefab,
  GameObject,
  Instantiate,
  Mathf,
  MonoBehaviour,
  Quaternion,
  Random,
  type ReadonlyVector3,
  Time,
  Vector3,
  type World,
} from 'playerloop';

export class Airship extends MonoBehaviour {
  velocity = Vector3.zero;
  turnTimer = 0;
  hits = 0;

  Update() {
    this.turnTimer += Time.deltaTime;
    if (this.turnTimer > 4) {
      this.turnTimer = 0;
      this.velocity = this.velocity.mul(-1);
    }
    this.transform.position = this.transform.position.add(this.velocity.mul(Time.deltaTime));
  }
}

export class Missile extends MonoBehaviour {
  target!: Airship;
  speed = 12;
  maxSpeed = 25;
  thrust = 10;
  turnRate = 150;
  blastRadius = 2;
  fuel = 3;

  Update() {
    const toTarget = this.target.transform.position.sub(this.transform.position);
    this.fuel -= Time.deltaTime;
    if (toTarget.magnitude < this.blastRadius) {
      this.target.hits++;
      Destroy(this.gameObject);
    } else if (this.fuel <= 0) {
      Destroy(this.gameObject);
    } else {
      this.Steer(toTarget.add(this.target.velocity.mul(toTarget.magnitude / this.speed)));
    }
  }

  Steer(aim: Vector3) {
    const maxTurn = this.turnRate * Mathf.Deg2Rad * Time.deltaTime;
    this.transform.rotation = Quaternion.LookRotation(Vector3.RotateTowards(this.transform.forward, aim, maxTurn, 0));
    this.speed = Mathf.Min(this.speed + this.thrust * Time.deltaTime, this.maxSpeed);
    this.transform.position = this.transform.position.add(this.transform.forward.mul(this.speed * Time.deltaTime));
  }
}

export class Launcher extends MonoBehaviour {
  missilePrefab!: GameObject;
  target!: Airship;
  interval = 0.25;
  cooldown = 0;

  Update() {
    this.cooldown -= Time.deltaTime;
    if (this.cooldown <= 0) {
      this.cooldown += this.interval;
      this.Launch(this.transform.position);
    }
  }

  Launch(from: ReadonlyVector3) {
    const missile = Instantiate(this.missilePrefab, from, Quaternion.Euler(-45, Random.Range(-60, 60), 0));
    (missile.GetComponent(Missile) as Missile).target = this.target;
  }
}

export default (_world: World, { count = 100_000 }) => {
  const missilePrefab = definePrefab('missile', Missile);
  for (let i = 0; i < count / 10; i++) {
    const site = new Vector3(Random.Range(-100, 100), 0, Random.Range(-100, 100));
    const airship = new GameObject('airship').AddComponent(Airship);
    airship.transform.position = site.add(new Vector3(0, 15, 40));
    airship.velocity = new Vector3(Random.Range(-4, 4), 0, Random.Range(-2, 2));
    airship.turnTimer = Random.Range(0, 4);
    const launcher = new GameObject('launcher').AddComponent(Launcher);
    launcher.transform.position = site;
    launcher.missilePrefab = missilePrefab;
    launcher.target = airship;
    launcher.cooldown = Random.Range(0, launcher.interval);
    // The level starts with missiles in the air.
    for (let j = 0; j < 8; j++) launcher.Launch(Vector3.Lerp(site, airship.transform.position, j / 10));
  }
};
