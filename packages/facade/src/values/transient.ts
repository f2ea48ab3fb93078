/** Work in progress, and not data. Instantiate leaves a field that holds one to its initializer, and never clones it. */
export abstract class Transient {
  get $transient(): true {
    return true;
  }
}
