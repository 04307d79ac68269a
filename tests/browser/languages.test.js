// The page in its reader's language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./harness.js";
import { TRIANGLE_KEY, serve } from "./server.js";

/** Of all that is shown, hidden or read aloud, but for the names of programs, keys and languages. */
async function latinWords({ page }) {
  const texts = await page
    .locator("body *:not(script, #language, #language *)")
    .evaluateAll((elements) =>
      elements.flatMap((element) => [
        ...[...element.childNodes].filter((node) => node.nodeName === "#text").map((node) => node.data),
        ...["aria-label", "alt", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ]),
    );
  return (
    texts
      .join(" ")
      .replaceAll(/onepeg|Discord|PDF|cookie|JavaScript|Tab|Enter|Escape|--listen|public_url/g, "")
      .match(/[a-z]{2,}/gi) ?? []
  );
}

test("a Russian browser plays beside a German one, and shows no English", async (t) => {
  const ana = await visit(t, (await serve(t)).url, { ...PHONE, locale: "ru-RU" });
  await ana.press("Пригласить");
  const link = await ana.page.getByRole("textbox", { name: "Ссылка-приглашение" }).inputValue();
  await ana.press("Закрыть");
  const ben = await visit(t, link, { ...PHONE, locale: "de-AT" });
  await ben.page.locator("#join-name").fill("Бен");
  await ben.press("Beitreten");
  for (const [index, jump] of TRIANGLE_KEY.entries()) {
    const mover = [ana, ben][Math.floor(index / 2) % 2];
    await mover.sees(new RegExp(`${14 - index} (фиш|Stift)`));
    for (const hole of jump) await mover.press(new RegExp(`^(Лунка|Loch) ${hole},`));
    assert.deepEqual(await latinWords(ana), []);
  }
  await ana.sees("Гений");
  await ben.sees("Genie");
  assert.deepEqual(await latinWords(ana), []);

  await ana.page.getByRole("combobox", { name: "Язык" }).selectOption("pt-BR");
  await ana.sees("Gênio");
});
