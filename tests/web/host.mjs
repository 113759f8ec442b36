// A plain web host, which serves a folder from below a path, and knows no type of WebAssembly.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const PATH = "/our club/board/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const ISOLATING = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * `sent` lists each file with its bytes. While it `isDown`, it drops every connection. One that
 * `redirects` sends a visitor from the folder to its index.html.
 */
export async function startHost(folder, settings = {}) {
  const { isolates, redirects, compresses, bitsPerSecond = Infinity, delayMs = 0 } = settings;
  const host = { sent: [], isDown: false };
  let lineIsFreeAt = 0;
  const server = createServer((request, response) => {
    if (host.isDown) return request.destroy();
    const path = decodeURI(request.url.replace(/\?.*/, ""));
    if (redirects && path === PATH)
      return response.writeHead(302, { Location: "index.html" }).end();
    const name = path.slice(PATH.length) || "index.html";
    try {
      if (!path.startsWith(PATH) || name.includes("..")) throw new Error(path);
      const plain = readFileSync(`${folder}/${name}`);
      const body = compresses ? gzipSync(plain) : plain;
      response.writeHead(200, {
        "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
        ...(compresses && { "Content-Encoding": "gzip" }),
        ...(isolates && ISOLATING),
      });
      host.sent.push([name, body.length]);
      lineIsFreeAt = Math.max(lineIsFreeAt, Date.now()) + (8000 * body.length) / bitsPerSecond;
      setTimeout(() => response.end(body), lineIsFreeAt + delayMs - Date.now());
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}${encodeURI(PATH)}`;
  return Object.assign(host, { address, stop: () => server.close().closeAllConnections() });
}
