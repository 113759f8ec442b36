// Runs `orloj`, and starts `orloj board`.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const ORLOJ = process.env.ORLOJ ?? fromRoot("build/orloj");
/** In Gothic Checkers it has 82,537. */
export const MANY_ROUTES =
  "W:WKf3,Kd6,Kf6,Kf7:BKe1,Kc2,Kd2,Ke2,Kf2,Kg2,Kc3,Ke3,Kg3,Kc4,Kd4,Ke4,Kf4,Kg4,Ke5,Kg5";

const env = { ...process.env, ORLOJ_VARIANT: "" };

export const orloj = (words, input) =>
  `${execFileSync(ORLOJ, words, { input, env, stdio: "pipe" })}`;

/** With no tables, unless the flags name some. */
export async function startServer(flags = ["--threads", "1"], port = 0) {
  const words = ["board", "--no-browser", "--port", `${port}`, ...flags];
  const child = spawn(ORLOJ, words, {
    env: { ...env, XDG_DATA_HOME: "/nonexistent" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const failed = ended.then(() => ["orloj board did not start"]);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const address = new URL(line.match(/http:\S+/)?.[0] ?? line);
  const stop = (signal = "SIGTERM") => child.kill(signal) && ended;
  const leaveNoOrphan = () => child.kill();
  process.once("exit", leaveNoOrphan);
  ended.then(() => process.off("exit", leaveNoOrphan));

  const post = (route, body) => {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return fetch(`${address.href}api/${route}`, { method: "POST", body: text });
  };
  /** The last line of the answer. A refusal is thrown. */
  const ask = async (route, body) => {
    const answer = JSON.parse((await (await post(route, body)).text()).trim().split("\n").at(-1));
    if (answer.error) throw new Error(answer.error);
    return answer;
  };
  return { address: address.href, port: address.port, pid: child.pid, stop, post, ask };
}
