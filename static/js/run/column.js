/** A list of numbers that grows. Millions of them cost four bytes each, unless they are of another kind. */
export class Column {
  length = 0;
  #Kind;

  /** @param {Int32ArrayConstructor | Uint8ArrayConstructor | Float64ArrayConstructor} Kind */
  constructor(Kind = Int32Array) {
    this.#Kind = Kind;
    this.values = new Kind(64);
  }

  /** @param {number} extra */
  #grow(extra) {
    const larger = new this.#Kind(Math.ceil((this.length + extra) * 1.5));
    larger.set(this.values);
    this.values = larger;
  }

  /** @param {number} value @returns {number} Its index. */
  push(value) {
    if (this.length === this.values.length) this.#grow(1);
    this.values[this.length] = value;
    return this.length++;
  }

  /** @param {ArrayLike<number>} values */
  append(values) {
    if (this.length + values.length > this.values.length) this.#grow(values.length);
    this.values.set(values, this.length);
    this.length += values.length;
  }

  /** @param {number} index */
  at(index) {
    return this.values[index];
  }

  /** How many of its first values pass a test that holds for a first run of them and for no others.
   * @param {(value: number) => boolean} holds */
  countWhile(holds) {
    return countWhile(this.length, (index) => holds(this.values[index]));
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
