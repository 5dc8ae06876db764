import { tryDecode } from "hono/utils/url";

export interface Match<Target> {
  target: Target;
  /** Percent-encoded, as Fresh gives them. */
  params: Record<string, string>;
}

interface Branch<Target> {
  /** What comes next, by its fixed name or by `PARAMETER`. */
  branches: Map<string, Branch<Target>>;
  end?: { target: Target; names: string[] };
}

/** No segment of a path can be this. */
const PARAMETER = "/";

/** Finds the pattern, such as `/players/:id`, that fits a path. A fixed name beats a parameter. */
export class Router<Target> {
  readonly #root: Branch<Target> = { branches: new Map() };

  add(pattern: string, target: Target): void {
    let branch = this.#root;
    const names = [];
    for (const segment of pattern.split("/").slice(1)) {
      const key = segment.startsWith(":") ? PARAMETER : segment;
      if (key === PARAMETER) names.push(segment.slice(1));
      const next = branch.branches.get(key) ?? { branches: new Map() };
      branch.branches.set(key, next);
      branch = next;
    }
    branch.end ??= { target, names };
  }

  match(path: string): Match<Target> | undefined {
    return search(this.#root, path, 1, []);
  }
}

/** Follows `path` from `start` on. `values` are those of the parameters before that. */
function search<Target>(
  { branches, end }: Branch<Target>,
  path: string,
  start: number,
  values: string[],
): Match<Target> | undefined {
  if (start > path.length) return end && { target: end.target, params: named(end.names, values) };
  const slash = path.indexOf("/", start);
  const segment = path.slice(start, slash === -1 ? undefined : slash);
  const next = start + segment.length + 1;
  const fixed = branches.get(segment);
  const found = fixed && search(fixed, path, next, values);
  if (found || segment === "") return found;
  const parameter = branches.get(PARAMETER);
  return parameter && search(parameter, path, next, [...values, segment]);
}

function named(names: string[], values: string[]): Record<string, string> {
  const params: Record<string, string> = {};
  names.forEach((name, index) => {
    params[name] = encodeURIComponent(tryDecode(values[index], decodeURIComponent));
  });
  return params;
}
