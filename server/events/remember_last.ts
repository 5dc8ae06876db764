/** `compute`, which gives its last result again for as long as the arguments stay the same. */
export function rememberLast<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, index) => arg === args[index])) {
      last = { args, result: compute(...args) };
    }
    return last.result;
  };
}
