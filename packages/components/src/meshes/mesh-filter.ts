import { Component, defineBuiltIn, entityOf, Instantiate, isAlive, referenceTo } from '#facade';
import { changesOf } from '../changes/render-changes.js';
import { inWorldOf } from '../own-world.js';
import { Mesh } from './mesh.js';

/** Holds the mesh that the object's MeshRenderer draws. */
export class MeshFilter extends Component {
  /** @internal */
  static readonly disallowMultiple = true;

  /** The mesh itself, which other objects may use too. */
  declare sharedMesh: Mesh | null;
  /** @internal */
  declare $ownMesh: Mesh | null | undefined;

  static {
    defineBuiltIn(MeshFilter, 'MeshFilter', { sharedMesh: referenceTo(() => Mesh) });
    Object.defineProperty(MeshFilter.prototype, '$fitsInRow', { value: true });
  }

  /** This object's own mesh. The first read copies a shared one, or makes an empty one. */
  get mesh(): Mesh {
    const shared = this.sharedMesh;
    if (isAlive(shared) && shared === this.$ownMesh) return shared;
    const own = inWorldOf(this, () => (isAlive(shared) ? Instantiate(shared) : new Mesh()));
    own.name = isAlive(shared) ? `${shared.name} Instance` : this.name;
    this.mesh = own;
    return own;
  }
  set mesh(mesh: Mesh | null) {
    this.sharedMesh = this.$ownMesh = mesh;
  }

  /** @internal */
  $changed(): void {
    changesOf(this).noteEntity(entityOf(this));
  }

  /** @internal */
  OnDestroy(): void {
    this.$changed();
  }
}
