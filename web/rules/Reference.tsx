// The parts of a quick-reference sheet. End a sentence that is our own ruling with †, and one
// from the author's other writings with ‡.
import type { ComponentChildren, JSX } from "preact";

export function Reference({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="reference">{children}</div>;
}

interface TopicProps {
  title: string;
  /** A sentence or two each. */
  rules?: string[];
  /** Its first row is the heading, and the first cell of each other row names it. */
  table?: string[][];
}

export function Topic({ title, rules = [], table = [] }: TopicProps): JSX.Element {
  const [heading, ...rows] = table;
  return (
    <section class="card topic">
      <h2>{title}</h2>
      {rules.length > 0 && (
        <ul>
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      )}
      {heading && (
        <table>
          <thead>
            <tr>
              {heading.map((cell) => (
                <th key={cell} scope="col">
                  {cell}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
