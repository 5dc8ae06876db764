import { computed, signal } from "@preact/signals";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { RunControls } from "@/client/game_ui.ts";
import type { Plan } from "../rules/actions.ts";
import { dangerZone } from "../rules/danger.ts";
import { END_PHASE, order } from "../rules/orders.ts";
import { sameTile, type Tile } from "../rules/terrain.ts";
import { ROLES, type Unit, unitAt, unitsOf } from "../rules/units.ts";
import type { Battle } from "./battle.ts";
import { type Aim, Choice } from "./choice.ts";
import type { Marks } from "./marks.ts";
import type { Playback } from "./playback.ts";
import { SOUNDS } from "./sounds.ts";

export type MenuEntry = Aim | "wait";

/** A run or a match. */
export interface Run
  extends Pick<RunControls<{ turn: number }>, "state" | "playing" | "play" | "signal"> {
  /** Whether the map can be looked over, as it also can in another player's turn. */
  watching(): boolean;
}

/** What the player can do, however they ask for it. The rules are given only whole actions. */
export class TacticsController<State extends Battle = Battle> {
  readonly choice = signal<Choice | undefined>(undefined);
  readonly cursor = signal<Tile | undefined>(undefined);
  readonly showsDanger = signal(false);

  /** What a click at the cursor would do. */
  readonly plan = computed((): Plan | undefined => {
    const cursor = this.cursor.value;
    return cursor && this.takesOrders ? this.choice.value?.planAt(cursor) : undefined;
  });

  readonly marks = computed((): Marks => {
    const [choice, cursor, plan] = [this.choice.value, this.cursor.value, this.plan.value];
    const showsDanger = this.showsDanger.value && this.playback.phase.value === "player";
    return {
      danger: showsDanger ? dangerZone(choice?.fieldAfter(plan) ?? this.state) : [],
      ...this.inspecting && { cursor },
      ...this.takesOrders && choice?.marks(cursor, plan),
    };
  });

  constructor(
    readonly run: Run,
    readonly playback: Playback<State>,
    private readonly surface: FieldCanvas,
  ) {}

  get state(): State {
    return this.playback.shown.value;
  }

  /** Orders are taken only while nothing moves, when what is shown is the state. */
  get takesOrders(): boolean {
    return !this.playback.busy.value && this.state.phase === "player" && this.run.playing();
  }

  /** Whether the cursor shows, and tells of what is under it. */
  get inspecting(): boolean {
    return !this.playback.busy.value && this.run.watching();
  }

  occupant(tile: Tile): Unit | undefined {
    const choice = this.choice.value;
    return choice ? choice.occupant(tile) : unitAt(this.state, tile);
  }

  point(tile?: Tile): void {
    if (!tile || !this.pointsAt(tile)) this.cursor.value = tile;
  }

  pointsAt(tile: Tile): boolean {
    return this.cursor.value !== undefined && sameTile(this.cursor.value, tile);
  }

  /** Acts on the tile under the cursor. */
  confirm(): void {
    const [choice, tile, plan] = [this.choice.value, this.cursor.value, this.plan.value];
    if (!this.takesOrders || !tile) return;
    const unit = this.occupant(tile);
    if (choice && plan?.target) this.#send(choice.unit, plan);
    else if (choice && plan) {
      this.playback.previewWalk(choice.unit.id, choice.pathTo(plan.to));
      this.choice.value = new Choice(this.state, choice.unit, plan.to);
    } else if (unit !== choice?.unit && (!choice?.moved || unit?.side === "player")) {
      this.#select(unit);
    }
  }

  allows(entry: MenuEntry): boolean {
    const choice = this.choice.value;
    if (!this.takesOrders || !choice?.ready) return false;
    return entry === "move"
      ? !choice.moved
      : entry !== "heal" || "mends" in ROLES[choice.unit.role];
  }

  choose(entry: MenuEntry): void {
    const choice = this.choice.value;
    if (!choice || !this.allows(entry)) return;
    if (entry === "wait") return this.#send(choice.unit, { to: choice.at });
    const aimed = this.choice.value = choice.aiming(entry);
    this.point(aimed.targets()[0] ?? choice.at);
    this.surface.play(SOUNDS.select);
  }

  /** Undoes the latest of the menu's entry, the move and the selection. Returns whether there was any. */
  back(): boolean {
    const choice = this.choice.value;
    if (!choice || !this.run.playing()) return false;
    if (!this.takesOrders) return true;
    if (choice.aim) this.choice.value = choice.aiming();
    else {
      this.playback.undoPreview();
      this.choice.value = choice.moved ? new Choice(this.state, choice.unit) : undefined;
    }
    this.surface.play(SOUNDS.back);
    return true;
  }

  /** Goes to the next target in range once there is one to choose, or else to the next unit. */
  next(): void {
    if (!this.takesOrders) return;
    const choice = this.choice.value;
    const targets = choice?.moved || choice?.aim ? choice.targets() : [];
    const units = targets.length > 0
      ? targets
      : unitsOf(this.state, "player").filter(({ acted }) => !acted);
    const current = units.findIndex((unit) =>
      targets.length > 0 ? this.pointsAt(unit) : unit === choice?.unit
    );
    const unit = units[(current + 1) % units.length];
    if (targets.length === 0) this.#select(unit);
    this.point(unit);
  }

  /** A unit that has walked stays where it is shown. If it was the last, that ends the turn. */
  endTurn(): void {
    if (!this.takesOrders) return;
    const { turn } = this.state;
    if (this.choice.value?.moved) this.choose("wait");
    this.choice.value = undefined;
    if (this.run.state().turn === turn) this.run.play(END_PHASE);
  }

  deselect(): void {
    if (!this.choice.peek()) return;
    this.playback.undoPreview();
    this.choice.value = undefined;
  }

  toggleDanger(): void {
    this.showsDanger.value = !this.showsDanger.value;
  }

  #select(unit?: Unit): void {
    this.playback.undoPreview();
    this.choice.value = unit && new Choice(this.state, unit);
    this.surface.play(unit ? SOUNDS.select : SOUNDS.back);
  }

  #send(unit: Unit, plan: Plan): void {
    this.choice.value = undefined;
    this.run.play(order(unit, plan));
  }
}
