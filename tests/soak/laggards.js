// Phones on bad wifi, at the same addresses as the good ones. Each comes back when it is cut off.
import { connect } from "node:net";

const BEAT_MS = 1000;

const head = (line, ...fields) =>
  [`${line} HTTP/1.1`, "Host: hall.test", ...fields, ""].join("\r\n");

/** Each says `first`, and then `again` once a beat. A deaf one never reads. */
const habitsIn = ({ club, tables }) => [
  { first: "" },
  { first: `${head("GET /")}X-Slow: `, again: "a" },
  {
    first: `${head("POST /api/v1/rulesets/book-of-war/check", "Content-Type: application/json", "Content-Length: 9999")}\r\n`,
    again: " ",
  },
  {
    first: `${head(`GET /api/v1${tables[0].events}`, "Accept: text/event-stream")}\r\n`,
    deaf: true,
  },
  { first: `${head(`GET /api/v1/battles?club=${club.id}&format=ndjson`)}\r\n`, deaf: true },
  { first: `${head("GET /api/v1/openapi.json")}\r\n`.repeat(20), deaf: true },
];

// One that never reads cannot tell that it has been cut off.
const DEAF_MS = 45_000;

function lag(port, localAddress, { first, again, deaf }) {
  let socket, began;
  function beat() {
    if (deaf && Date.now() - began > DEAF_MS) socket.destroy();
    if (socket && !socket.destroyed) return again && socket.write(again);
    began = Date.now();
    socket = connect({ host: "127.0.0.1", port, localAddress }).on("error", () => {});
    socket.write(first);
    return deaf ? socket.pause() : socket.resume();
  }
  beat();
  const timer = setInterval(beat, BEAT_MS);
  return () => {
    clearInterval(timer);
    socket.destroy();
  };
}

/** Returns, for each, the function that sends it away. */
export function inviteLaggards(server, halls) {
  const port = Number(new URL(server.url).port);
  return halls.flatMap((hall) => habitsIn(hall).map((habit) => lag(port, hall.address, habit)));
}
