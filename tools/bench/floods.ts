import { V8_FLAGS } from "@/cli/launch.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { ChildServer } from "./child_server.ts";
import { siteToMeasure } from "./database.ts";
import { type Figure, percentile } from "./figure.ts";
import { playLesson, seedClass } from "./floods/class.ts";
import { Flooder } from "./floods/flooder.ts";
import { type Flood, FLOODS } from "./floods/kinds.ts";

/** As `deno task start`, with the heap capped at 512 MB. */
const FLAGS = V8_FLAGS.map((flag) => `${flag},--max-old-space-size=512`);

/**
 * Each flood on a new server on which a class of 40 is playing.
 * BENCH_FLOOD picks some by a part of their names, or "together" sends all from an address each.
 */
export async function* floods(): AsyncIterable<Figure> {
  const only = Deno.env.get("BENCH_FLOOD");
  if (only === "together") return yield* measure("all together", Object.values(FLOODS));
  if (!only) yield* measure("no flood", []);
  for (const [name, flood] of Object.entries(FLOODS)) {
    if (name.includes(only ?? "")) yield* measure(name, [flood]);
  }
}

async function* measure(name: string, kinds: readonly Flood[]): AsyncIterable<Figure> {
  await using local = await TestArcade.open();
  await using site = await siteToMeasure(local);
  const { db } = site.arcade;
  const pupils = await seedClass(db);
  const attacks = [];
  for (const prepare of kinds) attacks.push(await prepare(db));

  await using server = await ChildServer.withLimits(site, FLAGS);
  using stack = new DisposableStack();
  const lesson = await playLesson(server.origin, pupils);
  const answers = new Map<string, number>();
  const [{ timesMs, refused }, ...own] = await Promise.all([
    lesson.report,
    ...attacks.map((attack, index) =>
      attack(stack.use(new Flooder(server.origin, `192.0.2.${index + 1}`, answers)))
    ),
  ]);

  console.log(
    `  ${name}: ${[...answers].map(([answer, count]) => `${count} ${answer}`).join(", ")}`,
  );
  yield { name: "  a save, p99", value: percentile(timesMs, 99), unit: "ms", goal: { atMost: 50 } };
  yield {
    name: `  saves refused, of ${timesMs.length}`,
    value: refused,
    unit: "",
    goal: { atMost: 0 },
  };
  const memory = server.peakMemory("server", 250);
  for (const figure of [memory, ...own.flat()]) yield { ...figure, name: `  ${figure.name}` };
}
