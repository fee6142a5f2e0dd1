// The heading, tabs and buttons that the pages of one's own army share.
import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ActionButton, ConfirmButton } from "../components/ActionButton";
import { Page } from "../components/Page";
import { post, remove } from "../lib/api";
import type { Army } from "../lib/types";
import { inputOf } from "./autosave";
import type { ArmyInput } from "./drafts";
import { systemOf } from "./systems";

interface Props {
  id: string;
  army: ArmyInput;
  about: ComponentChildren;
  children: ComponentChildren;
}

export function ArmyFrame({ id, army, about, children }: Props): JSX.Element {
  const { path } = useLocation();
  const home = `/armies/${id}`;
  const first = systemOf(army.ruleset)
    ? { "": "Edit", "/sheet": "Sheet" }
    : { "": "Sheet", "/edit": "Edit" };
  const tabs = Object.entries({ ...first, "/share": "Share", "/history": "History" });
  return (
    <Page
      title={army.name.trim() || "Unnamed army"}
      about={about}
      back={{ href: "/armies", label: "Your armies" }}
    >
      <nav class="tabs army-tabs" aria-label="Army">
        {tabs.map(([tail, label]) => (
          <a key={tail} href={home + tail} aria-current={home + tail === path ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {children}
    </Page>
  );
}

export function saveCopy(army: ArmyInput, mark: string): Promise<Army> {
  const name = `${Array.from(army.name).slice(0, 170).join("")} (${mark})`;
  return post<Army>("/armies", { ...inputOf(army), name });
}

export function CopyArmyButton({ army }: { army: ArmyInput }): JSX.Element {
  const { route } = useLocation();
  const copy = async (): Promise<void> => route(`/armies/${(await saveCopy(army, "copy")).id}`);
  return <ActionButton work={copy}>Make a copy</ActionButton>;
}

export function DeleteButton(props: {
  id: string;
  name: string;
  onDeleted: () => void;
}): JSX.Element {
  const { route } = useLocation();

  async function disband(): Promise<void> {
    await remove(`/armies/${props.id}`);
    props.onDeleted();
    route("/armies", true);
  }

  return (
    <ConfirmButton
      question={`Delete ${props.name}?`}
      consequence="This cannot be undone. Battles keep the lists that they were played with."
      work={disband}
    >
      Delete
    </ConfirmButton>
  );
}
