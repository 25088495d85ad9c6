// Messages over the picture: a note that passes, a refusal that stays, and why no frames come.

import { Refusal } from './api.js';
import { byId, setText } from './dom.js';

let timer;
let refusedTopic;

export function tell(text) {
  setText('note', text);
  clearTimeout(timer);
  timer = setTimeout(() => setText('note', ''), 4_000);
}

/** Takes the refusal away once what was refused has been put right, and not because something else went well. */
export function clearMessage(topic) {
  if (topic === refusedTopic) setText('message', '');
}

export function complain(error, topic) {
  if (!(error instanceof Refusal)) return showConnection(error);
  refusedTopic = topic;
  setText('message', error.message);
}

byId('dismiss').onclick = () => setText('message', '');

/** Shows why no frames come, or with null that they do. */
export function showConnection(error) {
  const gone = error !== null && !(error instanceof Refusal);
  setText('connection', error?.message ?? '');
  byId('connection').classList.toggle('calm', Boolean(error?.busy));
  document.body.classList.toggle('gone', gone);
  byId('controls').disabled = gone;
}
