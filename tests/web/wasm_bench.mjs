// Runs `bench` in a worker of the static site's page.

/** Gives its `nodes`, its `nps` and its vector `path`. */
export const benchInPage = (page) =>
  page.evaluate(async () => {
    const folder = new URL(document.querySelector("[name=orloj-engine]").content, location.href);
    const build = `${folder}${self.crossOriginIsolated ? "threads" : "plain"}/engine`;
    const module = await WebAssembly.compile(await (await fetch(`${build}.wasm`)).arrayBuffer());
    const worker = new Worker(`${folder}worker.js`);
    const ask = (message) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(message);
      });
    await ask({ module, script: `${build}.js`, threads: 1, isShared: self.crossOriginIsolated });
    const { bytes } = await ask({ route: "bench", body: new Blob(), files: [] });
    worker.terminate();
    return JSON.parse(new TextDecoder().decode(bytes));
  });
