/**
 * A script that throws on line 13 of its file, through line 9, when `fails` is set. `isCompiled` goes by the square
 * root of `normalized`, which shows in the method only once that is inlined.
 */
export const mover = `import { MonoBehaviour, Time, Vector3 } from 'playerloop';
interface Unused { lines: 'that are stripped' }
export class Mover extends MonoBehaviour {
  goal: Vector3 = new Vector3(3, 0, 4);
  fails: boolean = false;
  Update(): void {
    const way = this.goal.sub(this.transform.position).normalized;
    this.transform.position = this.transform.position.add(way.mul(Time.deltaTime));
    this.check(way.mul(2));
  }
  check(step: Vector3): void {
    if (this.fails && step.magnitude > 1)
      throw new Error('too far');
  }
}
export const isCompiled = /sqrt/.test(String(Mover.prototype.Update));
`;
