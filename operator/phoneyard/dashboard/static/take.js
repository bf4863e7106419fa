// Draws the task that is being recorded: its steps, its verdict, and where it was saved.

import { byId, element } from "./tools.js";

export function showTake(take) {
  const { verdict, saved, steps } = take;
  const [phase, tone] = phaseOf(take);
  Object.assign(byId("phase"), { textContent: phase, className: `badge ${tone}` });
  byId("count").textContent = `${steps.length} of at most ${take.maxSteps} steps`;
  byId("goal").textContent = take.goal;
  byId("held-out").hidden = !take.heldOut;
  byId("steps").replaceChildren(...steps.map(stepLine));
  byId("steps").scrollTop = byId("steps").scrollHeight;
  byId("finisher").hidden = verdict !== null;
  byId("checks").replaceChildren(...(verdict ? verdictLines(take) : []));
  byId("saver").hidden = !take.canBeKept || saved !== null;
  byId("saved").hidden = saved === null;
  if (saved) byId("saved").replaceChildren(...savedLines(saved));
}

function phaseOf({ verdict, canBeKept }) {
  if (!verdict) return ["Recording", "busy"];
  if (verdict.scored) return verdict.success ? ["Success", "good"] : ["Failure", "bad"];
  return [canBeKept ? "Yours to judge" : "Unscored", "warn"];
}

function stepLine({ action, on, error }) {
  const { points, text, type } = action.arguments;
  const where = points?.map((point) => point.join(", ")).join(" → ");
  return element(
    "li",
    {},
    element("b", {}, action.name),
    on || text || type || "",
    element("span", { className: "muted" }, where ?? ""),
    element("span", { className: "bad toned" }, error),
  );
}

function verdictLines({ verdict, canBeKept }) {
  const lines = verdict.checks.map(({ name, passed, detail }) =>
    element(
      "li",
      {},
      element("span", { className: `badge ${passed ? "good" : "bad"}` }, passed ? "Passed" : "Failed"),
      name,
      element("span", { className: "muted" }, detail),
    ),
  );
  const notes = advice(verdict, canBeKept);
  return [...lines, ...notes.map((note) => element("li", { className: "muted" }, note))];
}

function advice({ success, checks, reason, rubric }, canBeKept) {
  if (success) return [];
  if (canBeKept) return ["No check can tell whether this reached its goal. Save it only if it did.", ...rubric];
  return [...(checks.length ? [] : [reason]), "Only a success can be saved. Start again."];
}

function savedLines({ dataset, version }) {
  const base = document.body.dataset.base;
  if (version === null) {
    const page = element("a", { href: `${base}/datasets`, target: "_blank" }, "Data sets");
    return [`Saved to ${dataset}. Publish it with a later one, or under `, page, "."];
  }
  const reference = `${dataset}@${version}`;
  const link = { href: `${base}/episodes?dataset=${reference}`, target: "_blank" };
  const stage = `- name: sft\n  sft: {data: [{dataset: ${dataset}}]}`;
  return ["Published ", element("a", link, reference), ". To train on it:", element("pre", {}, stage)];
}
