/** Requests to the server. A refusal becomes an Error whose message can be shown as it is. */

const TOKEN_KEY = "oddville-token";

export const saveToken = (token: string) => sessionStorage.setItem(TOKEN_KEY, token);
export const savedToken = () => sessionStorage.getItem(TOKEN_KEY) ?? "";

async function send(path: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  if (savedToken()) headers.set("Authorization", `Bearer ${encodeURIComponent(savedToken())}`);
  let response: Response;
  try {
    response = await fetch(`api/${path}`, { ...init, headers });
  } catch {
    throw new Error("The server cannot be reached.");
  }
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw new Error(refusal?.error ?? `The server answered ${response.status}.`);
}

export async function get<T>(path: string): Promise<T> {
  return (await send(path, {})).json();
}

export async function post<T>(path: string, body: object = {}): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return (await send(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

export function saveFile(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(path: string, name: string): Promise<void> {
  saveFile(await (await send(path, {})).blob(), name);
}

/** Saves what the server makes of `body`, under the name that it gives. */
export async function postForFile(path: string, body: object): Promise<void> {
  const headers = { "Content-Type": "application/json" };
  const response = await send(path, { method: "POST", headers, body: JSON.stringify(body) });
  const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")![1];
  saveFile(await response.blob(), name);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
