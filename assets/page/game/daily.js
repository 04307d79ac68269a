// The daily's card: the streak, the time until the next, and the calendar.

/** @import { Dailies } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { starRow } from "../board/thumbnail.js";
import { connection } from "../core/connection.js";
import { button, element, make, setText } from "../core/dom.js";
import { page, update } from "../core/store.js";
import { setup } from "../setup.js";

const MINUTE = 60_000;

/** A date is handled as its midnight in UTC, which no change of the clocks moves. */
const inWords = (/** @type {Date} */ date, /** @type {Intl.DateTimeFormatOptions} */ parts) =>
  date.toLocaleDateString(setup.language, { ...parts, timeZone: "UTC" });

export function listenToDaily() {
  button("earlier-month").onclick = () => update({ monthsTurned: page.monthsTurned - 1 });
  button("later-month").onclick = () => update({ monthsTurned: page.monthsTurned + 1 });
  let day = new Date().getDate();
  setInterval(() => {
    if (page.game?.daily) drawCountdown();
    if (day !== new Date().getDate()) turnDay();
    day = new Date().getDate();
  }, MINUTE / 12);
}

/** A tab that is open at midnight goes on to the new day, unless that would take a game from under a finger. */
function turnDay() {
  const { game } = page;
  if (!game?.daily) return;
  const isInPlay = game.last !== null && game.jumps.length > 0;
  if (location.pathname === "/daily" && !isInPlay) location.reload();
  else connection.check();
}

/** @param {Page} before */
export function drawDaily(before) {
  const { game, records, monthsTurned } = page;
  element("daily").hidden = !game?.daily;
  if (!game?.daily || !records) return;
  setText("best", game.daily.best ?? "");
  if (records === before.records && monthsTurned === before.monthsTurned && before.game?.daily) return;

  const { dailies } = records;
  setText("streak", String(dailies.streak));
  setText("longest", String(dailies.longest));
  setText("solved", String(Object.keys(dailies.solved).length));
  drawCountdown();
  drawCalendar(game.daily.date, dailies);
}

function drawCountdown() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE);
  const words = new Intl.RelativeTimeFormat(setup.language);
  const when = minutes > 90 ? words.format(Math.round(minutes / 60), "hour") : words.format(minutes, "minute");
  setText("next-daily", setup.words.nextDaily.replace("{when}", when));
}

/**
 * @param {string} shown The date of the daily on show.
 * @param {Dailies} dailies
 */
function drawCalendar(shown, dailies) {
  const around = new Date(shown);
  /** @type {(day: number, months?: number) => Date} */
  const dayOf = (day, months = 0) =>
    new Date(Date.UTC(around.getUTCFullYear(), around.getUTCMonth() + page.monthsTurned + months, day));
  // The week begins on Monday, as the dailies' grades do.
  const daysBefore = (dayOf(1).getUTCDay() + 6) % 7;
  const weekday = (/** @type {number} */ index) =>
    make("small", inWords(dayOf(1 + index - daysBefore), { weekday: "narrow" }));
  const days = Array.from({ length: dayOf(0, 1).getUTCDate() }, (_, index) =>
    dayCell(dayOf(index + 1), shown, dailies),
  );
  days[0].style.gridColumnStart = String(daysBefore + 1);

  setText("month", inWords(dayOf(1), { month: "long", year: "numeric" }));
  button("later-month").disabled = dayOf(1, 1) > new Date(dailies.today);
  element("calendar").replaceChildren(...[0, 1, 2, 3, 4, 5, 6].map(weekday), ...days);
}

/**
 * @param {Date} day
 * @param {string} shown
 * @param {Dailies} dailies
 */
function dayCell(day, shown, { today, solved, practised }) {
  const date = day.toISOString().slice(0, 10);
  if (date > today) return make("span", String(day.getUTCDate()));
  const link = make("a", String(day.getUTCDate()));
  const stars = solved[date] ?? practised[date];
  link.href = date === today ? "/daily" : `/daily/${date}`;
  link.title = inWords(day, { dateStyle: "full" }) + (stars && !solved[date] ? `, ${setup.words.practice}` : "");
  link.classList.toggle("is-solved", date in solved);
  link.classList.toggle("is-today", date === today);
  if (date === shown) link.setAttribute("aria-current", "date");
  if (stars) link.append(starRow(stars));
  return link;
}
