/** Built-ins whose answers differ between runs, machines or JavaScript engines. */
const IMPURE: [label: string, owner: object, names: string][] = [
  ["", globalThis, "Date Temporal Intl WeakRef performance crypto fetch setTimeout setInterval"],
  ["Math.", Math, "random pow exp expm1 log log1p log2 log10 cbrt hypot"],
  ["Math.", Math, "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh"],
  ["Number#", Number.prototype, "toLocaleString"],
  ["String#", String.prototype, "localeCompare toLocaleLowerCase toLocaleUpperCase"],
];

/** Runs the synchronous `work`, and throws if it so much as reads an impure built-in. */
export function withImpureTrapped<Result>(work: () => Result): Result {
  const restorers = IMPURE.flatMap(([label, owner, names]) =>
    names.split(" ").map((name) => trap(owner, name, label + name))
  );
  try {
    return work();
  } finally {
    for (const restore of restorers) restore();
  }
}

function trap(owner: object, name: string, label: string): () => void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, {
    configurable: true,
    get() {
      throw new Error(`Rules must give the same result everywhere, so they may not use ${label}.`);
    },
  });
  return () =>
    original ? Object.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name);
}
