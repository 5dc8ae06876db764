import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { settings } from "../settings.ts";

export function SettingsMenu(): JSX.Element {
  return (
    <details class="settings">
      <summary>Settings</summary>
      <Volume label="Music" setting={settings.musicVolume} />
      <Volume label="Effects" setting={settings.effectsVolume} />
      <Toggle label="Screen shake" setting={settings.shake} />
      <Toggle label="Colour-blind palette" setting={settings.safePalette} />
    </details>
  );
}

function Volume({ label, setting }: { label: string; setting: Signal<number> }): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="range"
        max={1}
        step={0.1}
        value={setting.value}
        onInput={({ currentTarget }) => setting.value = currentTarget.valueAsNumber}
      />
    </label>
  );
}

function Toggle({ label, setting }: { label: string; setting: Signal<boolean> }): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="checkbox"
        checked={setting.value}
        onChange={({ currentTarget }) => setting.value = currentTarget.checked}
      />
    </label>
  );
}
