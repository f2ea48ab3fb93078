/* What bitecs says of a world, and what it should say of the naive model's. */
import * as bitecs from 'bitecs';
import { state } from './naive/state.js';

const { Not, Or, onAdd, onRemove } = bitecs;
const Marked = {};

const has = (object, Type) => object.scripts.some((script) => script instanceof Type && script.enabled);
const names = (objects) => Array.from(objects, ({ name }) => name).sort();

function queriesOver([A, B = A, C = B], Transform) {
  const active = (matches) => (object) => object.activeInHierarchy && matches(object);
  return [
    { terms: [Transform], matches: active(() => true) },
    { terms: [A], matches: active((it) => has(it, A)) },
    { terms: [Or(A, B), Not(Marked)], matches: active((it) => (has(it, A) || has(it, B)) && !it.marked) },
    { terms: [B, Not(C)], matches: active((it) => has(it, B) && !has(it, C)) },
    { terms: [Marked, Not(A)], matches: (it) => it.marked && !has(it, A) },
    { terms: [Not(B)], matches: (it) => !has(it, B) },
  ];
}

export class BitecsAnswers {
  constructor({ world, classes, api }, note) {
    this.world = world;
    this.queries = queriesOver(classes, api.Transform).map(({ terms }) => {
      const observed = new Set();
      bitecs.observe(world.bitecs, onAdd(...terms), (entity) => {
        if (observed.has(entity) || !world.entityExists(entity)) note(`a wrong onAdd for ${entity}`);
        observed.add(entity);
      });
      bitecs.observe(world.bitecs, onRemove(...terms), (entity) => {
        if (!observed.delete(entity) || !world.entityExists(entity)) note(`a wrong onRemove for ${entity}`);
      });
      return { terms, observed };
    });
  }

  mark({ entity }, on) {
    // bitecs's removeComponent calls again the observers of an entity that has left a query but is still in its list.
    bitecs.commitRemovals(this.world.bitecs);
    (on ? bitecs.addComponent : bitecs.removeComponent)(this.world.bitecs, entity, Marked);
  }

  matches() {
    return this.queries.map(({ terms }) => this.#names(bitecs.query(this.world.bitecs, terms)));
  }

  /** Who matches, going by the calls of the observers. */
  observed() {
    return this.queries.map(({ observed }) => this.#names(observed));
  }

  existing() {
    const ids = Array.from({ length: 2500 }, (_, id) => id);
    return this.#names(ids.filter((id) => bitecs.entityExists(this.world.bitecs, id)));
  }

  #names(entities) {
    return names(Array.from(entities, (entity) => this.world.gameObjectOf(entity) ?? { name: 'dead' }));
  }
}

export class NaiveAnswers {
  constructor({ classes, api }) {
    this.queries = queriesOver(classes, api.Transform);
  }

  mark(object, on) {
    object.marked = on;
  }

  matches() {
    return this.queries.map(({ matches }) => names(state.objects.filter((it) => it.alive && matches(it))));
  }

  observed = this.matches;

  existing() {
    return names(state.objects.filter(({ alive }) => alive));
  }
}
