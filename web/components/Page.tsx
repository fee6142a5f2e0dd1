import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { unturned } from "../lib/direction";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** The page above this one. */
  back?: { href: string; label: string };
  about?: ComponentChildren;
  actions?: ComponentChildren;
  narrow?: boolean;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${unturned(title)} · Adjutant`;
  }, [title]);
}

export function Page({ title, back, about, actions, narrow, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // So that a screen reader announces the new page, and Tab starts from its top.
  useEffect(() => {
    if (!document.activeElement?.matches("input, select, textarea"))
      heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class={narrow ? "page narrow" : "page"}>
      <div class="page-head">
        <div>
          {back && (
            <a class="back" href={back.href}>
              <Icon name="back" />
              {back.label}
            </a>
          )}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {about && <p class="about">{about}</p>}
        </div>
        {actions && <div class="buttons">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, action, children }: SectionProps): JSX.Element {
  const id = useId();
  return (
    <section class="section" aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}
