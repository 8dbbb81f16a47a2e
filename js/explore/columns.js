// Bulk data arrives as little-endian buffers, one for each column of a table.

const ARRAYS = { i4: Int32Array, f4: Float32Array, f8: Float64Array };

/** @typedef {Int32Array | Float32Array | Float64Array} Column */
/** @typedef {Record<string, {type: keyof typeof ARRAYS, bytes: DataView<ArrayBuffer>}>} Packed */

/**
 * The bytes are copied, since a buffer within a message need not be aligned.
 * @param {Packed} packed
 * @returns {Record<string, Column>}
 */
export function unpack(packed) {
  return Object.fromEntries(
    Object.entries(packed).map(([name, { type, bytes }]) => {
      const own = bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.byteLength);
      return [name, new ARRAYS[type](own)];
    }),
  );
}
