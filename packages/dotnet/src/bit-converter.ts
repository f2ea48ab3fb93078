import { ArgumentException } from './exceptions.js';

function viewOf(bytes: readonly number[], start: number, size: number): DataView {
  if (start < 0 || start + size > bytes.length)
    throw new ArgumentException(`The array has no ${size} bytes at index ${start}.`);
  return new DataView(Uint8Array.from(bytes.slice(start, start + size)).buffer);
}

function bytesOf(size: number, write: (view: DataView) => void): number[] {
  const bytes = new Uint8Array(size);
  write(new DataView(bytes.buffer));
  return [...bytes];
}

/** Numbers as bytes, the lowest first. */
export class BitConverter {
  /** True. */
  static readonly IsLittleEndian: boolean = true;

  /** The bytes of a `short`. */
  static GetBytesInt16(value: number): number[] {
    return bytesOf(2, (view) => view.setInt16(0, value, true));
  }

  /** Reads a `short`. */
  static ToInt16(bytes: readonly number[], startIndex: number): number {
    return viewOf(bytes, startIndex, 2).getInt16(0, true);
  }

  /** The bytes of a `ushort`. */
  static GetBytesUInt16(value: number): number[] {
    return bytesOf(2, (view) => view.setUint16(0, value, true));
  }

  /** Reads a `ushort`. */
  static ToUInt16(bytes: readonly number[], startIndex: number): number {
    return viewOf(bytes, startIndex, 2).getUint16(0, true);
  }

  /** The bytes of an `int`. */
  static GetBytesInt32(value: number): number[] {
    return bytesOf(4, (view) => view.setInt32(0, value, true));
  }

  /** Reads an `int`. */
  static ToInt32(bytes: readonly number[], startIndex: number): number {
    return viewOf(bytes, startIndex, 4).getInt32(0, true);
  }

  /** The bytes of a `uint`. */
  static GetBytesUInt32(value: number): number[] {
    return bytesOf(4, (view) => view.setUint32(0, value, true));
  }

  /** Reads a `uint`. */
  static ToUInt32(bytes: readonly number[], startIndex: number): number {
    return viewOf(bytes, startIndex, 4).getUint32(0, true);
  }

  /** The bytes of a `long`. */
  static GetBytesInt64(value: bigint): number[] {
    return bytesOf(8, (view) => view.setBigInt64(0, value, true));
  }

  /** Reads a `long`. */
  static ToInt64(bytes: readonly number[], startIndex: number): bigint {
    return viewOf(bytes, startIndex, 8).getBigInt64(0, true);
  }

  /** The bytes of a `ulong`. */
  static GetBytesUInt64(value: bigint): number[] {
    return bytesOf(8, (view) => view.setBigUint64(0, value, true));
  }

  /** Reads a `ulong`. */
  static ToUInt64(bytes: readonly number[], startIndex: number): bigint {
    return viewOf(bytes, startIndex, 8).getBigUint64(0, true);
  }

  /** The bytes of a `float`. */
  static GetBytesSingle(value: number): number[] {
    return bytesOf(4, (view) => view.setFloat32(0, value, true));
  }

  /** Reads a `float`. */
  static ToSingle(bytes: readonly number[], startIndex: number): number {
    return viewOf(bytes, startIndex, 4).getFloat32(0, true);
  }

  /** The bytes of a `double`. */
  static GetBytesDouble(value: number): number[] {
    return bytesOf(8, (view) => view.setFloat64(0, value, true));
  }

  /** Reads a `double`. */
  static ToDouble(bytes: readonly number[], startIndex: number): number {
    return viewOf(bytes, startIndex, 8).getFloat64(0, true);
  }

  /** The byte of a `bool`. */
  static GetBytesBoolean(value: boolean): number[] {
    return [Number(value)];
  }

  /** Reads a `bool`. */
  static ToBoolean(bytes: readonly number[], startIndex: number): boolean {
    return viewOf(bytes, startIndex, 1).getUint8(0) !== 0;
  }

  /** The `int` with a `float`'s bits. */
  static SingleToInt32Bits(value: number): number {
    return new Int32Array(Float32Array.of(value).buffer)[0];
  }

  /** The `float` with an `int`'s bits. */
  static Int32BitsToSingle(value: number): number {
    return new Float32Array(Int32Array.of(value).buffer)[0];
  }

  /** The `long` with a `double`'s bits. */
  static DoubleToInt64Bits(value: number): bigint {
    return new BigInt64Array(Float64Array.of(value).buffer)[0];
  }

  /** The `double` with a `long`'s bits. */
  static Int64BitsToDouble(value: bigint): number {
    return new Float64Array(BigInt64Array.of(value).buffer)[0];
  }

  /** As in "0A-FF". */
  static ToString(bytes: readonly number[], startIndex = 0, length = bytes.length - startIndex): string {
    const shown = new Uint8Array(viewOf(bytes, startIndex, length).buffer);
    return Array.from(shown, (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join('-');
  }
}
