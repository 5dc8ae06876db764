import { integer, objectOf } from "@/schemas/mode_api.ts";
import { FIELD, type Point, TICK_MS } from "../rules/field.ts";

export const POINT = { x: integer("Pixels from the left."), y: integer("Pixels from the top.") };

export const point = objectOf<Point>()("Point", POINT);

export const FIELD_SIZES = { ...FIELD, stepMs: TICK_MS };
