// Random programs that print all their variables as JSON, so that each program checks what the page shows of it.

import { seeded } from "../random.js";
import { expect, test } from "./app.js";
import { cpp, goToStep, run, variables } from "./editor.js";

const PROGRAMS = 3;
const STATEMENTS = 14;

/** For each variable: its declaration, and statements that change it by a number `k` from 0 to 4. */
const CPP = {
  big: ["long long big = -1;", "big = big * 3 % 1000000000007 - k * 5000000000;"],
  half: ["double half;", "half += k / 2.0;"],
  flag: ["bool flag[7];", "flag[k] = !flag[k];"],
  grid: ["int grid[5][30];", "grid[k][depth] = -k;", "memset(grid[k], -1, sizeof grid[k]);"],
  text: ["string text;", "text += string(k * 2, 'a' + k);", "text = text.substr(0, k);"],
  v: ["vector<short> v;", "v.push_back(-k);", "if (!v.empty()) v.pop_back();"],
  bits: ["vector<bool> bits(40);", "bits[k * 9] = depth % 2;"],
  rows: ["vector<vector<int>> rows(5);", "rows[k].push_back(depth);"],
  letters: ["set<char> letters;", "letters.insert('p' + k + depth);", "letters.erase('p' + k);"],
  table: ["map<string, long long> table;", "table[to_string(k)] += depth;"],
  hashed: ["unordered_map<int, char> hashed;", "hashed[k * 7 + depth] = 'a' + k;"],
  line: ["deque<pair<char, double>> line;", "line.push_front({'x', k});", "line.push_back({'y', depth});"],
  chain: ["list<tuple<int, bool, string>> chain;", 'chain.emplace_back(k, k > 2, "t");'],
  points: ["array<Point, 5> points;", "points[k].x++;", "points[k].name += 'q';"],
};
const CPP_PRINTER = `
struct Point { int x; string name; };
template <class T> string json(const T &value);
string json(bool value) { return value ? "true" : "false"; }
string json(const string &value) { return '"' + value + '"'; }
string json(char value) { return json(string(1, value)); }
string json(const Point &value) { return "[" + json(value.x) + "," + json(value.name) + "]"; }
template <class A, class B> string json(const pair<A, B> &value) { return "[" + json(value.first) + "," + json(value.second) + "]"; }
string json(const tuple<int, bool, string> &value) { return "[" + json(get<0>(value)) + "," + json(get<1>(value)) + "," + json(get<2>(value)) + "]"; }
template <class T> string json(const T &value) {
  if constexpr (is_arithmetic_v<T>) return to_string(value);
  else {
    string s;
    for (const auto &item : value) { if constexpr (is_same_v<T, vector<bool>>) s += "," + json(bool(item)); else s += "," + json(item); }
    return "[" + s.substr(!s.empty()) + "]";
  }
}`;
const PYTHON = {
  big: ["[-1]", "big[0] = big[0] * 3 % 1000000000007 - k * 5000000000"],
  flag: ["[False] * 30", "flag[k] = not flag[k]"],
  grid: ["[[0] * 30 for _ in range(5)]", "grid[k][depth] = -k", "grid[k] = [0.5] * k"],
  words: ["[]", "words.append('đ\"' * k)", "del words[k:]"],
  letters: ["set()", "letters.add(chr(112 + k + depth))", "letters.discard(chr(112 + k))"],
  table: ["{}", "table[str(k)] = (depth, k > 2)"],
  line: ["deque()", "line.appendleft(k)"],
  point: ["Point()", "point.x += k"],
};

/** Statements that change random variables, each followed by a line that prints them all. */
function body(random, table, withNumber, print) {
  const changes = Object.values(table).flatMap((entry) => entry.slice(1));
  return Array.from({ length: STATEMENTS }, () => [
    withNumber(random(5), changes[random(changes.length)]),
    print,
  ]).flat();
}

const WRITERS = {
  cpp(random) {
    const names = [...Object.keys(CPP), "depth", "path", "point", "own"];
    const fields = names.map((name) => `",\\"${name}\\":" + json(${name})`).join(" + ");
    const print = `{ string all = "{\\"sized\\":[" + json(sized[0]) + "," + json(sized[1]) + "]" + ${fields} + "}";\ncout << all << endl; }`;
    return cpp(
      CPP_PRINTER,
      ...Object.values(CPP).map(([declaration]) => declaration),
      "void Try(int depth, string path, Point point, vector<int> &own) {",
      "int two = 2; int sized[two];",
      ...body(random, CPP, (k, change) => `{ int k = ${k}; ${change} sized[k % 2] += k; own.push_back(k); }`, print),
      `if (depth < 3) Try(depth + 1, path + "long enough for the heap", {depth, path}, own);`,
      print,
      "}",
      'int main() { vector<int> own; Try(1, "", {}, own); }',
    );
  },
  python(random) {
    const names = [...Object.keys(PYTHON), "depth", "path"];
    const print = `all = json.dumps({${names.map((name) => `'${name}': plain(${name})`)}})\n    print(all)`;
    const lines = [
      ...body(random, PYTHON, (k, change) => `k = ${k}; ${change}`, print),
      "if depth < 3: Try(depth + 1, path + [depth])",
      print,
    ];
    return [
      "import json",
      "from collections import deque",
      "class Point:\n    def __init__(self): self.x, self.name = 0, 'p'",
      "def plain(value): return list(value.items() if type(value) is dict else vars(value).values() if type(value) is Point else value) if type(value) is not int else value",
      ...Object.entries(PYTHON).map(([name, [start]]) => `${name} = ${start}`),
      "def Try(depth, path):",
      ...lines.map((line) => `    ${line}`),
      "Try(1, [])",
    ].join("\n");
  },
};

const shown = async (app) => ({
  variables: await variables(app),
  hooks: await Promise.all(["line", "calls"].map(app.value)),
  stack: await app.hook("stack").textContent(),
  tree: await app.hook("tree").locator(".node.open").allTextContents(),
});

for (const [code, write] of Object.entries(WRITERS)) {
  test(`the ${code} variables that are shown equal those that the program prints`, async ({ app, page }) => {
    test.slow();
    const random = seeded(2027);
    for (let program = 0; program < PROGRAMS; program++) {
      expect(await run(app, code, write(random)), await app.hook("program").textContent()).toBe("finished");
      const printed = (await app.value("output")).trim().split("\n").map(JSON.parse);
      const steps = Number(await app.value("steps"));
      for (let check = 0; check < 8; check++) {
        const line = random(printed.length);
        await app.hook("output").locator(`[data-index="${line}"]`).dispatchEvent("click");
        await expect.poll(() => variables(app)).toMatchObject(printed[line]);
      }

      const goal = 40 + random(steps - 40);
      await goToStep(app, goal - 40);
      await page.evaluate(() => document.activeElement.blur());
      for (let step = 0; step < 40; step++) {
        await page.keyboard.press("ArrowRight");
      }
      await app.shows({ steps: goal, run: "paused" });
      const stepped = await shown(app);
      await goToStep(app, steps);
      await goToStep(app, goal);
      expect(await shown(app)).toEqual(stepped);
    }
  });
}
