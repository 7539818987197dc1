// Rates one level off the page's thread. The page cancels by ending the worker.
import { Library } from '../library/library.js';
import { rate } from './rate.js';

/** @typedef {{ report: import('./rate.js').Report } | { failure: string }} Reply */

/** @param {Reply} reply */
const send = (reply) => self.postMessage(reply);

self.addEventListener('message', async ({ data: { module, job } }) => {
  try {
    rate(await Library.from(module), job, (report) => send({ report }));
  } catch (error) {
    send({ failure: error instanceof Error ? error.message : String(error) });
  }
});
