// The table to scale, for a game whose rules give the attacker and the defender their zones.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { SelectField } from "../../components/fields";
import { Loaded } from "../../components/Loaded";
import { Section } from "../../components/Page";
import { get, withQuery } from "../../lib/api";
import { listed } from "../../lib/format";
import { useLoad } from "../../lib/useLoad";
import { clothStyle, Zones } from "../../rules/field-of-battle/Table";
import type { Field } from "./field";
import { sheetPath, type BattleSheet, type EngagedForce } from "./sheet";

const FEET = [6, 8, 9, 10, 12, 14, 16, 20];
const USUAL_FEET = 12;
const DEPTH = 72;

/** The reader stands at the bottom edge. */
function Drawing(props: {
  forces: EngagedForce[];
  own: string | null;
  length: number;
}): JSX.Element {
  const { forces, own, length } = props;
  const defends = forces.some(({ side, defending }) => side === own && defending);
  const [near, far] = [defends, !defends].map((role) => {
    const armies = forces.filter(({ defending }) => defending === role);
    return { name: listed(armies.map(({ side }) => side)), zone: armies[0]?.zone };
  });
  if (!near?.zone || !far?.zone) return <></>;
  const ground = { length, depth: DEPTH, zone: near.zone, enemyZone: far.zone };
  return (
    <>
      <div
        class="cloth"
        role="img"
        aria-label={`The table, ${length}″ by ${DEPTH}″, and its deployment zones`}
        style={clothStyle(ground)}
      >
        <Zones {...ground} labels={[near.name, far.name]} />
      </div>
      <ul class="zone-measures">
        {[far, near].map(
          ({ name, zone }) =>
            zone && (
              <li key={name}>
                <strong>{name}:</strong> {zone.depth}″ deep, and {zone.flank}″ from each flank. Its
                rear strip is {zone.rear}″.
              </li>
            ),
        )}
      </ul>
      <p class="hint">
        The table is {length}″ by {DEPTH}″, and each square is a foot.
      </p>
    </>
  );
}

function ZonesToScale({ campaign, briefing, sheet }: Field): JSX.Element {
  const { path, query, route } = useLocation();
  const feet = FEET.find((each) => String(each) === query.feet) ?? USUAL_FEET;
  const load = useLoad(sheet.id + String(feet), async () =>
    feet === USUAL_FEET
      ? sheet
      : get<BattleSheet>(`${sheetPath(campaign.id, sheet.id)}?table_length=${12 * feet}`),
  );
  return (
    <Section title="Deployment">
      <Loaded from={load}>
        {({ forces }) => <Drawing forces={forces} own={briefing.side} length={12 * feet} />}
      </Loaded>
      <div class="screen-only table-length">
        <SelectField
          label="Table length"
          name="feet"
          options={FEET.map((each) => [String(each), `${each} feet`])}
          value={String(feet)}
          onChange={(chosen) => route(withQuery(path, { feet: chosen }), true)}
        />
      </div>
    </Section>
  );
}

export function DeploymentZones(field: Field): JSX.Element | null {
  const zoned = field.sheet.forces.filter(({ zone }) => zone);
  return zoned.length > 1 ? <ZonesToScale {...field} /> : null;
}
