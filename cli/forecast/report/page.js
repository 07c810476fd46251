// This only shows, hides and sorts. Every number and word comes ready in the page.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const table = document.querySelector("table.chances");
const menu = document.querySelector("select");
const notice = document.querySelector("#picked");
const picks = JSON.parse(document.querySelector("#picker script")?.textContent ?? "{}");
const rows = table ? all("tbody tr", table) : [];
const plainRows = rows.map((row) => row.innerHTML);
let state = { team: menu?.value, pick: null };

// The table

function cellValue(row, column) {
  const cell = row.cells[column];
  return cell.style.getPropertyValue("--p") || cell.textContent;
}

// Teams that the picked result moves come first. Ties keep the page's own order.
function arrangeRows() {
  const heading = table.querySelector("[aria-sort]");
  const arranged = [...rows];
  if (heading) {
    const sign = heading.getAttribute("aria-sort") === "descending" ? -1 : 1;
    const { compare } = new Intl.Collator(document.documentElement.lang);
    arranged.sort((one, other) => {
      const [a, b] = [one, other].map((row) => cellValue(row, heading.cellIndex));
      return sign * (isNaN(a - b) ? compare(a, b) : a - b);
    });
  }
  const moved = (picks[state.pick]?.order ?? []).map((number) => rows[number]);
  const first = heading ? arranged.filter((row) => moved.includes(row)) : moved;
  table.tBodies[0].append(...new Set([...first, ...arranged]));
}

function sortBy(heading) {
  const before = heading.getAttribute("aria-sort");
  const isNumber = rows[0].cells[heading.cellIndex].style.getPropertyValue("--p") !== "";
  const descending = before ? before === "ascending" : isNumber;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  arrangeRows();
}

function showPick(id) {
  const pick = picks[id];
  rows.forEach((row, number) => {
    if (row.classList.contains("moved")) row.innerHTML = plainRows[number];
    row.classList.toggle("moved", number in (pick?.rows ?? {}));
  });
  for (const [number, changes] of Object.entries(pick?.rows ?? {})) {
    const cells = all("td.p", rows[number]);
    for (const [column, share, text, difference] of changes) {
      cells[column].style.setProperty("--p", share);
      cells[column].replaceChildren(text, Object.assign(document.createElement("small"), { textContent: difference }));
    }
  }
  for (const button of all("#picker button")) button.setAttribute("aria-pressed", button.value === id);
  notice.hidden = !pick;
  notice.querySelector("b").textContent = pick?.title ?? "";
  table.classList.toggle("picked", Boolean(pick));
  arrangeRows();
}

// The address. Each entry of the history keeps its team and its pick, and the address names the newer.

const addressOf = (id) => `#${encodeURIComponent(id)}`;

function show(next) {
  const pickChanged = next.pick !== state.pick;
  state = next;
  for (const article of all("article")) article.hidden = article.id !== state.team;
  if (menu) menu.value = state.team;
  if (pickChanged) showPick(state.pick);
}

function stateAt(hash, before) {
  const ids = [...all("article").map((article) => article.id), ...Object.keys(picks)];
  const id = ids.find((known) => addressOf(known) === hash);
  if (!id) return before;
  return id in picks ? { ...before, pick: id } : { ...before, team: id };
}

function followAddress() {
  const isNew = !history.state;
  show(stateAt(location.hash, history.state ?? state));
  history.replaceState(state, "");
  if (!isNew) return;
  if (location.hash === addressOf(state.team)) document.getElementById(state.team).scrollIntoView();
  if (location.hash === addressOf(state.pick)) {
    document.querySelector("#picker [aria-pressed=true]").scrollIntoView({ block: "center", inline: "center" });
    document.getElementById("survival").scrollIntoView();
  }
}

function choose(change, id) {
  show({ ...state, ...change });
  history.pushState(state, "", addressOf(id));
}

for (const heading of table ? all("thead th", table) : []) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sortBy(heading));
  heading.append(button);
}
for (const button of all("#picker button")) {
  button.addEventListener("click", () => {
    const pick = state.pick === button.value ? null : button.value;
    choose({ pick }, pick ?? "survival");
    if (notice.getBoundingClientRect().top < 0) notice.scrollIntoView();
  });
}
notice?.querySelector("button").addEventListener("click", () => {
  document.querySelector("#picker [aria-pressed=true]").focus();
  choose({ pick: null }, "survival");
});
menu?.addEventListener("change", () => choose({ team: menu.value }, menu.value));
addEventListener("popstate", followAddress);
for (const control of all("[data-needs-script]")) control.hidden = false;
followAddress();
