export { Animator, AnimatorUpdateMode } from './animation/animator.js';
export {
  AnimationClip,
  type AnimatorControllerParameter,
  AnimatorControllerParameterType,
  AnimatorStateInfo,
  RuntimeAnimatorController,
} from './animation/animator-controller.js';
export { AudioClip, AudioListener, AudioRolloffMode, AudioSource } from './audio/audio.js';
export { AudioMixer, AudioMixerGroup, AudioMixerSnapshot, AudioMixerUpdateMode } from './audio/audio-mixer.js';
export type { RecordedCall } from './call-log.js';
export { Camera, CameraClearFlags } from './cameras/camera.js';
export { GeometryUtility } from './cameras/geometry-utility.js';
export { GUI } from './imgui/gui.js';
export type { GUIControl } from './imgui/gui-frame.js';
export { GUILayout, type GUILayoutOption } from './imgui/gui-layout.js';
export { GUIContent, GUISkin, GUIStyle, GUIStyleState } from './imgui/style.js';
export { Light, LightShadows, LightType } from './lighting/light.js';
export { QualitySettings } from './lighting/quality-settings.js';
export { AmbientMode, FogMode, RenderSettings } from './lighting/render-settings.js';
export { LineRenderer } from './lines/line-renderer.js';
export { LineAlignment, LineTextureMode } from './lines/stroke-renderer.js';
export { TrailRenderer } from './lines/trail-renderer.js';
export { Material } from './materials/material.js';
export { BlendMode, CullMode, RenderQueue } from './materials/render-state.js';
export { Shader } from './materials/shader.js';
export { MaterialPropertyBlock } from './materials/shader-properties.js';
export { FilterMode, Texture, Texture2D, TextureFormat, TextureWrapMode } from './materials/texture.js';
export { CombineInstance } from './meshes/combine-instance.js';
export { IndexFormat, Mesh, MeshTopology } from './meshes/mesh.js';
export { MeshFilter } from './meshes/mesh-filter.js';
export { PrimitiveType } from './meshes/primitive-type.js';
export { ParticleSystemStopAction } from './particles/particle-modules.js';
export { ParticleSystem, ParticleSystemRenderer, ParticleSystemStopBehavior } from './particles/particle-system.js';
export {
  ParticleSystemCurveMode,
  type ReadonlyMinMaxCurve,
  type ReadonlyMinMaxGradient,
} from './particles/particle-values.js';
export { GL } from './renderers/gl.js';
export { Graphics } from './renderers/graphics.js';
export { MeshGizmos } from './renderers/mesh-gizmos.js';
export { MeshRenderer, SkinnedMeshRenderer } from './renderers/mesh-renderer.js';
export { Renderer, ShadowCastingMode } from './renderers/renderer.js';
export type { BuiltInSpriteName } from './sprites/built-in-sprites.js';
export { SortingGroup } from './sprites/sorting-group.js';
export { SortingLayer } from './sprites/sorting-layer.js';
export { Sprite, SpriteMeshType } from './sprites/sprite.js';
export { SpriteDrawMode, SpriteMaskInteraction, SpriteRenderer } from './sprites/sprite-renderer.js';
export { Grid, GridLayout } from './tilemaps/grid.js';
export { Tile, TileBase, TileData, TileFlags } from './tilemaps/tile.js';
export { Tilemap } from './tilemaps/tilemap.js';
export { TilemapRenderer } from './tilemaps/tilemap-renderer.js';
export { Canvas, RenderMode } from './ui/canvas.js';
export { CanvasGroup } from './ui/canvas-group.js';
export { CanvasScaler } from './ui/canvas-scaler.js';
export { Button } from './ui/controls/button.js';
export { ColorBlock, type ReadonlyColorBlock } from './ui/controls/color-block.js';
export { Dropdown, TMP_Dropdown } from './ui/controls/dropdown.js';
export { InputField, TMP_InputField } from './ui/controls/input-field.js';
export { ScrollRect } from './ui/controls/scroll-rect.js';
export { Scrollbar } from './ui/controls/scrollbar.js';
export { Selectable } from './ui/controls/selectable.js';
export { Slider } from './ui/controls/slider.js';
export { Toggle, ToggleGroup } from './ui/controls/toggle.js';
export { BaseEventData, PointerEventData, RaycastResult } from './ui/events/event-data.js';
export { EventSystem, GraphicRaycaster, StandaloneInputModule } from './ui/events/event-system.js';
export { EventTrigger, EventTriggerType } from './ui/events/event-trigger.js';
export {
  IBeginDragHandler,
  ICancelHandler,
  IDeselectHandler,
  IDragHandler,
  IDropHandler,
  IEndDragHandler,
  IPointerClickHandler,
  IPointerDownHandler,
  IPointerEnterHandler,
  IPointerExitHandler,
  IPointerUpHandler,
  IScrollHandler,
  ISelectHandler,
  ISubmitHandler,
  IUpdateSelectedHandler,
} from './ui/events/handlers.js';
export { CanvasRenderer } from './ui/graphics/canvas-renderer.js';
export { Outline, Shadow } from './ui/graphics/effects.js';
export { Graphic } from './ui/graphics/graphic.js';
export { Image, RawImage } from './ui/graphics/image.js';
export { Mask, RectMask2D } from './ui/graphics/masks.js';
export { HorizontalWrapMode, Text, VerticalWrapMode } from './ui/graphics/text.js';
export { TextMesh } from './ui/graphics/text-mesh.js';
export {
  FontStyles,
  TextAlignmentOptions,
  TextMeshPro,
  TextMeshProUGUI,
  TMP_Text,
} from './ui/graphics/text-mesh-pro.js';
export { Font, FontStyle, TextAnchor } from './ui/graphics/text-style.js';
export { ContentSizeFitter } from './ui/layout/content-size-fitter.js';
export { GridLayoutGroup } from './ui/layout/grid-layout-group.js';
export { LayoutElement } from './ui/layout/layout-element.js';
export { LayoutGroup } from './ui/layout/layout-group.js';
export {
  HorizontalLayoutGroup,
  HorizontalOrVerticalLayoutGroup,
  VerticalLayoutGroup,
} from './ui/layout/line-groups.js';
export { RectOffset } from './ui/layout/rect-offset.js';
export { RectTransform } from './ui/rect-transform.js';
export { RectTransformUtility } from './ui/rect-transform-utility.js';
export { UIBehaviour } from './ui/ui-behaviour.js';
