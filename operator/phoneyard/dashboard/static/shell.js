// What every page does: the theme, the banner of outages, and keeping itself current.

import { byId, element, repeat, request } from "./tools.js";

const root = document.documentElement;

byId("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  document.cookie = `phoneyard-theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
  document.dispatchEvent(new Event("themed"));
});

// A filter applies as soon as it is chosen.
document.addEventListener("change", ({ target }) => {
  if (target.matches("form[data-instant] select")) target.form.requestSubmit();
});

async function outages() {
  try {
    return await request(`${document.body.dataset.base}/outages`);
  } catch (error) {
    if (error.status === 401) return [{ title: "Not signed in", detail: error.message }];
    return [{ title: "The dashboard does not answer", detail: "this page keeps trying" }];
  }
}

let announced = "[]";
repeat(5, async () => {
  const found = await outages();
  if (JSON.stringify(found) === announced) return;
  announced = JSON.stringify(found);
  const banners = found.map(({ title, detail }) =>
    element("p", { className: "notice bad", title: detail }, element("b", {}, title), detail),
  );
  byId("outages").replaceChildren(...banners);
});

// The parts marked `data-live` are replaced when the server would draw them otherwise.
const served = new Map();
for (const part of document.querySelectorAll("[data-live]")) served.set(part.id, part.innerHTML);
const failed = document.querySelector("[data-retry]");

async function refresh() {
  const options = { headers: { Accept: "text/html" }, signal: AbortSignal.timeout(60_000) };
  const response = await fetch(location.href, options);
  const { ok, status } = response;
  // What was deleted, or may no longer be read, must not stay on show as if it were current.
  if (failed ? status !== Number(failed.dataset.retry) : [403, 404].includes(status)) {
    return location.reload();
  }
  if (!ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const [id, html] of served) {
    const [old, fresh] = [byId(id), page.getElementById(id)];
    if (!fresh || fresh.innerHTML === html || inUse(old)) continue;
    served.set(id, fresh.innerHTML);
    old.replaceChildren(...fresh.childNodes);
  }
}

function inUse(part) {
  const selection = getSelection();
  const selected = !selection.isCollapsed && part.contains(selection.anchorNode);
  return selected || part.querySelector(":focus-visible, :active") !== null;
}

if (failed || served.size) setTimeout(() => repeat(3, refresh), 3000);
