// The server's routes. A refusal carries the server's own words; an exchange that fails means that the server has gone.

import { exchange, GONE } from './transport.js';

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.busy = status === 503;
  }
}

async function request(path, options) {
  const response = await exchange(path, options).catch((cause) => {
    throw new Error(GONE, { cause });
  });
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response;
}

export const fetchState = async () => (await request('state')).json();
export const fetchCommand = async () => (await request('command')).text();
export const fetchScene = async () => (await request('scene')).blob();
export const fetchSnapshot = async () => (await request('snapshot')).blob();

/** Changes the simulation, and gives the state that results. */
export async function control(change) {
  const headers = { 'Content-Type': 'application/json' };
  return (await request('control', { method: 'POST', headers, body: JSON.stringify(change) })).json();
}

let lastLevel = null;

/** The level's bytes, or null if there is none. They are fetched once for each edition. */
async function fetchLevel(edition, isFirstFrame) {
  if (edition === 0) return null;
  if (isFirstFrame || !lastLevel || new DataView(lastLevel).getUint32(0, true) !== edition) {
    lastLevel = await (await request('level')).arrayBuffer();
  }
  return lastLevel;
}

/** The next frame after the one with this serial, of about `limit` boids at most. Null if nothing moved for a while. */
export async function fetchFrame(after, limit) {
  const response = await request(`frame?after=${after}&limit=${limit}`);
  const bytes = await response.arrayBuffer();
  if (response.status === 204) return null;
  const headerLength = new DataView(bytes).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, headerLength)));
  // A server that started again counts its editions from 0, and the page then asks for its first frame.
  const level = await fetchLevel(header.levelEdition, after < 0);
  return { ...header, level, records: new Uint8Array(bytes, 4 + headerLength) };
}
