// Moored buoys on an ocean of sine waves, pushed about by gusts. Their fields are columns.
import {
  f32,
  GameObject,
  Mathf,
  MonoBehaviour,
  Quaternion,
  Random,
  type ReadonlyVector3,
  Time,
  Vector2,
  Vector3,
  vec3,
  type World,
} from 'playerloop';

export class Ocean extends MonoBehaviour {
  static instance: Ocean;
  waves = [
    { direction: new Vector2(1, 0), amplitude: 0.6, frequency: 0.3, speed: 1.5 },
    { direction: new Vector2(0.6, 0.8), amplitude: 0.25, frequency: 0.8, speed: 2.5 },
  ];
  wind = new Vector3(3, 0, 2);
  gustScale = 0.05;

  Awake() {
    Ocean.instance = this;
  }

  HeightAt(point: ReadonlyVector3) {
    const flat = new Vector2(point.x, point.z);
    let height = 0;
    for (const wave of this.waves) {
      height += wave.amplitude * Mathf.Sin(Vector2.Dot(wave.direction, flat) * wave.frequency + Time.time * wave.speed);
    }
    return height;
  }

  WindAt(point: ReadonlyVector3) {
    return this.wind.mul(Mathf.PerlinNoise(point.x * this.gustScale + Time.time, point.z * this.gustScale));
  }
}

export class Buoy extends MonoBehaviour.with({ anchor: vec3(), velocity: vec3(), buoyancy: f32(10), heading: f32() }) {
  mooring = 1.5;
  drag = 0.8;
  lean = 20;

  Start() {
    this.anchor = this.transform.position;
  }

  Update() {
    const position = this.transform.position;
    const depth = Ocean.instance.HeightAt(position) - position.y;
    const force = Vector3.up
      .mul(depth * this.buoyancy)
      .add(Ocean.instance.WindAt(position))
      .add(this.anchor.sub(position).mul(this.mooring));
    this.velocity = this.velocity.add(force.mul(Time.deltaTime)).mul(1 - this.drag * Time.deltaTime);
    this.transform.position = position.add(this.velocity.mul(Time.deltaTime));
    this.transform.rotation = Quaternion.Euler(this.velocity.z * this.lean, this.heading, -this.velocity.x * this.lean);
  }
}

export default (_world: World, { count = 100_000 }) => {
  new GameObject('ocean').AddComponent(Ocean);
  for (let i = 0; i < count; i++) {
    const buoy = new GameObject('buoy').AddComponent(Buoy);
    buoy.transform.position = new Vector3(Random.Range(0, 200), 0, Random.Range(0, 200));
    buoy.buoyancy = Random.Range(8, 16);
    buoy.heading = Random.Range(0, 360);
  }
};
