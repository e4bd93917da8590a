// A few workers, each of which runs one job at a time.

import { compile } from "./assets.js";
import { deferred, stop } from "./page.js";

/** At least two, so that a hint does not wait for a review. */
const MOST_WORKERS = Math.min(Math.max((navigator.hardwareConcurrency ?? 0) - 1, 2), 4);
/** In milliseconds. */
const RETRY_AFTER = 3000;

const waiting = [];
const idle = [];
let busy = 0;
let module;
let loading;

/** Jobs wait for it through a break in the connection, but not if the host no longer has it. */
export function prepareWorkers() {
  return (loading ??= (async () => {
    while (!module) {
      try {
        module = await compile("jobs");
      } catch (error) {
        if (error.name !== "TypeError") return stop("notLoaded", `${error}`);
        await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      }
    }
    idle.push(newWorker());
    startJobs();
  })());
}

function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => stop(event.message ? "failed" : "notLoaded", event.message);
  worker.postMessage(module);
  return worker;
}

function startJobs() {
  while (module && waiting.length > 0 && busy < MOST_WORKERS) {
    const job = waiting.shift();
    const worker = (job.worker = idle.pop() ?? newWorker());
    busy++;
    worker.onmessage = ({ data: { output, error } }) => {
      if (error) return stop("failed", error);
      idle.push(worker);
      release(job);
      job.resolve(output);
    };
    worker.postMessage({ kind: job.kind, message: job.message }, [job.message.buffer]);
  }
}

function release(job) {
  job.worker.onmessage = null;
  job.worker = undefined;
  busy--;
  startJobs();
}

export function sendJob(kind, message) {
  const job = { kind, message, ...deferred() };
  waiting.push(job);
  prepareWorkers();
  startJobs();
  return {
    output: job.promise,
    /** Does nothing to one that has finished. */
    cancel() {
      if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
      if (job.worker) {
        job.worker.terminate();
        release(job);
      }
      job.resolve(new Uint8Array());
    },
  };
}
