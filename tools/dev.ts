// Run under --watch, which starts this over on every change.
await import("./build.ts");
await import("@/main.ts");
