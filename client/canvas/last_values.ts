/** What a picture was last drawn from, so that it need not be drawn again from the same. */
export class LastValues {
  #values?: readonly unknown[];

  /** Whether `values` are other than those of the last call. */
  changeTo(values: readonly unknown[]): boolean {
    const last = this.#values;
    this.#values = values;
    return values.length !== last?.length || values.some((value, index) => value !== last[index]);
  }
}
