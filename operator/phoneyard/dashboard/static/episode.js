// Steps through screens and labels episodes, with the mouse or from the keyboard.

import { request } from "./tools.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const stepper = document.querySelector(".stepper")?.dataset;
const length = Number(stepper?.length ?? 0);
const form = document.getElementById("label");
let step = 1;

function show(wanted) {
  step = Math.min(Math.max(Math.trunc(wanted) || 1, 1), length);
  for (const part of all("[data-step]")) {
    const own = Number(part.dataset.step);
    // In a group, an episode that has ended keeps its last screen.
    const over = "last" in part.dataset && own < step;
    part.hidden = own !== step && !over;
    part.classList.toggle("over", over);
    if (Math.abs(own - step) <= 1) part.querySelector("img")?.setAttribute("loading", "eager");
  }
  for (const link of all("nav [data-goto]")) {
    link.ariaCurrent = Number(link.dataset.goto) === step ? "step" : null;
    if (link.ariaCurrent) centre(link);
  }
  for (const button of all("[data-move]")) {
    button.disabled = step === (button.dataset.move === "1" ? length : 1);
  }
  document.getElementById("step").textContent = step;
}

/** In its own list. `scrollIntoView` would move the page too. */
function centre(link) {
  const list = link.parentElement;
  list.scrollLeft = link.offsetLeft - (list.clientWidth - link.offsetWidth) / 2;
  list.scrollTop = link.offsetTop - (list.clientHeight - link.offsetHeight) / 2;
}

function go(wanted) {
  show(wanted);
  const address = new URL(location.href);
  address.searchParams.set("step", step);
  history.replaceState(null, "", address);
}

let sending = false;
addEventListener("pageshow", () => (sending = false));

/** It stays busy until the next page, so that a second key cannot label what is still in view. */
async function send(address, label, then) {
  if (sending) return;
  sending = true;
  try {
    await request(address, label);
    if (then) location.assign(then);
    else location.reload();
  } catch (error) {
    const refusal = document.getElementById("refusal");
    refusal.textContent = `The label was not stored: ${error.message}`;
    refusal.hidden = sending = false;
  }
}

document.addEventListener("click", (event) => {
  const data = event.target.closest("a, button")?.dataset ?? {};
  if (data.goto && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    go(Number(data.goto));
  } else if (data.move) {
    go(step + Number(data.move));
  } else if (data.success) {
    const { address, blind, then } = form.dataset;
    const success = data.success === "true";
    send(address, { success, note: form.note.value, blind: blind === "true" }, then);
  } else if (data.undo) {
    send(data.undo, { success: null }, "return" in data && data.undo);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const steps = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 1, End: length };
  if (event.target.matches("input")) {
    if (!["Enter", "Escape"].includes(event.key)) return;
    event.target.blur();
  } else if (length && event.key in steps) {
    go(steps[event.key]);
  } else if (form && event.key === "/") {
    form.note.focus();
  } else {
    // A key that is held down must not label one episode after another.
    const key = event.repeat ? "" : event.key.toLowerCase();
    all("[data-key]").find((control) => control.dataset.key === key)?.click();
    return;
  }
  event.preventDefault();
});

if (length) show(Number(new URLSearchParams(location.search).get("step") ?? stepper.start));
