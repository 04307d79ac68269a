// Several browsers at one table, and Discord beside them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, discord, visit } from "./harness.js";
import { TRIANGLE_KEY, serve } from "./server.js";

const turn = (number) => TRIANGLE_KEY.slice(2 * number, 2 * number + 2);

test("two browsers take turns at one table, and a name stays text", async (t) => {
  const name = "<img src=x> **Ben**";
  const ana = await visit(t, (await serve(t)).url, PHONE);
  const ben = await visit(t, await ana.inviteLink());
  await ben.press("Hole 4, peg");
  await ben.isWarned("You are watching");
  await ben.join(name);
  await ben.page.reload();
  for (let number = 0; number < 7; number++) {
    const mover = [ana, ben][number % 2];
    await mover.sees(`${14 - 2 * number} pegs left. Your turn`);
    await mover.play(turn(number));
  }
  await ben.sees("Genius");
  await ana.page.getByText(`1 over 3 into 6, by ${name}`).waitFor();
  assert.equal(await ana.page.locator("main img").count(), 0);
});

test("the host's new link shuts a watcher out, who can then play alone", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  await ana.play(turn(0));
  const link = await ana.inviteLink();
  const [ben, cy] = [await visit(t, link), await visit(t, link)];
  await ben.join("Ben");
  await ana.press("Invite");
  await ana.page.getByRole("textbox", { name: "Your name" }).pressSequentially("Ana");
  await ana.page.keyboard.press("Escape");
  await ana.press("Invite");
  await ana.press("New link");
  await ana.press("Close");
  await cy.isWarned("does not work");
  await ben.sees("Ana to move");
  await ana.press("Remove Ben");
  await ana.press("Confirm");
  await ben.isWarned("were removed");
  await ben.page.goto(await ana.inviteLink());
  await ben.sees("were removed");
  await cy.use(cy.page.getByRole("link", { name: "Play on your own" }));
  await cy.sees("14 pegs left");
});

test("a phone, a keyboard and Discord solve a triangle, and it is on the leaderboard", async (t) => {
  const say = await discord(t);
  await say("Ana #general /peg start");
  await say("Ben #general press Join");
  await say("Cy #general press Join");
  const link = async (person) => {
    await say(`${person} #general press More`);
    return (await say(`${person} #general press Open in browser`)).match(/<(http:\S+)>/)[1];
  };
  const anasLink = await link("Ana");
  const ana = await visit(t, anasLink, PHONE);
  const ben = await visit(t, await link("Ben"));
  await ana.sees("Your turn");
  await (await visit(t, anasLink)).isWarned("has been used");

  for (let number = 0; number < 7; number++) {
    const jumps = turn(number);
    await ana.sees(`${14 - 2 * number} pegs left`);
    if (number % 3 === 0) {
      await ana.play(jumps);
    } else if (number % 3 === 1) {
      await ben.sees("Your turn");
      for (const hole of jumps.flat()) await ben.key(ben.hole(hole));
    } else {
      await say(`Cy #general /jump move:${jumps.map((jump) => jump.join(" to ")).join(", ")}`);
    }
  }
  await ben.sees("Solved by Ana, Ben and Cy");
  const leaderboard = await say("Dee #general /peg leaderboard");
  for (const name of ["Ana", "Ben", "Cy"]) assert.match(leaderboard, new RegExp(`${name}.*1 puzzle solved`));
});

test("a name is saved as it is typed, and a refusal goes once it is no longer true", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  await ana.press("Invite");
  const ben = await visit(t, await ana.page.getByRole("textbox", { name: "Invite link" }).inputValue());
  await ana.page.getByRole("textbox", { name: "Your name" }).pressSequentially("Ana");
  await ben.sees("Ana to move");
  await ana.press("Close");
  await ben.press("Hole 4, peg");
  await ben.isWarned("You are watching");
  await ben.join("Ben");
  assert.equal(await ben.page.locator("#alert").textContent(), "");
});

test("a waiting player suggests by the board, and the mover takes it with one tap", async (t) => {
  const ana = await visit(t, (await serve(t)).url, PHONE);
  const ben = await visit(t, await ana.inviteLink(), PHONE);
  await ben.join("Ben");
  await ana.page.waitForFunction(() => document.title.startsWith("Your turn"));
  await ben.play([[6, 1]]);
  await ana.page.locator(".name-tag", { hasText: "Ben" }).waitFor();
  await ben.play([[4, 1]]);
  await ana.press("Ben suggests 4 over 2");
  await ben.sees("13 pegs left");
  assert.equal(await ben.page.locator(".name-tag").count(), 0);

  await ben.page.evaluate(() => {
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = function () {
      window.hasChimed ||= this.frequency.value === 587;
    };
  });
  assert.doesNotMatch(await ben.page.title(), /Your turn/);
  await ana.play([[6, 4]]);
  await ben.page.waitForFunction(() => document.title.startsWith("Your turn") && window.hasChimed);
  await ben.press("Sound");
  await ben.page.reload();
  await ben.sees("Your turn");
  assert.equal(await ben.button("Sound").getAttribute("aria-pressed"), "false");
  await ana.page.close();
  await ben.page.locator("#seats .is-away").waitFor();
});

test("suggestions pass between Discord and the page", async (t) => {
  const say = await discord(t);
  await say("Ana #general /peg start");
  await say("Ben #general press Join");
  await say("Cy #general press Join");
  await say("Ben #general press More");
  const ben = await visit(t, (await say("Ben #general press Open in browser")).match(/<(http:\S+)>/)[1]);
  await say("Cy #general press 4 over 2");
  await ben.press("Cy suggests 4 over 2");
  await ben.button("Ben and Cy suggest 4 over 2").waitFor();
  assert.match(await say("Ana #general /peg board"), /Ben and Cy suggest 4 over 2/);
});

test("a table chooses its next puzzle from the same screens, and its link follows", async (t) => {
  const ana = await visit(t, (await serve(t)).url, PHONE);
  const ben = await visit(t, await ana.inviteLink());
  await ben.join("Ben");
  await ana.play([[4, 1]]);
  await ana.follow("Choose puzzle");
  await ana.leaveBy(() => ana.use(ana.page.locator("#for-table").getByRole("link", { name: "Levels" })));
  await ana.use(ana.page.getByRole("link", { name: /^Level 21/ }));
  await ana.leaveWith("Confirm");
  await ben.page.getByRole("heading", { name: "Level 21" }).waitFor();

  await ana.follow("Choose puzzle");
  await ana.follow("Hexagon");
  await ana.leaveWith("Gentle");
  await ben.page.getByRole("heading", { name: "Hexagon, random" }).waitFor();

  await ana.follow("Daily");
  await ana.follow(/With Ben/);
  await ana.page.getByRole("heading", { name: "At the table" }).waitFor();
});
