/** The typed arrays that hold cells, costs, files and pixels. */
export type NumberArray = Uint8Array | Uint8ClampedArray | Uint16Array | Uint32Array;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function isNumberArray(value: unknown): value is NumberArray {
  return (
    value instanceof Uint8Array ||
    value instanceof Uint8ClampedArray ||
    value instanceof Uint16Array ||
    value instanceof Uint32Array
  );
}

/** An array of zeros, of the same type. */
export function arrayLike(array: NumberArray, length: number): NumberArray {
  if (array instanceof Uint8ClampedArray) return new Uint8ClampedArray(length);
  const bytes = array.BYTES_PER_ELEMENT;
  return new (bytes === 1 ? Uint8Array : bytes === 2 ? Uint16Array : Uint32Array)(length);
}
