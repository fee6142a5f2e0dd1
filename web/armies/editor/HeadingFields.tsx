// The fields of the army itself.
import type { JSX } from "preact";
import { CountField, ProseField, TextField } from "../../components/fields";
import { Icon } from "../../components/Icon";
import type { Autosave } from "../autosave";
import { Violations } from "../parts";
import type { Part, System } from "../systems";
import { numberAt, textAt } from "../systems/system";
import { TraitFields } from "../TraitFields";
import type { Panels } from "./editing";
import { HEADING, type Finding } from "./findings";
import { CatalogueField } from "./Pinning";
import { anchorOf } from "./usePanels";

interface Props {
  /** An imported roster has none. */
  system?: System;
  autosave: Autosave;
  findings: Finding[];
  panels: Panels;
}

export function HeadingFields({ system, autosave, findings, panels }: Props): JSX.Element {
  const list: Part = autosave.army.list;
  const change = (changes: Part): void =>
    autosave.change({ list: { ...list, ...changes } }, Object.keys(changes).join());
  const text = (field: string) => ({
    name: `list/${field}`,
    value: textAt(list, field),
    onChange: (value: string) => change({ [field]: value }),
  });
  const notes = <ProseField label="Army notes" {...text("notes")} />;
  const open = panels.isOpen(HEADING);

  return (
    <div id={anchorOf(HEADING)} class="card stack tight">
      <div class="fields army-heading">
        <TextField
          label="Army name"
          name="name"
          value={autosave.army.name}
          onChange={(name) => autosave.change({ name }, "name")}
        />
        {system ? (
          <CountField
            label="Points limit"
            name="list/points_limit"
            value={numberAt(list, "points_limit")}
            onChange={(points_limit) => change({ points_limit })}
          />
        ) : (
          <TextField label="Game" {...text("game")} />
        )}
      </div>
      {system ? (
        <details
          class="more"
          open={open}
          onToggle={(event) => panels.setOpen(HEADING, event.currentTarget.open)}
        >
          <summary>
            Faction, catalogue and notes <Icon name="down" />
          </summary>
          {open && (
            <div class="stack tight">
              <div class="fields wide">
                <TextField label="Faction" {...text("faction")} />
                <CatalogueField system={system} autosave={autosave} />
              </div>
              <TraitFields
                traits={system.traits ?? []}
                values={list}
                prefix="list/"
                onChange={change}
              />
              {notes}
            </div>
          )}
        </details>
      ) : (
        notes
      )}
      <Violations violations={findings.filter(({ id }) => id === HEADING)} />
    </div>
  );
}
