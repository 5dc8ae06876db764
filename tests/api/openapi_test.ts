import assert from "node:assert/strict";
import { Ajv2020 } from "ajv/dist/2020.js";
import manifest from "@/fresh.gen.ts";
import { OPERATIONS } from "@/schemas/operations.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { TestContest } from "../support/contests.ts";
import { Events } from "../support/events.ts";
import { invite } from "../support/matches.ts";
import { winWith } from "../support/scores.ts";

Deno.test("the reference lists exactly the API's routes", () => {
  const routes = Object.entries(manifest.routes).flatMap(([file, module]) => {
    const path = file.match(/^\.\/routes(\/api\/.*?)(\/index)?\.ts$/)?.[1].replace(
      /\[(\w+)\]/g,
      "{$1}",
    );
    const methods = path && "handler" in module ? Object.keys(module.handler) : [];
    return methods.map((method) => `${method} ${path}`);
  });
  assert.deepEqual(OPERATIONS.map(({ method, path }) => `${method} ${path}`).sort(), routes.sort());
});

arcadeTest("every example works, and real answers and refusals fit the document", async (site) => {
  const player = site.client();
  const { paths, components } = await player.get("/api/openapi.json");
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const assertFits = (schema: object, value: unknown) =>
    assert.ok(ajv.validate({ ...schema, components }, value), ajv.errorsText());
  const known: Record<string, string> = {
    id: (await winWith(player, 60)).player.id,
    device: "gone",
    end: new Date(Date.now() + 7 * 86_400_000).toISOString(),
  };
  const fill = (text: string) =>
    text.replace(/\$(\w+)|{(\w+)}/g, (_, a, b) => known[(a ?? b).toLowerCase()]);

  for (const { id, method, path, query, body, stream, example = "" } of OPERATIONS) {
    if (id === "abandonRun") known.run = (await player.start()).run;
    const isOfMatch = path.startsWith("/api/matches/{id}");
    site.wait(isOfMatch ? 0 : 300_000);
    if (id === "joinMatch") known.match = (await invite(site.client(), { seat: 1 })).match;
    if (id === "renameMember") {
      const contest = new TestContest(player, await player.get(`/api/contests/${known.contest}`));
      const { run, player: member } = await contest.score(await contest.join("Ann"), 60);
      Object.assign(known, { run, player: member.id });
    }
    const { requestBody, responses } = paths[path][method.toLowerCase()];
    const sent = body && JSON.parse(fill(example));
    if (sent) assertFits(requestBody.content["application/json"].schema, sent);

    const filled = isOfMatch
      ? path.replace("{id}", known.match)
      : path.replace("contests/{id}", "contests/{contest}").replace("bots/{id}", "bots/{bot}");
    const url = fill(query && !body ? `${filled}?${example}` : filled);
    if (stream) {
      await using events = await Events.open(player, example);
      assert.ok(responses[200].content[events.headers.get("content-type") ?? ""]);
      continue;
    }
    const answer = await player.call(method, url, sent);
    assert.ok(answer.status < 300, `${id}: ${JSON.stringify(answer.body)}`);
    const stranger = await site.client().call(
      method,
      query && !body ? `${url}&x=1` : url,
      body && {},
    );
    for (const { status, headers, body } of [answer, stranger]) {
      assert.ok(responses[status], `${id} does not list ${status}`);
      const type = headers.get("content-type");
      if (type) assertFits(responses[status].content[type].schema, body);
    }
    assert.doesNotMatch(JSON.stringify(answer.body), /"(url|(?!replay)\w+Url)":"(?!http:)/, id);
    known.run = answer.body.run ?? known.run;
    if (id === "createContest") known.contest = answer.body.contest;
    if (id === "createBot") known.bot = answer.body.player.id;
    known.code = answer.body.code ?? known.code;
  }
});

Deno.test("the document's schemas are valid, and every link on /api leads somewhere", async () => {
  await using site = await TestArcade.open();
  const { components, servers } = await site.client().get("/api/openapi.json");
  assert.deepEqual(servers, [{ url: "http://arcade.test" }]);
  const ajv = new Ajv2020();
  for (const [name, schema] of Object.entries<object>(components.schemas)) {
    assert.ok(ajv.validateSchema(schema), `${name}: ${ajv.errorsText()}`);
  }
  const page = await site.client().get("/api");
  const all = (pattern: RegExp) => [...page.matchAll(pattern)].map(([, id]) => id);
  const ids = all(/ id="(.*?)"/g);
  assert.equal(new Set(ids).size, ids.length);
  const wanted = [...all(/ href="#(.*?)"/g), ...OPERATIONS.map(({ id }) => id), "snake-maze"];
  assert.deepEqual(wanted.filter((id) => !ids.includes(id)), []);
});

arcadeTest("the document keeps the limits of fields that are transformed", async (site) => {
  const { paths, components } = await site.client().get("/api/openapi.json");
  const limit = paths["/api/leaderboard"].get.parameters.find(({ name }: { name: string }) =>
    name === "limit"
  );
  assert.partialDeepStrictEqual(limit.schema, { type: "integer", minimum: 1, maximum: 100 });
  const append = components.schemas.AppendRequest;
  assert.deepEqual([append.additionalProperties, append.properties.inputs.items.maxItems], [
    false,
    8,
  ]);
});
