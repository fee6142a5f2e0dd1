import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { ProseField } from "../components/fields";
import { Form } from "../components/Form";
import { Icon, type IconName } from "../components/Icon";
import { Loaded, Paged } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Section } from "../components/Page";
import { get, remove } from "../lib/api";
import { dotted, formatInstant, listed } from "../lib/format";
import type { Club, PageOf, Schemas } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { ClubTab } from "../clubs/ClubTab";
import { resultInBrief } from "./words";

type Item = Schemas["NewsItem"];

function endingWords(campaign: string, winners: string[]): string {
  if (!winners.length) return `${campaign} is over, with no winner`;
  return `${listed(winners)} ${winners.length > 1 ? "shared the victory in" : "won"} ${campaign}`;
}

function headlineOf(item: Item): [icon: IconName, words: string, href?: string] {
  const league = `/leagues/${item.campaign ?? ""}`;
  const map = `/campaigns/${item.campaign ?? ""}`;
  const name = item.campaign_name ?? "";
  switch (item.kind) {
    case "post":
      return ["club", item.text ?? ""];
    case "result":
      return ["battle", resultInBrief(item.sides), `/battles/${item.battle ?? ""}`];
    case "member_joined":
      return ["person", `${item.name ?? ""} joined the club`, `/players/${item.player ?? ""}`];
    case "league_opened":
      return ["flag", `${name} has opened`, league];
    case "league_closed":
      return ["flag", `${name} has closed`, league];
    case "round_started":
      return ["die", `Round ${item.round ?? ""} of ${name} has started`, `${league}/fixtures`];
    case "map_opened":
      return ["flag", `${name} has opened`, map];
    case "turn_resolved":
      return ["die", `Turn ${item.round ?? ""} of ${name} has been resolved`, map];
    case "map_closed":
      return ["flag", endingWords(name, item.winners ?? []), map];
  }
}

function NewsRow({ item, actions }: { item: Item; actions?: JSX.Element | false }): JSX.Element {
  const [icon, words, href] = headlineOf(item);
  const asides: Partial<Record<Item["kind"], string | null>> = {
    post: item.name,
    result: item.campaign_name,
    round_started: item.text,
  };
  return (
    <li class={`news-item ${item.kind}`}>
      <Icon name={icon} />
      <div>
        <p>{href ? <a href={href}>{words}</a> : words}</p>
        <small>{dotted(asides[item.kind], formatInstant(item.at))}</small>
        {actions}
      </div>
    </li>
  );
}

const noNews = (
  <Empty icon="club">
    <p>No news yet. Results, new rounds and new members will appear here.</p>
  </Empty>
);

/** The newest few, for the club's overview. */
export function LatestNews({ club }: { club: Club }): JSX.Element {
  const path = `/clubs/${club.id}/news`;
  const news = useLoad(path, () => get<PageOf<Item>>(`${path}?limit=4`));
  return (
    <Section title="News" action={<a href={path}>All the news</a>}>
      <Loaded from={news}>
        {({ items }) =>
          items.length ? (
            <ul class="rows">
              {items.map((item) => (
                <NewsRow key={item.id} item={item} />
              ))}
            </ul>
          ) : (
            noNews
          )
        }
      </Loaded>
    </Section>
  );
}

interface PostProps {
  club: Club;
  /** The one to reword, if it is not new. */
  post?: Item;
  onClose: () => void;
  onSaved: () => void;
}

function PostDialog({ club, post, onClose, onSaved }: PostProps): JSX.Element {
  const path = `/clubs/${club.id}/posts${post ? `/${post.id}` : ""}`;
  const draft = useDraft(path, { text: post?.text ?? "" });
  const readers = club.visibility === "public" ? "Anyone" : "Every member";

  async function save(): Promise<void> {
    await (post ? draft.update(path) : draft.create(path));
    onSaved();
    onClose();
  }

  return (
    <Dialog title={post ? "Reword this post" : "Write a post"} onClose={onClose}>
      <Form submit={post ? "Save" : "Post it"} onSubmit={save} onCancel={onClose} draft={draft}>
        <ProseField
          label="Your news"
          hint={`Up to 1,000 characters. ${readers} can read it.`}
          {...draft.bind("text")}
        />
      </Form>
    </Dialog>
  );
}

function News({ club }: { club: Club }): JSX.Element {
  const [writing, setWriting] = useState<{ post?: Item }>();
  const [edition, setEdition] = useState(0);
  const changed = (): void => setEdition((last) => last + 1);
  const organiser = club.role === "organiser";
  const write = organiser && (
    <button type="button" class="button" onClick={() => setWriting({})}>
      Write a post
    </button>
  );
  const actionsFor = (post: Item): JSX.Element => (
    <div class="buttons">
      <button type="button" class="button quiet" onClick={() => setWriting({ post })}>
        Reword
      </button>
      <ConfirmButton
        look="quiet"
        question="Take down this post?"
        consequence="It cannot be brought back."
        work={() => remove(`/clubs/${club.id}/posts/${post.id}`).then(changed)}
      >
        Take down
      </ConfirmButton>
    </div>
  );
  return (
    <Section title="News" action={write}>
      <Paged<Item> key={edition} path={`/clubs/${club.id}/news?limit=30`} empty={noNews}>
        {(item) => (
          <NewsRow
            key={item.id}
            item={item}
            actions={organiser && item.kind === "post" && actionsFor(item)}
          />
        )}
      </Paged>
      {writing && (
        <PostDialog
          club={club}
          post={writing.post}
          onSaved={changed}
          onClose={() => setWriting(undefined)}
        />
      )}
    </Section>
  );
}

export function NewsPage({ id }: { id: string }): JSX.Element {
  return <ClubTab id={id}>{(club) => <News club={club} />}</ClubTab>;
}
