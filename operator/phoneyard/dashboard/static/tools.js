// What the pages' scripts share.

export const byId = (id) => document.getElementById(id);

/** Strings among the children become text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** JSON from the server. With a body it is a POST. An error has the server's words and `status`. */
export async function request(address, body) {
  const response = await fetch(address, {
    method: body === undefined ? "GET" : "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
    signal: AbortSignal.timeout(60_000),
  });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw Object.assign(new Error(error), { status: response.status });
}

/** Do `work` now, and again `seconds` after each time, while the tab is in view. */
export async function repeat(seconds, work) {
  // A failure is left to the banner, and to the next time.
  if (!document.hidden) await work().catch(() => {});
  setTimeout(() => repeat(seconds, work), seconds * 1000);
}
