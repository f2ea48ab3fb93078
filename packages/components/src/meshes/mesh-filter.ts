import { Component, entityOf, Instantiate, isAlive } from '#facade';
import { builtIn, reference } from '#schema';
import { changesOf } from '../changes/render-changes.js';
import { inWorldOf } from '../own-world.js';
import { Mesh } from './mesh.js';

/** Holds the mesh that the object's MeshRenderer draws. */
export class MeshFilter extends builtIn(Component, {
  name: 'MeshFilter',
  classId: 33,
  disallowMultiple: true,
  spawnsAsRow: true,
  properties: {
    /** The mesh itself, which other objects may use too. */
    sharedMesh: reference(() => Mesh).savedAs('m_Mesh'),
    mesh: reference(() => Mesh).handWritten(),
  },
}) {
  declare $ownMesh: Mesh | null | undefined;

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

  $changed(): void {
    changesOf(this).noteEntity(entityOf(this));
  }

  /** @internal */
  OnDestroy(): void {
    this.$changed();
  }
}
