// The editor's page: writing, saving, sharing and watching a program.

import { expect, PROBLEMS, test } from "./app.js";
import { cpp, ended, goToStep, link, load, run, sourceOf, variables } from "./editor.js";

const PERMUTATIONS = {
  cpp: cpp(
    "int n, x[100]; bool used[100];",
    "void Try(int i) {",
    "  for (int j = 1; j <= n; j++) {",
    "    if (used[j]) continue;",
    "    x[i] = j, used[j] = true;",
    '    if (i == n) cout << x[1] << x[2] << x[3] << "\\n";',
    "    else Try(i + 1);",
    "    used[j] = false;",
    "  }",
    "}",
    "int main() {",
    "  cin >> n;",
    "  Try(1);",
    "}",
  ),
  python: [
    "n = int(input())",
    "x = [0] * 100",
    "used = [False] * 100",
    "def Try(i):",
    "    for j in range(1, n + 1):",
    "        if used[j]: continue",
    "        x[i], used[j] = j, True",
    "        if i == n: print(*x[1:4], sep='')",
    "        else: Try(i + 1)",
    "        used[j] = False",
    "Try(1)",
  ].join("\n"),
};
const FIRST_LINES = {
  cpp: [14, 15, 5, 6, 7, 8, 9, 5, 6, 5, 6, 7],
  python: [1, 2, 3, 4, 11, 5, 6, 7, 8, 9, 5, 6, 5, 6, 7],
};

const clickLine = (page, line) => page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true }).last().click();

for (const [code, source] of Object.entries(PERMUTATIONS)) {
  test(`a ${code} program is watched line by line, and by every jump`, async ({ app, page }) => {
    expect(await run(app, code, source, "3")).toBe("finished");
    await app.shows({ output: "123\n132\n213\n231\n312\n321\n", calls: 10, run: "done", "variable-n": 3 });
    await expect(app.hook("tree").locator(".node.solution")).toHaveCount(6);
    await expect(app.hook("variable-x").locator("[data-row]")).toHaveCount(4);

    await app.click("reset");
    for (const [step, line] of FIRST_LINES[code].entries()) {
      await app.shows({ steps: step, line });
      await app.click("forward");
    }
    await app.shows({ line: 8, "variable-i": 2, "variable-j": 2 });
    await expect(page.locator(".cm-line.lit")).toContainText("i == n");
    await expect(app.hook("variable-x").locator(".changed")).toHaveAttribute("data-row", "2");
    await expect(app.hook("stack").locator("li")).toHaveText([/Try\(2\).*j = 2/, /Try\(1\).*j = 1/, /./]);

    await page.keyboard.press("p");
    await app.shows({ line: 8, "variable-i": 3, "variable-x": /^\[0,1,2,3,0/ });
    await page.keyboard.press("u");
    await app.shows({ line: 10, "variable-i": 2 });
    await clickLine(page, 9);
    await app.shows({ line: 9, "variable-j": 3 });
    await page.keyboard.press("o");
    await app.shows({ line: 10, "variable-i": 2, calls: 4 });
    await app.hook("variable-x").locator("[data-row='1']").click();
    await app.shows({ "variable-x": /^\[0,2,/, "variable-i": 1 });
    await app.hook("output").getByText("312").click();
    await app.shows({ line: 8, "variable-x": /^\[0,3,1,2,/ });
    await app.hook("tree").getByText("Try(2)").first().click();
    await app.shows({ line: 5, calls: 2 });
  });

  test(`a ${code} loop on one line takes a step each time round`, async ({ app }) => {
    const loop = {
      cpp: cpp("int k;", "int main() {", "while (k < 5) k++;", "}"),
      python: "k = 0\nwhile k < 5: k += 1",
    };
    await run(app, code, loop[code]);
    for (let k = 0; k < 5; k++) {
      await goToStep(app, code === "cpp" ? k : k + 1);
      await app.shows({ "variable-k": k });
    }
  });

  test(`a ${code} run without end has progress and Stop, and can then be rewound`, async ({ app }) => {
    const endless = {
      cpp: cpp("int main() {", 'puts("hi");', "for (int i = 0; i < 5;) {}", "}"),
      python: "print('hi')\nwhile True: pass",
    };
    await run(app, code, source, "3");
    await load(app, code, endless[code]);
    await app.click("run-program");
    await app.shows({ program: "running", output: "hi\n" });
    await expect(app.hook("program")).toContainText(/\d,\d{3} steps so far/);
    await app.click("stop");
    expect(await ended(app)).toBe("stopped");
    await app.shows({ line: code === "cpp" ? 5 : 2, output: "hi\n" });
    await goToStep(app, 0);
    expect(await run(app, code, source, "3")).toBe("finished");
  });
}

test("a link opens at its step, and runs nothing until Run is pressed", async ({ app, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open(`${link("python", PERMUTATIONS.python, "3")}&step=7`);
  await expect(app.hook("program")).toContainText(/downloads Python: \d MB/);
  await expect(page.locator(".cm-line").first()).toHaveText("n = int(input())");
  expect(requests.filter((url) => /toolchains\/|runner/.test(url))).toEqual([]);
  await app.click("run-program");
  await ended(app);
  await app.shows({ steps: 7, run: "paused" });
  await app.click("forward");
  await expect(page).toHaveURL(/step=8/);
  await app.click("share");
  expect(await app.hook("share-link").inputValue()).toContain("step=8");
});

test("typed source is saved, and neither a paste over it nor another tab loses it", async ({ app, page, context }) => {
  await app.open("editor?code=python");
  await page.locator(".cm-content").fill("total = 0  # tổng các số đã chọn, lưu lại khi gõ\nprint(total)");
  await app.hook("input").fill("5");
  await page.reload();
  await expect.poll(() => sourceOf(app)).toContain("tổng các số");
  await expect(app.hook("input")).toHaveValue("5");

  await page.locator(".cm-content").fill(PERMUTATIONS.cpp);
  await expect(app.button("C++")).toHaveAttribute("aria-pressed", "true");
  const other = await context.newPage();
  await other.goto(`${app.url}#/editor`);
  await other.locator(".cm-content").fill("int main() { return 0; }");
  await other.close();
  await app.click("saved-open");
  await expect(app.hook("saved")).toHaveCount(3);
  await app.hook("saved").last().click();
  await expect.poll(() => sourceOf(app)).toContain("tổng các số");
});

test("a file opens as people save it, and what is no source is refused by its cause", async ({ app }) => {
  const open = (buffer) => app.hook("open-file").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  await app.open("editor");
  for (const encoding of ["utf8", "utf16le"]) {
    await open(Buffer.from(`\ufeffprint('chào ${encoding}')\r\nprint(2)`, encoding));
    await expect.poll(() => sourceOf(app)).toBe(`print('chào ${encoding}')\nprint(2)`);
  }
  await open(Buffer.alloc(0));
  await expect(app.hook("error")).toContainText("is empty");
  await open(Buffer.from("MZ\0\0"));
  await expect(app.hook("error")).toContainText("not text");
  await open(Buffer.alloc(2_000_000, "a"));
  await expect(app.hook("error")).toContainText("too large");
  await open(Buffer.from("print(1)\n".repeat(30_000)));
  await expect(app.hook("error")).toHaveCount(0);
  await app.click("run-program");
  await expect(app.hook("error")).toContainText("at most 250 KB");
  await app.page.reload();
  await expect.poll(() => sourceOf(app)).toContain("print(1)\nprint(1)");
});

test("an array that looks like a board is offered as one", async ({ app }) => {
  await app.open("editor?code=python");
  await app.click("run-program");
  await ended(app);
  await app.hook("output").getByText("2 4 1 3").click();
  await app.hook("variable-x").getByRole("button", { name: "Queens" }).click();
  await expect(app.hook("variable-x").locator(".picture .piece")).toHaveCount(4);
  expect((await variables(app)).x).toEqual([0, 2, 4, 1, 3]);
});

for (const dialect of ["Python", "C++"]) {
  test(`every problem's ${dialect} listing opens in the editor and runs`, async ({ app }) => {
    test.slow();
    for (const problem of PROBLEMS) {
      await app.open(`${problem}?mode=watch`);
      await app.hook("code").getByRole("button", { name: dialect }).click();
      await app.click("edit-and-run", "run-program");
      expect(await ended(app), problem).toBe("finished");
      await app.shows({ output: /\S/ });
    }
  });
}
