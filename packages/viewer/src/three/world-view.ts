import * as THREE from 'three';
import { MeshDraws, RenderFeed, SpriteRenderer, StrokeRenderer, TilemapRenderer } from '#components';
import { describeValue } from '#ecs-core';
import { type Engine, type GameObject, isAlive, Matrices } from '#facade';
import { World } from '#world';
import { Assets } from './assets/assets.js';
import { CameraLink } from './camera-link.js';
import { Environment } from './environment.js';
import { ImmediateLayer } from './layers/immediate-layer.js';
import type { Frame, Layer } from './layers/layer.js';
import { MeshLayer } from './layers/mesh-layer.js';
import { QuadMeshLayer } from './layers/quad-mesh-layer.js';
import { SpriteLayer } from './layers/sprite-layer.js';
import { Lighting } from './lighting.js';

const nothingMoved = new Int32Array(0);
const updatesBetweenCleanUps = 120;

/**
 * Draws a world into a three.js scene. Call `update` after stepping the world, and then render. Unity's point
 * (x, y, z) is at (x, y, -z) in the scene.
 */
export class WorldView {
  /** Holds all that is drawn. What you add to it is in Unity's coordinates. */
  readonly root: THREE.Group = new THREE.Group();
  readonly #world: World;
  readonly #engine: Engine;
  readonly #drawing: World['drawing'];
  readonly #feed: RenderFeed;
  readonly #assets: Assets;
  readonly #meshes: MeshLayer;
  readonly #sprites: SpriteLayer;
  readonly #quadMeshes: QuadMeshLayer;
  readonly #layers: readonly Layer[];
  readonly #immediate: ImmediateLayer;
  readonly #lighting: Lighting;
  readonly #link = new CameraLink();
  readonly #environment = new Environment();
  readonly #lastEye = new THREE.Matrix4();
  /** The layer that each entity was drawn in, or -1. */
  readonly #drawnLayers: number[] = [];
  #matrixRevision = -1;
  #updates = 0;

  /** Adds `root` to the scene, and switches `world.drawing` on. */
  constructor(world: World, scene: THREE.Object3D) {
    if (!(world instanceof World && scene?.isObject3D))
      throw new TypeError(
        `A WorldView cannot draw ${describeValue(world)} into ${describeValue(scene)}. Write new WorldView(world, scene).`,
      );
    this.#world = world;
    this.#engine = world.$engine;
    this.#feed = new RenderFeed(world);
    this.#assets = new Assets((message) => this.#engine.log.warning(message));
    this.#meshes = new MeshLayer(this.#assets);
    this.#sprites = new SpriteLayer(this.#assets);
    this.#quadMeshes = new QuadMeshLayer(this.#assets);
    this.#layers = [this.#meshes, this.#sprites, this.#quadMeshes];
    this.#immediate = new ImmediateLayer(this.#assets);
    this.#lighting = new Lighting(this.#engine);
    this.root.name = 'playerloop';
    this.root.scale.z = -1;
    this.root.add(...[...this.#layers, this.#immediate, this.#lighting].map(({ root }) => root));
    scene.add(this.root);
    this.#drawing = world.drawing;
    this.#drawing.enabled = true;
    world.use(() => this.#link.update());
  }

  /** Sees what the world's main camera saw at the last `update`. Read it for each render: it changes with the projection. */
  get camera(): THREE.PerspectiveCamera | THREE.OrthographicCamera {
    return this.#link.camera;
  }

  /** Applies the world's changes. If you render with a camera of your own, pass it, so that lines and sprites face it. */
  update(camera?: THREE.Camera): void {
    this.#world.use(() => {
      this.#link.update();
      const frame = this.#frameFor(camera);
      for (const entity of this.#staleEntities(frame)) this.#redraw(entity, frame);
      for (const layer of this.#layers) layer.update(frame);
      this.#immediate.update(this.#drawing.shapes, this.#engine.service(MeshDraws));
      this.#lighting.update(frame);
      if (++this.#updates % updatesBetweenCleanUps === 0) this.#assets.disposeUnused(this.root);
    });
  }

  /** Gives a scene the main camera's background or the sky, and the world's fog. Call it after `update`. */
  applyEnvironment(scene: THREE.Scene): void {
    const { source, camera } = this.#link;
    this.#world.use(() =>
      this.#environment.apply(scene, isAlive(source) ? source : null, camera instanceof THREE.OrthographicCamera),
    );
  }

  /** The object that the last `update` showed along a ray, or null. */
  pick(raycaster: THREE.Raycaster): GameObject | null {
    this.root.updateWorldMatrix(true, true);
    const hits = this.#layers.flatMap((layer) =>
      raycaster
        .intersectObjects(
          layer.root.children.filter((child) => child.visible && child instanceof THREE.Mesh),
          false,
        )
        .map((hit) => ({ layer, hit })),
    );
    // Of things in one plane, the one that is drawn last is seen.
    hits.sort(({ hit: a }, { hit: b }) =>
      Math.abs(a.distance - b.distance) > 1e-4
        ? a.distance - b.distance
        : b.object.renderOrder - a.object.renderOrder || (b.faceIndex ?? 0) - (a.faceIndex ?? 0),
    );
    const entity = hits[0]?.layer.entityAt(hits[0].hit);
    return entity === undefined ? null : this.#world.gameObjectOf(entity);
  }

  /** Takes `root` out of its scene, and frees what it holds on the graphics card. The last view switches `world.drawing` off. */
  dispose(): void {
    this.#feed.dispose();
    if (!this.#feed.hasOtherReaders) this.#drawing.enabled = false;
    this.root.removeFromParent();
    for (const part of [...this.#layers, this.#immediate, this.#lighting, this.#environment]) part.dispose();
    this.#assets.disposeUnused();
  }

  #frameFor(ownCamera: THREE.Camera | undefined): Frame {
    const matrices = this.#world.matrices();
    const { revision, latest } = this.#engine.service(Matrices);
    // Anyone may ask for the matrices, and only the latest list of moves is kept.
    const missed = revision - this.#matrixRevision;
    this.#matrixRevision = revision;
    const camera = ownCamera ?? this.camera;
    camera.updateWorldMatrix(true, false);
    this.root.updateWorldMatrix(true, false);
    const toEye = this.root.matrixWorld.clone().invert().multiply(camera.matrixWorld);
    const eyeMoved = !toEye.equals(this.#lastEye);
    this.#lastEye.copy(toEye);
    const eye = {
      position: new THREE.Vector3().setFromMatrixPosition(toEye),
      forward: new THREE.Vector3(0, 0, -1).transformDirection(toEye),
      isOrthographic: camera instanceof THREE.OrthographicCamera,
    };
    const cullingMask = camera === this.camera ? (this.#link.source?.cullingMask ?? -1) : -1;
    return { matrices, moved: missed === 0 ? nothingMoved : missed === 1 ? latest : null, eye, eyeMoved, cullingMask };
  }

  #staleEntities(frame: Frame): Set<number> {
    const { entities, assets } = this.#feed.take();
    const stale = new Set(entities);
    if (frame.cullingMask !== -1) this.#findLayerChanges(stale);
    this.#meshes.findFlipped(frame, stale);
    this.#assets.refresh(assets, stale);
    return stale;
  }

  /** Renderers are not told when their object's layer changes. This scan runs only if the camera hides some layer. */
  #findLayerChanges(stale: Set<number>): void {
    const { layers } = this.#engine.registry;
    const drawn = this.#drawnLayers;
    for (let entity = 1; entity < drawn.length; entity++)
      if (drawn[entity] >= 0 && drawn[entity] !== layers[entity]) stale.add(entity);
  }

  #redraw(entity: number, { matrices }: Frame): void {
    for (const layer of this.#layers) layer.remove(entity);
    this.#assets.release(entity);
    const layer = this.#engine.registry.layers[entity];
    const drawables = this.#feed.drawablesOf(entity);
    while (this.#drawnLayers.length <= entity) this.#drawnLayers.push(-1);
    this.#drawnLayers[entity] = drawables.length > 0 ? layer : -1;
    for (const { renderer, mesh } of drawables) {
      if (mesh) this.#meshes.add(entity, layer, renderer, mesh, matrices);
      else if (renderer instanceof SpriteRenderer) this.#sprites.add(entity, layer, renderer);
      else if (renderer instanceof StrokeRenderer || renderer instanceof TilemapRenderer)
        this.#quadMeshes.add(entity, layer, renderer);
    }
  }
}
