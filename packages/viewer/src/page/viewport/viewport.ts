import * as THREE from 'three';
import { Camera, RectTransform, Renderer, shownGraphics } from '#components';
import { Screen } from '#input';
import { WorldView } from '../../three/world-view.js';
import { renderOverlay } from '../overlay/overlay.js';
import type { Session } from '../session.js';
import { boundsOfObject, boundsOfWorld } from './bounds.js';
import { InputBridge } from './input-bridge.js';
import { Markers } from './markers.js';
import { Orbit } from './orbit.js';
import type { Stage } from './stage.js';

/** A world may take a few frames to fill, and the free camera follows it for that long. */
const framesToFit = 3;
/** The selection is measured in each frame, so one with more descendants than this is outlined without them. */
const maxOutlined = 200;

/** The picture: the game through its camera with its UI, or the scene through the free camera. */
export class Viewport {
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new THREE.Scene();
  readonly #view: WorldView;
  readonly #orbit: Orbit;
  readonly #markers: Markers;
  readonly #input: InputBridge;
  readonly #outline = new THREE.Box3Helper(new THREE.Box3(), 0xff9a2e);
  readonly #grid = new THREE.GridHelper(20, 20, 0x8a92a0, 0x70788a);
  #requestedSize: Stage['requestedSize'];
  #fitsUntil: number | undefined;

  constructor(session: Session, stage: Stage) {
    this.#session = session;
    this.#stage = stage;
    this.#requestedSize = stage.requestedSize;
    this.#renderer = new THREE.WebGLRenderer({ antialias: true });
    this.#renderer.shadowMap.enabled = true;
    this.#sizeBuffer();
    this.#view = new WorldView(session.world, this.#scene);
    this.#orbit = new Orbit(session.preferences, this.#renderer.domElement);
    this.#markers = new Markers(session.engine, this.#view.root);
    this.#input = new InputBridge(session, stage);
    Object.assign(this.#outline.material, { depthTest: false, transparent: true, fog: false });
    Object.assign(this.#grid.material, { transparent: true, opacity: 0.25, depthWrite: false });
    this.#outline.renderOrder = Number.MAX_SAFE_INTEGER;
    this.#grid.renderOrder = Number.MIN_SAFE_INTEGER;
    this.#view.root.add(this.#outline, this.#grid);
    stage.screen.prepend(this.#renderer.domElement);
    this.#listen();
  }

  get showsMarkers(): boolean {
    const { preferences, engine } = this.#session;
    return (
      preferences.markers ??
      (engine.types.holdersOf(Renderer, true).length === 0 &&
        Camera.allCamerasCount === 0 &&
        shownGraphics(engine).length === 0)
    );
  }

  get drawCalls(): number {
    return this.#renderer.info.render.calls;
  }

  /** Points the free camera at the selection, or at everything. */
  frameSelection(): void {
    const { world, engine, selection } = this.#session;
    const box = selection ? boundsOfObject(engine, selection) : boundsOfWorld(world);
    if (!box.isEmpty()) this.#orbit.frame(box, false);
    if (Camera.allCamerasCount > 0) this.#session.preferences.orbits = true;
  }

  /** Call it with the world current. */
  draw(): void {
    const { world, preferences } = this.#session;
    const isFree = this.#isFree;
    this.#resize();
    this.#fitToWorld();
    const { camera } = this.#view;
    // Until the user has moved it, the free camera waits where the game's is.
    if (!isFree && !preferences.orbit && camera instanceof THREE.PerspectiveCamera)
      this.#orbit.standAt(camera, Math.max(1.5 * Math.abs(camera.position.y), 10));
    this.#orbit.controls.enabled = isFree;
    this.#orbit.update(this.#stage.width / this.#stage.height);
    world.drawing.gizmos = preferences.gizmos;
    this.#view.update(isFree ? this.#orbit.camera : undefined);
    this.#view.applyEnvironment(this.#scene);
    this.#markers.update(this.showsMarkers, world.matrices());
    this.#grid.visible = preferences.gizmos && isFree && (preferences.orbits || this.showsMarkers);
    this.#outlineSelection();
    this.#renderer.render(this.#scene, this.#camera);
    this.#stage.overlay.hidden = preferences.orbits;
    if (!preferences.orbits) renderOverlay(this.#session, this.#stage.overlay);
    this.#input.update();
  }

  /** Whether the free camera is in use: by choice, or because the world has none. */
  get #isFree(): boolean {
    return this.#session.preferences.orbits || Camera.allCamerasCount === 0;
  }

  get #camera(): THREE.Camera {
    return this.#isFree ? this.#orbit.camera : this.#view.camera;
  }

  #listen(): void {
    const session = this.#session;
    const pressedAt = new THREE.Vector2();
    this.#stage.screen.addEventListener('pointerdown', ({ clientX, clientY }) => pressedAt.set(clientX, clientY));
    this.#renderer.domElement.addEventListener('click', (event) => {
      const isDrag = pressedAt.distanceTo(new THREE.Vector2(event.clientX, event.clientY)) > 4;
      if (!isDrag && !document.pointerLockElement) session.attempt(() => this.#select(event));
    });
    this.#stage.screen.addEventListener('keydown', (event) => {
      if (!event.shiftKey || !session.preferences.orbits) return;
      if (this.#orbit.steer(event.key)) event.preventDefault();
    });
  }

  #select(click: MouseEvent): void {
    const session = this.#session;
    const [x, y] = this.#stage.pointOf(click);
    const point = new THREE.Vector2((2 * x) / this.#stage.width - 1, (2 * y) / this.#stage.height - 1);
    const raycaster = new THREE.Raycaster();
    raycaster.setFromCamera(point, this.#camera);
    const marked = this.#markers.pick(raycaster);
    const object = marked === undefined ? this.#view.pick(raycaster) : session.world.gameObjectOf(marked);
    if (object || session.preferences.orbits) session.selection = object;
  }

  #resize(): void {
    const { width, height } = this.#stage.requestedSize;
    // Only on a change, so that a script's own Screen.SetResolution holds until then.
    if (width !== this.#requestedSize.width || height !== this.#requestedSize.height)
      this.#session.resizeScreen({ width, height });
    this.#requestedSize = { width, height };
    if (this.#stage.fit(Screen)) this.#sizeBuffer();
  }

  #sizeBuffer(): void {
    const { width, height, scale } = this.#stage;
    this.#renderer.setDrawingBufferSize(width, height, scale * Math.min(devicePixelRatio, 2));
  }

  /** Fits the free camera, the grid and the markers to the world, while it is new. */
  #fitToWorld(): void {
    const { world, preferences } = this.#session;
    if (world.objectCount === 0 || world.frameCount > (this.#fitsUntil ?? Infinity)) return;
    this.#fitsUntil ??= world.frameCount + framesToFit;
    const box = boundsOfWorld(world);
    if (box.isEmpty()) return;
    const size = box.getSize(new THREE.Vector3());
    const span = Math.max(size.length(), 10);
    if (!preferences.orbit) this.#orbit.frame(box.clone().expandByScalar(size.length() < 5 ? 2 : 0), true);
    this.#markers.size = span / THREE.MathUtils.clamp(7 * Math.cbrt(world.objectCount), 25, 250);
    this.#grid.scale.setScalar(10 ** Math.round(Math.log10(span / 20)));
    this.#grid.position.y = Math.min(box.min.y, 0) - span / 2000;
  }

  #outlineSelection(): void {
    const { selection, preferences } = this.#session;
    const isShown =
      preferences.gizmos &&
      selection?.activeInHierarchy &&
      !(selection.transform instanceof RectTransform) &&
      !selection.GetComponent(Camera);
    this.#outline.visible = Boolean(isShown);
    if (isShown) this.#outline.box.copy(boundsOfObject(this.#session.engine, selection, maxOutlined));
  }
}
