// People who walk about and infect each other. They find their neighbours in a grid of lists that a manager refills.
import {
  GameObject,
  Mathf,
  MonoBehaviour,
  Random,
  type ReadonlyVector3,
  Time,
  Vector2Int,
  Vector3,
  type World,
} from 'playerloop';

enum Condition {
  Healthy,
  Sick,
  Immune,
}

export class City extends MonoBehaviour {
  static Instance: City;
  size = 0;
  cellSize = 2;
  columns = 0;
  people: Person[] = [];
  cells: Person[][] = [];

  Awake() {
    City.Instance = this;
  }

  Start() {
    this.columns = Mathf.CeilToInt(this.size / this.cellSize);
    for (let i = 0; i < this.columns * this.columns; i++) this.cells.push([]);
  }

  Update() {
    for (const cell of this.cells) cell.length = 0;
    for (const person of this.people) {
      const cell = this.CellOf(person.transform.position);
      this.cells[cell.y * this.columns + cell.x].push(person);
    }
  }

  CellOf(position: ReadonlyVector3) {
    const x = Mathf.Clamp(Mathf.FloorToInt(position.x / this.cellSize), 0, this.columns - 1);
    const y = Mathf.Clamp(Mathf.FloorToInt(position.z / this.cellSize), 0, this.columns - 1);
    return new Vector2Int(x, y);
  }

  CountSickNear(position: ReadonlyVector3, radius: number) {
    const centre = this.CellOf(position);
    let sick = 0;
    for (let y = Mathf.Max(centre.y - 1, 0); y <= Mathf.Min(centre.y + 1, this.columns - 1); y++) {
      for (let x = Mathf.Max(centre.x - 1, 0); x <= Mathf.Min(centre.x + 1, this.columns - 1); x++) {
        for (const other of this.cells[y * this.columns + x]) {
          if (other.condition === Condition.Sick && Vector3.Distance(other.transform.position, position) < radius)
            sick++;
        }
      }
    }
    return sick;
  }
}

export class Person extends MonoBehaviour {
  velocity = Vector3.zero;
  condition = Condition.Healthy;
  resistance = 1;
  exposure = 0;
  timer = 0;

  Update() {
    this.Walk();
    if (this.condition === Condition.Healthy) {
      this.exposure += City.Instance.CountSickNear(this.transform.position, 2) * Time.deltaTime;
      if (this.exposure > this.resistance) this.Become(Condition.Sick, 2);
    } else {
      this.timer -= Time.deltaTime;
      if (this.timer > 0) return;
      if (this.condition === Condition.Sick) this.Become(Condition.Immune, 4);
      else this.Become(Condition.Healthy, 0);
    }
  }

  Walk() {
    const position = this.transform.position.add(this.velocity.mul(Time.deltaTime));
    if (position.x < 0 || position.x > City.Instance.size) this.velocity.x *= -1;
    if (position.z < 0 || position.z > City.Instance.size) this.velocity.z *= -1;
    this.transform.position = position;
  }

  Become(condition: Condition, duration: number) {
    this.condition = condition;
    this.timer = duration;
    this.exposure = 0;
  }
}

export default (_world: World, { count = 100_000 }) => {
  const city = new GameObject('city').AddComponent(City);
  city.size = Mathf.Sqrt(count * 4);
  for (let i = 0; i < count; i++) {
    const person = new GameObject('person').AddComponent(Person);
    person.transform.position = new Vector3(Random.Range(0, city.size), 0, Random.Range(0, city.size));
    person.velocity = new Vector3(Random.Range(-2, 2), 0, Random.Range(-2, 2));
    person.resistance = Random.Range(0.1, 4);
    if (i % 5 === 0) person.Become(Condition.Sick, Random.Range(0, 2));
    else if (i % 5 < 3) person.Become(Condition.Immune, Random.Range(0, 4));
    city.people.push(person);
  }
};
