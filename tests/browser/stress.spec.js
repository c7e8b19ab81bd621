// A seeded random walk over every control. WALK sets its length, and WALK_SEED another path.

import { expect, PROBLEMS, test } from "./app.js";

const ACTIONS = Number(process.env.WALK ?? 1500);
const PAGES = [
  ...PROBLEMS,
  ...PROBLEMS.map((problem) => `${problem}?mode=watch`),
  "",
  "lessons/sudoku",
  "queens/count",
  "queens/construct",
];

/** Runs in the page, where an action costs far less than through the driver. */
async function wander([seed, actions, pages]) {
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const any = (items) => items[below(items.length)];
  const texts = ["", "0", "7", "-1", "3 1 4 1 5", "2.5", "<b>", "=1+1", "9".repeat(30), "ab,cd", "ữ", "[[1,0],[0]]"];
  const keys = [
    "ArrowRight",
    "ArrowLeft",
    "ArrowDown",
    "Enter",
    " ",
    "b",
    "S",
    "o",
    "u",
    "c",
    "r",
    "5",
    "n",
    "Backspace",
    "End",
    "Home",
    "+",
  ];
  // These leave the page, or hand over to the browser.
  const outside = /print|present|download|export|Open a file|Mở tệp/;
  for (let action = 0; action < actions; action++) {
    const scope = document.querySelector("dialog") ?? document;
    const controls = [
      ...scope.querySelectorAll("button, select, summary, textarea, input:not([type=file]), [role=grid], .tree-pane"),
    ];
    const control = any(
      controls.filter((it) => !outside.test(it.dataset.testid + it.textContent + it.closest("figure")?.dataset.testid)),
    );
    if (!control || below(60) === 0) {
      location.hash = `#/${any(pages)}`;
    } else if (below(6) === 0) {
      control.dispatchEvent(new KeyboardEvent("keydown", { key: any(keys), bubbles: true, cancelable: true }));
    } else if (control.matches("select")) {
      control.selectedIndex = below(control.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("textarea, input:not([type=checkbox])")) {
      control.value = control.type === "range" ? below(Number(control.max) + 1) : any(texts);
      control.dispatchEvent(new InputEvent("input", { bubbles: true }));
      control.dispatchEvent(new FocusEvent("blur"));
    } else {
      const target = any(control.querySelectorAll("[role=gridcell], .node, .fold")) ?? control;
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    await new Promise((next) => (below(4) ? setTimeout(next) : requestAnimationFrame(next)));
  }
}

test("a random walk ends each leg with no panic, stuck worker or stale verdict", async ({ app, page }) => {
  test.setTimeout(60_000 + 100 * ACTIONS);
  await app.open("queens");
  await app.shows({ verdict: "open" });
  const leg = 100;
  for (let done = 0; done < ACTIONS; done += leg) {
    await page.evaluate(wander, [Number(process.env.WALK_SEED ?? 2027) + 7919 * done, leg, PAGES]);
    if ((done + leg) % 10_000 === 0) {
      console.log(`${done + leg} actions`);
    }
    const verdict = page.locator(".whole [data-testid=verdict]");
    await page.waitForTimeout(100);
    if (await verdict.count()) {
      // Either it has an answer, or it says that the position is a hard one.
      await expect(verdict).not.toContainText(/Checking…|Đang kiểm tra…/);
      const [shown, link] = [await verdict.getAttribute("data-value"), page.url()];
      if (["conflict", "doomed", "open", "solved"].includes(shown)) {
        const fresh = await page.context().newPage();
        await fresh.goto(link);
        await expect(fresh.getByTestId("verdict"), link).toHaveAttribute(
          "data-value",
          new RegExp(`${shown}|unchecked`),
        );
        await fresh.close();
      }
    }
  }
  await app.open("queens?n=4&mode=watch&step=end");
  await app.shows({ run: "done", steps: 31 });
  await expect.poll(() => page.workers().length).toBe(1);
});
