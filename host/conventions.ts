// What Fresh 1.7's names for route files mean, as far as this host implements them.

const MIDDLEWARE = /\/_middleware\.tsx?$/;
const ROOT_PAGES = /^\.\/routes\/_(app|404|500)\.tsx$/;

/** What Fresh would act on and this host would not, each by a test of a file's name or source. */
const NOT_IMPLEMENTED: Record<string, (file: string, source: string) => boolean> = {
  "a route in JavaScript": (file) => !/\.tsx?$/.test(file),
  "a route group": (file) => file.includes("("),
  "a parameter other than a whole [name]": (file) =>
    /[[\]]/.test(file.replace(/\/\[\w+\](?=\/|\.tsx?$)/g, "")),
  "a layout, or another name that starts with _": (file) =>
    file.replace(MIDDLEWARE, "").includes("/_") && !ROOT_PAGES.test(file),
  "a route's config": (_, source) => /^export (const |{[^}]*\b)config\b/m.test(source),
  "an async page": (_, source) => /^export default (async|defineRoute)\b/m.test(source),
};

/** Throws if a file under `routes/` would not do here what it does on Fresh. */
export function refuseUnimplemented(file: string, source: string): void {
  for (const [feature, isUsed] of Object.entries(NOT_IMPLEMENTED)) {
    if (isUsed(file, source)) throw new Error(`${file}: this host does not implement ${feature}.`);
  }
}

/** The files that answer at a path. */
export function routeFiles(files: string[]): string[] {
  return files.filter((file) => !file.includes("/_"));
}

/** The middleware files that stand before `pattern`, outermost first. */
export function middlewareFiles(files: string[], pattern: string): string[] {
  const folder = (file: string): string => pathPattern(file).replace(/_middleware$/, "");
  return files.filter((file) => MIDDLEWARE.test(file) && `${pattern}/`.startsWith(folder(file)))
    .sort((a, b) => folder(a).length - folder(b).length);
}

/** `./routes/players/[id].tsx` is `/players/:id`. */
export function pathPattern(file: string): string {
  return file.replace(/^\.\/routes|(\/index)?\.tsx?$/g, "").replace(/\[(\w+)\]/g, ":$1") || "/";
}
