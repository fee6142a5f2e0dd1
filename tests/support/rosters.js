// A roster of an invented game, as New Recruit's JSON and as BattleScribe's XML.

const cost = (name, value) => ({ name, value });
const profile = (typeName, name, values) => ({
  name,
  typeName,
  characteristics: Object.entries(values).map(([key, $text]) => ({ name: key, $text })),
});
const wade = { name: "Wade", description: "**^^Foot^^** cross <b>marsh</b> at full speed." };

const spears = {
  name: "Spears",
  customName: "The Eel-catchers",
  type: "unit",
  rules: [wade],
  categories: [{ name: "Core", primary: true }, { name: "Foot" }],
  selections: [
    {
      name: "Spearman",
      type: "model",
      number: 10,
      costs: [cost(" pts", 70), cost("Renown", 0.1)],
      profiles: [profile("Model", "Spearman", { Move: '4"', Fight: "3", Save: "5+" })],
      selections: [{ name: "Wicker shield", type: "upgrade", number: 10 }],
    },
  ],
};
const witch = {
  name: "Marsh Witch",
  type: "model",
  rules: [wade],
  costs: [cost(" pts", 55), cost("Renown", 0.2)],
  profiles: [profile("Spell", "Fog", { Effect: "Nothing within 6 inches can be shot at." })],
};
const size = { name: "Size", type: "upgrade", selections: [{ name: "Raid", type: "upgrade" }] };

/** Its selections add up to 125 pts and 0.3 Renown. */
export const fenLevy = (statedPoints = 125) => ({
  name: "Fen Levy",
  gameSystemName: "Marsh Wars",
  costs: [cost(" pts", statedPoints), cost("Renown", 0.3)],
  costLimits: [cost(" pts", 150)],
  forces: [
    {
      name: "Warband",
      catalogueName: "Lowlands - Fen Clans",
      selections: [size, spears],
      forces: [{ name: "Ambush", selections: [witch] }],
    },
  ],
});

const escaped = (value) => String(value).replace(/[<&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function element(name, { $text = "", description, ...members }) {
  let attributes = "";
  let inside = description ? element("description", { $text: description }) : escaped($text);
  for (const [key, value] of Object.entries(members)) {
    const singular = key === "categories" ? "category" : key.slice(0, -1);
    if (Array.isArray(value))
      inside += `<${key}>${value.map((item) => element(singular, item)).join("")}</${key}>`;
    else attributes += ` ${key}="${escaped(value)}"`;
  }
  return `<${name}${attributes}>${inside}</${name}>\n`;
}

export const asXml = (roster) => Buffer.from(`<?xml version="1.0"?>\n${element("roster", roster)}`);
export const asJson = (roster) => Buffer.from(JSON.stringify({ roster }));
