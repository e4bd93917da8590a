// A worker is sent the compiled module of jobs, and then one job at a time.

import init, { run_job } from "./jobs.js";

let ready;

onmessage = async ({ data }) => {
  try {
    if (data instanceof WebAssembly.Module) return await (ready = init({ module_or_path: data }));
    await ready;
    const output = run_job(data.kind, data.message);
    postMessage({ output }, [output.buffer]);
  } catch (error) {
    postMessage({ error: `${error}` });
  }
};
