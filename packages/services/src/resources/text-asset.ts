import { describeValue } from '#ecs-core';
import { currentEngine, EngineObject, engineOf, noEntity } from '#facade';

/** The contents of a text or binary file, as an asset of the current world. */
export class TextAsset extends EngineObject {
  $content: string | Uint8Array;

  /** Takes text, or a copy of bytes. */
  constructor(content: string | Uint8Array = '') {
    if (typeof content !== 'string' && !(content instanceof Uint8Array)) {
      throw new TypeError(`A TextAsset cannot hold ${describeValue(content)}. Pass a string or a Uint8Array.`);
    }
    super(currentEngine(), noEntity);
    this.$name = '';
    this.$content = typeof content === 'string' ? content : new Uint8Array(content);
    engineOf(this).assets.add(this);
  }

  /** The contents as text. Bytes are read as UTF-8. */
  get text(): string {
    engineOf(this);
    return typeof this.$content === 'string' ? this.$content : new TextDecoder().decode(this.$content);
  }

  /** A copy of the contents as bytes. Text is written as UTF-8. */
  get bytes(): Uint8Array {
    engineOf(this);
    return typeof this.$content === 'string' ? new TextEncoder().encode(this.$content) : this.$content.slice();
  }

  /** The number of bytes. */
  get dataSize(): number {
    return this.bytes.length;
  }

  /** The text, as in Unity. */
  override ToString(): string {
    return this.$entity === 0 ? 'null' : this.text;
  }
}
