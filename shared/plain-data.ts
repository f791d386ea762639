/** The typed arrays that hold cells, costs and files. */
export type NumberArray = Uint8Array | Uint16Array | Uint32Array;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function isNumberArray(value: unknown): value is NumberArray {
  return value instanceof Uint8Array || value instanceof Uint16Array || value instanceof Uint32Array;
}

/** An array of zeros, of the same type. */
export function arrayLike({ BYTES_PER_ELEMENT: bytes }: NumberArray, length: number): NumberArray {
  return new (bytes === 1 ? Uint8Array : bytes === 2 ? Uint16Array : Uint32Array)(length);
}
