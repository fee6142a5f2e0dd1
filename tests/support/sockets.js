// Clients that misbehave, on bare sockets. Any of 127.0.0.x is another address on loopback.
import { once } from "node:events";
import { connect } from "node:net";

export const head = (line, ...headers) =>
  [`${line} HTTP/1.1`, "Host: a", ...headers, "", ""].join("\r\n");

export const statusesIn = (text) =>
  [...text.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, code]) => +code);

export const bodyOf = (text) => text.slice(text.indexOf("\r\n\r\n") + 4);

/** Sends some text from an address, and stays until the test ends. `heard` is all that came back. */
export async function linger(test, server, localAddress, text = "") {
  const socket = connect({ port: new URL(server.url).port, host: "127.0.0.1", localAddress });
  test.after(() => socket.destroy());
  await once(socket, "connect");
  socket.heard = "";
  socket.on("data", (data) => (socket.heard += data)).on("error", () => {});
  socket.ended = new Promise((resolve) => socket.on("close", resolve));
  await new Promise((sent) => socket.write(text, sent));
  return socket;
}

/** Makes so many, fifty at a time. */
export async function crowd(count, make) {
  const made = [];
  while (made.length < count) {
    const batch = Array.from({ length: Math.min(50, count - made.length) }, () => make());
    made.push(...(await Promise.all(batch)));
  }
  return made;
}
