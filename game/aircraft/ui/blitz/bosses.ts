import { art } from "@/client/canvas/paint.ts";
import type { ArcadeState } from "../../rules/arcade/state.ts";
import type { BossLook } from "../arcade/boss_figure.ts";
import { around, INK, steel } from "../arcade/enemies.ts";

const HERALD: BossLook = {
  shoulder: [10, -30],
  body: art(220, 190, (brush) => {
    brush.mirrored("y", () => {
      brush.fill("#7a4a12", "M20-30L104-70L70-20L106 0H20Z");
      brush.fill(
        brush.linear(0, -80, 0, 0, "#fff0b3", "#e0a02f", "#7a4a12"),
        "M-92 0L-44-56L24-84L66-40V0Z",
      );
      brush.stroke("#fff6e0", 2, "M-92 0L-44-56L24-84L66-40");
      brush.fill("#33205e", "M-34-44L20-66L48-36L10-42Z");
    });
    brush.oval(INK, -8, 0, 38);
    brush.oval(brush.radial(-16, 0, 34, "#fff", "#c9a2ff", "#5f35b8"), -8, 0, 30);
    brush.oval(INK, -16, 0, 6, 20);
  }),
  limb: art(240, 280, (brush) => {
    for (let feather = 0; feather < 4; feather++) {
      brush.fill(
        brush.linear(0, 0, 0, -130, "#5f35b8", "#c9a2ff", "#fff"),
        "M-14 0L-24-84L-4-132L14-70Z",
      );
      brush.stroke("#ffc247", 3, "M-2-20L-5-112");
      brush.context.rotate(0.34);
    }
  }),
};

const WARLORD: BossLook = {
  shoulder: [16, -74],
  stretch: 1.2,
  body: art(260, 230, (brush) => {
    brush.mirrored("y", () => {
      brush.glow("#ff7a1f", 96, -36, 34);
      brush.fill("#fff3dc", "M-10-76Q-50-116-112-92Q-64-90-44-54Z");
      const hull = "M-84 0L-70-40L-22-84H48L92-48V0";
      brush.fill(brush.linear(0, -84, 0, 0, "#8496bd", "#39406b", "#1c1838"), hull);
      brush.stroke("#dfe7f7", 2, hull);
      brush.fill("#b81f56", "M-18-76H44L76-48L20-54L-42-50Z");
      brush.fill(INK, "M-66-16L-4-44L-14-12Z");
      brush.fill("#ffe66b", "M-56-18L-12-37L-19-17Z");
      brush.fill("#fff3dc", "M-82-14L-100-4L-70-3Z");
    });
    brush.context.translate(38, 0);
    brush.oval(INK, 0, 0, 34);
    around(brush, 10, () => brush.stroke("#ffb347", 4, "M25 0h5"));
    brush.oval(brush.radial(0, 0, 20, "#fff", "#ff7a1f", "#8a0f3c"), 0, 0, 20);
  }),
  limb: art(220, 120, (brush) => {
    brush.fill(steel(brush, 40), "M-104-44h80v9h-80ZM-104-29h80v9h-80Z");
    const turret = "M-48-52H24L52-28L20 4H-20L-48-14Z";
    brush.fill(brush.linear(0, -52, 0, 4, "#8496bd", "#1c1838"), turret);
    brush.stroke("#dfe7f7", 2, turret);
    brush.stroke("#ffb347", 5, "M-26-24l8-16M-8-24l8-16M10-24l8-16");
  }),
};

export function bossLookOf({ stage, lastStage }: ArcadeState): BossLook {
  return stage === lastStage ? WARLORD : HERALD;
}
