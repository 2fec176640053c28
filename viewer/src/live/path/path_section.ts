import type { FoundPath, Point, Search, Site } from "../../protocol";
import { button, Choice, iconButton, input, row } from "../../ui/controls";
import { element, Facts, section, setText } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { legendItem } from "../../ui/legend";
import { counted, distance, duration, figure, sentence } from "../../words";
import type { Session } from "../session";
import { type End, ends, type Trip } from "./trip";

const verdicts: Record<FoundPath["status"], string> = {
  complete: "Reaches the goal",
  partial: "Stops short of the goal",
  off_mesh: "An end is off the floor",
  over_budget: "The search gave up",
};

const methods: [string, Search][] = [
  ["A*", "a_star"],
  ["Quickest", "automatic"],
  ["Any angle", "any_angle"],
];

/** The trip's ends, and what was found. */
export function pathSection(session: Session, trip: Trip): HTMLElement {
  const choice = new Choice(methods, "a_star", (search) => session.setView({ search }));
  const method = row("Search", choice.element);
  session.viewChanged.listen(({ search }) => choice.show(search ?? "a_star"));
  session.scenery.siteShown.listen((site) => (method.hidden = !site.grid));
  const fields = ends.map((end) => row(sentence(end), endField(trip, end)));
  return section("Path", ...fields, method, outcome(session, trip), trip.explanation.element);
}

function endField(trip: Trip, end: End): HTMLInputElement {
  const field = input("text", sentence(end), { placeholder: "Click, or type x, y, z", spellcheck: false });
  trip.endsMoved.listen(() => (field.value = trip.points[end]?.join(", ") ?? ""));
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("change", () => {
    const numbers = field.value.match(/[^\s,;()[\]]+/g)?.map(Number) ?? [];
    if (numbers.length === 0) trip.move({ [end]: null });
    else if (numbers.length === 3 && numbers.every(Number.isFinite)) trip.move({ [end]: numbers as Point });
    else field.setCustomValidity("Give three numbers, such as 4, 0, 2.5");
    field.reportValidity();
  });
  return field;
}

function outcome(session: Session, trip: Trip): HTMLElement {
  const verdict = element("h3");
  const facts = new Facts();
  const legend = element("ul", "legend");
  const clear = iconButton("close", "Clear the path", "", () => trip.move({ start: null, goal: null }));
  const again = button("", () => trip.search.replay(), icon("play"), "Watch the search");
  const ignored = element("p", "note", "A search on cells ignores obstacles and links: choose Any angle.");
  const card = element(
    "div",
    "card outcome",
    element("div", "card-head", verdict, clear),
    facts.element,
    legend,
    ignored,
    again,
    commandLine(session, trip),
  );
  card.hidden = true;
  trip.found.listen((answer) => {
    card.hidden = !answer;
    if (!answer) return;
    const path = "status" in answer ? answer : null;
    card.classList.toggle("complete", path?.status === "complete");
    setText(verdict, "status" in answer ? verdicts[answer.status] : sentence(answer.error));
    facts.show(path && path.status !== "off_mesh" ? factsOf(path, session.site) : {});
    legend.replaceChildren(...trip.search.legend.map(legendItem));
    legend.hidden = again.hidden = !path?.search?.shapes.triangles;
    const { obstacles, links } = session.scenery.ground;
    ignored.hidden = !path?.search || obstacles.length + links.length === 0;
  });
  return card;
}

function commandLine(session: Session, trip: Trip): HTMLElement {
  const text = element("code");
  const copy = iconButton("copy", "Copy the command", "", () => void navigator.clipboard.writeText(text.textContent));
  const saveFirst = element("p", "note", "Save first: the command reads the saved scene.");
  const result = element("div", "", element("div", "command", text, copy), saveFirst);
  trip.found.listen((answer) => {
    result.hidden = !answer || !("command" in answer);
    if (answer && "command" in answer) setText(text, answer.command);
  });
  session.documentChanged.listen(({ unsaved }) => (saveFirst.hidden = !unsaved));
  return result;
}

function factsOf(path: FoundPath, site: Site): Record<string, string | null> {
  return {
    Length: distance(path.length, site),
    Cost: figure(path.cost),
    "Found in": duration(path.microseconds),
    Searched: path.search && counted(path.search.cells, "cell"),
  };
}
