// The live phone. The lease lasts as long as the socket, which carries one command at a time.

import { watchGestures } from "./gestures.js";
import { showTake } from "./take.js";
import { byId, element } from "./tools.js";

const LOOK_MS = 1000;
const chooser = byId("chooser");

let socket = null;
let pending = []; // The first has been sent.
let looking;
let take = null;
let choosing = true;
let refusal = ""; // Of the person's last command. A look that fails is told only until one works.

const unsaved = () => take && !take.saved && (take.verdict ? take.canBeKept : take.steps.length);

function show(part) {
  for (const id of ["choice", "waiting", "desk"]) byId(id).hidden = id !== part;
  byId("release").hidden = part === "choice";
  byId("release").textContent = part === "waiting" ? "Cancel" : "Release";
}

function say(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

function lease(form) {
  const address = new URL(`${location.pathname}/socket`, location.href.replace(/^http/, "ws"));
  address.search = new URLSearchParams(new FormData(form));
  const own = (socket = new WebSocket(address));
  let why = "the connection to the dashboard was lost, which ends a lease";
  own.onmessage = ({ data }) => {
    if (data instanceof Blob) return showScreen(data);
    const { waiting, leased, state, problem, ended } = JSON.parse(data);
    if (waiting) say("place", (waiting.place ? `Place ${waiting.place} in the queue: ` : "") + waiting.reason);
    if (leased) begin(leased);
    if (state) answered(state, problem);
    why = ended ?? why;
  };
  own.onclose = () => end(unsaved() ? `${why}. The recording was not saved.` : why);
  say("place", "");
  show("waiting");
}

function begin({ id, standIn, tasks }) {
  byId("name").textContent = id;
  byId("stand-in").hidden = !standIn;
  byId("tasks").replaceChildren(...tasks.map(taskLine));
  byId("filter").value = "";
  choosing = true;
  refusal = "";
  send({ do: "look" });
}

function end(why) {
  socket.onmessage = socket.onclose = null;
  socket.close();
  clearTimeout(looking);
  [socket, pending, take] = [null, [], null];
  byId("name").textContent = "Live phone";
  byId("stand-in").hidden = true;
  say("ended", why);
  show("choice");
}

function send(command) {
  if (!socket) return;
  clearTimeout(looking);
  if (pending.push(command) === 1) socket.send(JSON.stringify(command));
  byId("desk").ariaBusy = pending.some((each) => each.do !== "look");
}

function answered(state, problem) {
  const command = pending.shift();
  if (command.do === "start" && !problem) choosing = false;
  if (command.do !== "look") refusal = problem;
  say("problem", problem || refusal || state.notice);
  // What was aimed at the screen that a failed command should have brought must not go ahead.
  if (problem) pending = [];
  // Drawing it again would take the selection from someone who copies the goal.
  if (state.take && JSON.stringify(state.take) !== JSON.stringify(take)) showTake(state.take);
  take = state.take;
  showPanel();
  show("desk");
  byId("desk").ariaBusy = pending.some((each) => each.do !== "look");
  if (pending.length) socket.send(JSON.stringify(pending[0]));
  else looking = setTimeout(look, LOOK_MS);
}

function look() {
  if (document.hidden) looking = setTimeout(look, LOOK_MS);
  else send({ do: "look" });
}

function showPanel() {
  chooser.hidden = take !== null && !choosing;
  byId("take").hidden = !chooser.hidden;
}

function showScreen(image) {
  URL.revokeObjectURL(byId("screen").src);
  byId("screen").src = URL.createObjectURL(image);
}

function taskLine({ id, goal, heldOut }) {
  return element(
    "label",
    { title: goal },
    element("input", { type: "radio", name: "task", value: id }),
    element("code", { className: "clip muted" }, id),
    element("span", { className: "clip" }, goal),
    heldOut ? element("span", { className: "badge" }, "test") : "",
  );
}

const act = (name, values) => send({ do: "act", action: { name, arguments: values } });

function start() {
  const { task = "", goal, seed } = Object.fromEntries(new FormData(chooser));
  send({ do: "start", task, goal, seed: Number(seed) });
}

function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(form, event.submitter);
  });
}

for (const form of document.querySelectorAll(".sources form")) onSubmit(form, lease);
onSubmit(chooser, start);
onSubmit(byId("typer"), (form) => {
  act("type", { text: form.text.value });
  form.reset();
});
onSubmit(byId("finisher"), (form) => {
  act(form.text.value ? "output" : "finish", { text: form.text.value });
  form.reset();
});
onSubmit(byId("saver"), (form, button) =>
  send({ do: "save", dataset: form.into.value, publish: button.value === "publish" }),
);

byId("release").addEventListener("click", () => end(""));
byId("again").addEventListener("click", start);
byId("another").addEventListener("click", () => {
  choosing = true;
  // The same seed would record the same goal on the same screens.
  chooser.seed.stepUp();
  showPanel();
});
for (const key of document.querySelectorAll("[data-press]")) {
  key.addEventListener("click", () => act("button_press", { type: key.dataset.press }));
}
watchGestures(byId("screen"), byId("finger"), act);
// So that a tap on a field can be followed by typing, as on the phone itself.
byId("screen").addEventListener("click", () => byId("typer").text.focus({ preventScroll: true }));

byId("filter").addEventListener("input", ({ target }) => {
  const words = target.value.toLowerCase().split(/\s+/);
  for (const line of byId("tasks").children) {
    line.hidden = !words.every((word) => line.textContent.toLowerCase().includes(word));
  }
});
// A task and a goal of one's own exclude each other.
byId("tasks").addEventListener("change", () => (chooser.goal.value = ""));
chooser.goal.addEventListener("input", () => {
  for (const chosen of chooser.querySelectorAll(":checked")) chosen.checked = false;
});
addEventListener("beforeunload", (event) => {
  if (unsaved()) event.preventDefault();
});
// A page that the browser keeps for its back button would otherwise keep the phone.
addEventListener("pagehide", () => socket && end(""));
