import type { Plugin } from '#ecs-core';
import { type Engine, sharedPlugins } from '#facade';
import { Material } from '../materials/material.js';
import { MeshRenderer } from '../renderers/mesh-renderer.js';
import { Mesh } from './mesh.js';
import { MeshFilter } from './mesh-filter.js';

/** A shape for `GameObject.CreatePrimitive`. */
export enum PrimitiveType {
  /** 1 across. */
  Sphere = 0,
  /** 1 across and 2 high. */
  Capsule = 1,
  /** 1 across and 2 high. */
  Cylinder = 2,
  /** 1 on each side. */
  Cube = 3,
  /** 10 by 10, facing up. */
  Plane = 4,
  /** 1 by 1, facing -Z. */
  Quad = 5,
}

class PrimitiveMeshes implements Plugin {
  constructor(private readonly engine: Engine) {}

  install(): void {
    this.engine.onCreatePrimitive.push((object, type) => {
      object.AddComponent(MeshFilter).sharedMesh = Mesh.builtIn(type);
      object.AddComponent(MeshRenderer).sharedMaterial = Material.builtIn('Default-Material');
      object.name = PrimitiveType[type];
    });
  }
}

// CreatePrimitive gets only a number. Beside the enum, a bundler keeps this in just the programs that name a shape.
sharedPlugins.add(PrimitiveMeshes);
