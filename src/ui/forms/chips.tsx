import type { ComponentChildren, JSX } from "preact";
import { CHOICES } from "../../games/choices.ts";
import { GAME_NAMES, type GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import type { Choice } from "../choices.ts";

export interface ChoiceProps {
  label: string;
  name: string;
  choices: readonly Choice[];
  chosen?: string | number | boolean;
  help?: ComponentChildren;
}

export function Chips({ label, name, choices, chosen = "", help }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">
        {choices.map(([value, text]) => (
          <label>
            <input type="radio" name={name} value={value} checked={String(value) === String(chosen)} />
            {text}
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

export function GameChips({
  say,
  label = say.forms.game,
  games = GAME_NAMES,
  chosen = games[0],
}: {
  say: Pick<Catalogue, "forms" | "games">;
  label?: string;
  chosen?: string;
  games?: readonly GameName[];
}): JSX.Element {
  return (
    <Chips label={label} name="game" chosen={chosen} choices={games.map((game) => [game, gameTitle(say, game)])} />
  );
}

/** For a form that also asks which game, and so cannot know which of these will count. */
export function WayChips({
  say,
  chosen = {},
}: {
  say: Pick<Catalogue, "games">;
  chosen?: Record<string, string>;
}): JSX.Element[] {
  return GAME_NAMES.flatMap((game) => CHOICES[game].ways?.(say) ?? []).map((way) => (
    <Chips {...way} chosen={chosen[way.name]} />
  ));
}
