// Stands in for a module that a browser never uses. See `SERVER_ONLY` in bundle.ts.
export {};
