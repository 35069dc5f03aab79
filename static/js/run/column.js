/** A list of 32-bit numbers that grows. Millions of them cost four bytes each. */
export class Column {
  values = new Int32Array(64);
  length = 0;

  /** @param {number} extra */
  #makeRoom(extra) {
    if (this.length + extra <= this.values.length) return;
    const larger = new Int32Array(Math.ceil((this.length + extra) * 1.3));
    larger.set(this.values);
    this.values = larger;
  }

  /** @param {number} value @returns {number} Its index. */
  push(value) {
    this.#makeRoom(1);
    this.values[this.length] = value;
    return this.length++;
  }

  /** @param {Int32Array} values */
  append(values) {
    this.#makeRoom(values.length);
    this.values.set(values, this.length);
    this.length += values.length;
  }

  /** @param {number} index */
  at(index) {
    return this.values[index];
  }
}

/** How many of the first `length` pass a test that holds for a first run of them and for no others.
 * @param {number} length @param {(index: number) => boolean} holds */
export function countWhile(length, holds) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
