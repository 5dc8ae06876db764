import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Forecast } from "../rules/combat.ts";
import { EXPERIENCE, ROLES, statsOf, type Unit } from "../rules/units.ts";
import { unitSprite } from "./unit_art.ts";
import { BEHAVIOURS, describeForecast, nameOf } from "./words.ts";

export function UnitCard({ unit }: { unit: Unit }): JSX.Element {
  const { role, side, level, behaviour } = unit;
  const { health, attack, armour, worth } = statsOf(unit);
  const { move, range, description } = ROLES[role];
  const stats = {
    Health: `${unit.health}/${health}`,
    Attack: attack,
    Armour: armour,
    Move: move,
    Range: [...new Set(range)].join("–"),
    ...unit.experience !== null && {
      XP: side === "player" ? `${unit.experience}/${EXPERIENCE.perLevel}` : `+${worth}`,
    },
  };
  return (
    <section class="unit-card" data-side={side} aria-label={nameOf(unit)}>
      <Portrait role={role} side={side} />
      <h2>
        {nameOf(unit)}{" "}
        {unit.experience !== null && <small>Level {level} {unit.name && role}</small>}
      </h2>
      <p>{description} {behaviour && BEHAVIOURS[behaviour]}</p>
      <dl>
        {Object.entries(stats).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Portrait({ role, side }: Pick<Unit, "role" | "side">): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    frame.current?.replaceChildren(unitSprite(role, side).render(2).canvas);
  }, [role, side]);
  return <div class="portrait" ref={frame} aria-hidden="true" />;
}

interface Encounter {
  result: Forecast;
  units: Unit[];
  /** To each unit's health, by id. */
  changes: Record<number, number>;
}

export function ForecastCard({ result, units, changes }: Encounter): JSX.Element {
  return (
    <section class="forecast" aria-label="Forecast">
      <h2>{describeForecast(result)}</h2>
      {units.map((unit) => (
        <p key={unit.id} data-side={unit.side}>
          {nameOf(unit)}
          <b>{unit.health} → {Math.max(0, unit.health + changes[unit.id])}</b>
        </p>
      ))}
    </section>
  );
}
