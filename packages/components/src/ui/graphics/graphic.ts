import type { Coroutine, Routine } from '#coroutines';
import { engineOf } from '#facade';
import { Color, Mathf, type ReadonlyColor } from '#math';
import { bool, builtIn, color, reference } from '#schema';
import { Material } from '../../materials/material.js';
import { Canvas } from '../canvas.js';
import { RectTransform } from '../rect-transform.js';
import { UIBehaviour } from '../ui-behaviour.js';
import { CanvasRenderer } from './canvas-renderer.js';

/** Something that is seen on a canvas, and fills its RectTransform. */
export abstract class Graphic extends builtIn(UIBehaviour, {
  name: 'Graphic',
  disallowMultiple: true,
  properties: {
    /** Its colour. */
    color: color().savedAs('m_fontColor', 'm_Color').virtual(), // TextMeshPro has both, and uses the first.
    /** Whether the pointer meets it. */
    raycastTarget: bool(true).virtual(),
    /** What it is drawn with. */
    material: reference(() => Material)
      .omitDefault()
      .virtual()
      .noEffect(),
  },
}) {
  /** @internal */
  static readonly requireComponent = [RectTransform];

  /** What a control multiplies the colour by, to show its state. */
  $tint: ReadonlyColor = Color.white;

  private $fade: Coroutine | null = null;

  /** The object's Transform. */
  get rectTransform(): RectTransform {
    return this.transform as RectTransform;
  }

  /** The nearest canvas on or above its object. */
  get canvas(): Canvas | null {
    return this.GetComponentInParent(Canvas, true);
  }

  /** The object's CanvasRenderer, which is added if there is none. */
  get canvasRenderer(): CanvasRenderer {
    return this.GetComponent(CanvasRenderer) ?? this.gameObject.AddComponent(CanvasRenderer);
  }

  /** Moves the opacity of `canvasRenderer` to `alpha` over some seconds. */
  CrossFadeAlpha(alpha: number, duration: number, ignoreTimeScale: boolean): void {
    if (this.$fade) this.StopCoroutine(this.$fade);
    if (duration > 0 && this.isActiveAndEnabled)
      this.$fade = this.StartCoroutine(this.#fadeTo(alpha, duration, ignoreTimeScale));
    else this.canvasRenderer.SetAlpha(alpha);
  }

  *#fadeTo(alpha: number, duration: number, ignoreTimeScale: boolean): Routine {
    const { clock } = engineOf(this).core;
    const from = this.canvasRenderer.GetAlpha();
    for (let time = 0; time < duration; ) {
      yield null;
      time += ignoreTimeScale ? clock.unscaledDeltaTime : clock.deltaTime;
      this.canvasRenderer.SetAlpha(Mathf.Lerp(from, alpha, time / duration));
    }
  }
}
