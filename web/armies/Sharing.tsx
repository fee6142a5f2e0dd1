import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Segments, SelectField, type Option } from "../components/fields";
import { Loaded } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { SecretLink } from "../components/Secret";
import { asProblem, get, getAll, put, type Problem } from "../lib/api";
import type { Army, Club, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { Exports } from "./Exports";

type Shared = Schemas["Sharing"];
type Visibility = Shared["visibility"];

const meanings: Record<Visibility, string> = {
  private: "Only you. A battle that you report with it keeps the list as it was played.",
  club: "The club's members can read it, and make copies of their own.",
  link: "Anyone with the link can read it, with no login. Choosing another setting ends the link.",
};

function Audience({
  path,
  first,
  clubs,
}: {
  path: string;
  first: Shared;
  clubs: Club[];
}): JSX.Element {
  const [shared, setShared] = useState(first);
  const [problem, setProblem] = useState<Problem>();
  const mine = clubs.map(({ id, name }): Option<string> => [id, name]);
  const club = clubs.find(({ id }) => id === shared.club)?.id ?? "";

  function share(visibility: Visibility, wanted = club): void {
    const chosen = wanted || (visibility === "club" ? clubs[0]?.id : undefined);
    setProblem(undefined);
    put<Shared>(path, { visibility, club: chosen }).then(setShared, (thrown: unknown) =>
      setProblem(asProblem(thrown)),
    );
  }

  const choices: Option<Visibility>[] = [
    ["private", "Private"],
    ["club", "My club"],
    ["link", "By link"],
  ];
  return (
    <div class="card stack tight">
      <Segments
        label="Who can read it"
        name="visibility"
        hint={meanings[shared.visibility]}
        options={choices.filter(([choice]) => choice !== "club" || clubs.length)}
        value={shared.visibility}
        onChange={share}
      />
      {problem && <Notice tone="bad">{problem.reason}</Notice>}
      {shared.url && (
        <SecretLink label="Link" url={shared.url} hint="It always shows the army as it is now." />
      )}
      {shared.visibility !== "private" && clubs.length > 0 && (
        <SelectField
          label="Listed in"
          name="club"
          options={shared.url || !club ? [["", "No club"], ...mine] : mine}
          value={club}
          onChange={(other) => share(shared.visibility, other)}
        />
      )}
    </div>
  );
}

export function Sharing({ army }: { army: Army }): JSX.Element {
  const path = `/armies/${army.id}`;
  const load = useLoad(path, () =>
    Promise.all([get<Shared>(`${path}/sharing`), getAll<Club>("/clubs?mine=true")]),
  );
  return (
    <div class="columns">
      <Section title="Share">
        <Loaded from={load}>
          {([shared, clubs]) => (
            <Audience
              key={JSON.stringify(shared)}
              path={`${path}/sharing`}
              first={shared}
              clubs={clubs}
            />
          )}
        </Loaded>
      </Section>
      <Section title="Export">
        <Exports path={path} revision={army.revision} />
      </Section>
    </div>
  );
}
