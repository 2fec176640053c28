// What differs between Node and browsers. Node's modules aren't imported, so bundlers never meet them.
import type * as Fs from "node:fs";
import type * as Threads from "node:worker_threads";

interface NodeProcess {
  getBuiltinModule?(name: string): unknown;
}

function builtin(name: string): unknown {
  return (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.(name);
}

export function nodeThreads(): typeof Threads | undefined {
  return builtin("node:worker_threads") as typeof Threads | undefined;
}

function readFile(url: URL): Uint8Array<ArrayBuffer> | undefined {
  return url.protocol === "file:" ? (builtin("node:fs") as typeof Fs | undefined)?.readFileSync(url) : undefined;
}

export async function download(url: URL): Promise<BufferSource> {
  const file = readFile(url);
  if (file) return file;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** It blocks. A page can do that only for text, so each byte comes as a letter. */
export function downloadNow(url: URL): BufferSource {
  const file = readFile(url);
  if (file) return file;
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
  const { responseText } = request;
  const bytes = new Uint8Array(responseText.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = responseText.charCodeAt(i);
  return bytes;
}
