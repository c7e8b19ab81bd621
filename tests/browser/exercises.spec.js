// The pages of the exercises, as a learner and a teacher use them.

import { expect, test } from "./app.js";
import { cpp, sourceOf, variables } from "./editor.js";
import { EXERCISES, handIn, mark, model, submit } from "./exercises.js";

const changed = (name, extension, from, to) => {
  expect(model(name, extension)).toContain(from);
  return model(name, extension).replace(from, to);
};
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
const done = (app) => app.page.locator("[data-testid=exercise-link][data-value=done]");
const WATCHING = { program: /finished|crashed/, run: /paused|done/ };

test("an exercise is done when a program is accepted, and not before", async ({ app, page }) => {
  await app.open("exercises/queens-count?code=cpp");
  await app.click("reveal", "reveal", "reveal", "reveal", "open-model");
  await app.open("exercises");
  await expect(app.hook("exercise-link")).toHaveCount(EXERCISES.length);
  await expect(done(app)).toHaveCount(0);

  await page.goBack();
  await expect.poll(() => sourceOf(app)).toContain("Try(");
  await app.click("submit");
  await expect(app.hook("judgement")).toHaveAttribute("data-value", "accepted", { timeout: 100_000 });
  await expect(app.hook("mistake")).toHaveCount(0);
  await app.open("exercises");
  await page.reload();
  await expect(done(app)).toHaveAttribute("href", "#/exercises/queens-count");
});

test("a missing undo is named, and one click opens the condition that loses the answer", async ({ app }) => {
  const source = changed("string-permutations", "cpp", "used[j] = false;", "");
  expect(
    await submit(app, "string-permutations", `${source.replace("cin >> s;", "cin >> s; memset(used, 0, 7);")}`),
  ).toBe("wrong");
  await app.shows({ "failing-input": "1\nAB\n", mistake: "missing-undo", moment: "cut-by-mark" });
  await expect(app.hook("judgement")).toContainText("BA is missing.");
  await expect(app.hook("mistake")).toContainText("used[1] is still true after Try(1) has returned.");

  await app.click("watch-failure");
  await app.shows({ ...WATCHING, line: lineOf(source, "if (!used[j])"), output: /^AB\s*$/ });
  expect(await variables(app)).toMatchObject({ i: 0, j: 1 });
  await expect(app.hook("watched-clue")).toContainText("The way to BA ends");
  await app.click("back-to-task");
  await expect(app.hook("failing-input")).toBeVisible();
});

test("an illegal answer opens at its print, and a leftover needs two cases", async ({ app }) => {
  const source = changed("string-permutations", "py", "if not used[j]:", "if True:");
  expect(await submit(app, "string-permutations", source)).toBe("wrong");
  await expect(app.hook("judgement")).toContainText("AA is no answer: A is used more often than it is given.");
  await app.click("watch-failure");
  await app.shows({ ...WATCHING, line: lineOf(source, 'print("".join') });

  const leftover = cpp(
    "int n, total, q[11];",
    "void Try(int i) {",
    "  if (i == n) { total++; return; }",
    "  for (q[i] = 0; q[i] < n; q[i]++) {",
    "    bool ok = true;",
    "    for (int k = 0; k < i; k++) ok &= q[k] != q[i] && abs(q[k] - q[i]) != i - k;",
    "    if (ok) Try(i + 1);",
    "  }",
    "}",
    "int main() {",
    "  int t; cin >> t;",
    "  while (t--) {",
    "    cin >> n;",
    "    Try(0);",
    "    cout << total << endl;",
    "  }",
    "}",
  );
  expect(await submit(app, "queens-count", leftover)).toBe("wrong");
  await app.shows({ "failing-input": "2\n1\n1\n", mistake: "not-reset" });
  await expect(app.hook("mistake")).toContainText("total is not reset");
});

test("a program that does not compile, crashes, loops or hangs in a library gets its verdict", async ({ app }) => {
  expect(await submit(app, "binary-strings", cpp("int main() { x = 1; }"))).toBe("compile-error");
  expect(await submit(app, "binary-strings", cpp("int main() { int n; cin >> n; cout << n / (n - 1); }"))).toBe(
    "crashed",
  );
  expect(await submit(app, "binary-strings", cpp("int main() {", "int n = 1;", "while (n) n = 1;", "}"))).toBe(
    "too-slow",
  );
  await app.shows({ mistake: "endless-loop" });
  expect(await submit(app, "binary-strings", "print(1")).toBe("compile-error");
  expect(await submit(app, "binary-strings", "print(sum(range(10**15)))")).toBe("too-slow");
  await app.click("submit", "stop");
  await expect(app.hook("judgement")).toHaveCount(0);
  expect(await submit(app, "binary-strings", model("binary-strings", "py"))).toBe("accepted");
});

test("a link runs nothing, and each exercise keeps its own program over a reload", async ({ app, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open(`exercises/tsp?${new URLSearchParams({ source: "print(1)" })}`);
  await page.locator(".cm-content").click();
  await page.keyboard.type("# mine");
  await page.reload();
  await expect.poll(() => sourceOf(app)).toBe("print(1)# mine");
  await app.open("exercises/knapsack");
  await expect.poll(() => sourceOf(app)).toContain("def search");
  expect(requests.filter((url) => url.includes("toolchains/"))).toEqual([]);
  await app.open("exercises/nonsense");
  await expect(app.hook("error")).toContainText("no exercise called “nonsense”");
});

test("on a phone, lines are ordered with no compiler, and a wrong one is explained", async ({ app, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("exercises/string-permutations?code=cpp");
  await app.button("Order lines").click();
  const tap = async (...texts) => {
    for (const text of texts) {
      await app.hook("line-choice").getByText(text, { exact: true }).click();
    }
  };
  await tap("if (i == n) {", "show();", "return;", "for (int j = 0; j < n; j++) {", "if (!used[j]) {");
  await page.reload();
  await app.button("Order lines").click();
  await tap("used[j] = true;", "x[i] = s[j];", "Try(i + 1);", "used[i] = false;");
  await app.click("check-lines");
  await app.shows({ "line-puzzle": "wrong" });
  await expect(app.hook("line-puzzle")).toContainText("clears the flag of the position");
  await tap("used[i] = false;", "used[j] = false;");
  await app.click("check-lines");
  await app.shows({ "line-puzzle": "accepted" });
  await app.open("exercises");
  await expect(done(app)).toHaveCount(1);
  expect(requests.filter((url) => url.includes("toolchains/"))).toEqual([]);
});

test("a teacher's link lists the chosen exercises", async ({ app, page }) => {
  await app.open("exercises");
  await app.hook("set-homework").locator("summary").click();
  await page.getByRole("checkbox").nth(24).check();
  await page.getByRole("checkbox").nth(1).check();
  await page.goto(await app.hook("share-link").inputValue());
  await expect(app.hook("exercise-link")).toHaveCount(2);
  await app.hook("exercise-link").last().click();
  await expect(page).toHaveURL(/exercises\/tsp\?set=combinations,tsp/);
  await app.open("exercises?set=tsp,nonsense");
  await expect(app.hook("error")).toContainText("“nonsense”");
});

test("every exercise's link to play by hand opens a puzzle", async ({ app }) => {
  let links = 0;
  for (const name of EXERCISES) {
    await app.open(`exercises/${name}`);
    await expect(app.hook("sample-input")).toBeVisible();
    await expect(app.page.locator(".exercise [data-testid=reveal]")).toBeVisible();
    if (await app.hook("play-by-hand").count()) {
      await app.click("play-by-hand");
      await app.shows({ verdict: "open" });
      await expect(app.hook("error")).toHaveCount(0);
      links++;
    }
    await app.open("exercises");
    await expect(app.hook("sample-input")).toHaveCount(0);
  }
  expect(links).toBeGreaterThanOrEqual(20);
});

test("a class is marked file by file, and names stay text", async ({ app }) => {
  const [right, wrong] = [model("binary-strings", "py"), changed("binary-strings", "py", "== n", "== n - 1")];
  const results = await mark(app, {
    "=HYPERLINK(1)_binary-strings.py": right,
    "00123 binary_strings.py": wrong,
    '<b>Lê, "An"_binary-strings.py': Buffer.from(`\ufeff${right.replaceAll("\n", "\r\n")}`, "utf16le"),
    "Hog_binary-strings.py": "x = []\nwhile True:\n    x.append(bytearray(10**8))\n",
    "Binary_binary-strings.py": Buffer.from([1, 0, 2]),
    "Nameless.py": right,
    "class.zip": "PK",
  });
  expect(Object.values(results).map(({ outcome }) => outcome)).toEqual(["wrong", "accepted", "accepted", "crashed"]);
  await app.button("Close").click();
  await expect(app.hook("left-out")).toHaveText([/not text/, /names no exercise/, /Unpack/]);
  await expect(app.hook("common-mistakes")).toContainText("A base case off by one");
  await app.choose("If a path names no exercise", "1");
  await expect(app.page.locator("[data-testid=mark][data-value=accepted]")).toHaveCount(3);

  const rows = `${await app.download(app.hook("download-csv"))}`.split("\r\n");
  expect(rows[0]).toMatch(/^\ufeff"Student","Accepted","binary-strings",/);
  expect(rows.slice(1, 4)).toEqual([
    `"'00123","0","Wrong answer","A base case off by one","1\n1"`,
    `"'<b>Lê, ""An""","1","Accepted","",""`,
    `"'=HYPERLINK(1)","1","Accepted","",""`,
  ]);
});

test("marking can be stopped and resumed", async ({ app }) => {
  await handIn(app, { "An_tsp.py": "while True:\n    pass\n", "Bình_tsp.py": model("tsp", "py") });
  await app.click("stop");
  await app.shows({ marking: "stopped" });
  await app.click("resume");
  await expect(app.hook("marking")).toHaveAttribute("data-value", "done", { timeout: 100_000 });
  await app.open("exercises");
  await expect(app.hook("mark")).toHaveCount(0);
  await app.page.goBack();
  await expect(app.hook("mark")).toHaveText(["Too slow", "Accepted"]);
});
