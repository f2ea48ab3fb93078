// Cars on ring roads, which keep their distance from the car in front and stop at a red light.
import { GameObject, Mathf, MonoBehaviour, Quaternion, Random, Time, Vector3, type World } from 'playerloop';

export class Lane extends MonoBehaviour {
  points: Vector3[] = [];
  segmentLength = 0;
  isRed = false;
  lightTimer = 0;
  lightDuration = 3;

  get Length() {
    return this.segmentLength * this.points.length;
  }

  Update() {
    this.lightTimer += Time.deltaTime;
    if (this.lightTimer >= this.lightDuration) {
      this.lightTimer = 0;
      this.isRed = !this.isRed;
    }
  }

  PointAt(distance: number) {
    const along = distance / this.segmentLength;
    const index = Mathf.FloorToInt(along);
    const from = this.points[index % this.points.length];
    const to = this.points[(index + 1) % this.points.length];
    return Vector3.Lerp(from, to, along - index);
  }
}

export class Car extends MonoBehaviour {
  lane!: Lane;
  carInFront!: Car;
  distance = 0;
  speed = 5;
  maxSpeed = 12;
  acceleration = 4;
  braking = 10;
  lookAhead = 4;
  minGap = 4;
  safeGap = 14;

  Update() {
    const wanted = this.maxSpeed * Mathf.InverseLerp(this.minGap, this.safeGap, this.FreeRoad());
    const rate = wanted < this.speed ? this.braking : this.acceleration;
    this.speed = Mathf.MoveTowards(this.speed, wanted, rate * Time.deltaTime);
    this.distance = Mathf.Repeat(this.distance + this.speed * Time.deltaTime, this.lane.Length);
    this.Place();
  }

  Place() {
    this.transform.position = this.lane.PointAt(this.distance);
    this.transform.LookAt(this.lane.PointAt(this.distance + this.lookAhead));
  }

  FreeRoad() {
    let gap = this.transform.InverseTransformPoint(this.carInFront.transform.position).z;
    if (this.lane.isRed) gap = Mathf.Min(gap, this.lane.Length - this.distance);
    return gap;
  }
}

function createLane() {
  const lane = new GameObject('lane').AddComponent(Lane);
  const centre = new Vector3(Random.Range(-100, 100), 0, Random.Range(-100, 100));
  for (let i = 0; i < 16; i++) {
    lane.points.push(centre.add(Quaternion.Euler(0, i * 22.5, 0).mul(new Vector3(0, 0, 40))));
  }
  lane.segmentLength = Vector3.Distance(lane.points[0], lane.points[1]);
  lane.lightTimer = Random.Range(0, lane.lightDuration);
  return lane;
}

export default (_world: World, { count = 100_000 }) => {
  for (let i = 0; i < count / 20; i++) {
    const lane = createLane();
    const cars: Car[] = [];
    for (let j = 0; j < 19; j++) {
      const car = new GameObject('car').AddComponent(Car);
      car.lane = lane;
      car.distance = j * 13 + Random.Range(0, 5);
      car.maxSpeed = Random.Range(8, 14);
      car.Place();
      cars.push(car);
    }
    for (let j = 0; j < cars.length; j++) cars[j].carInFront = cars[(j + 1) % cars.length];
  }
};
