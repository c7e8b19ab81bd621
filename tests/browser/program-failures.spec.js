// Programs in students' habits, and each way in which they fail.

import { expect, test } from "./app.js";
import { cpp, goToStep, run } from "./editor.js";

/** Each is a kind, a line, words of the explanation, the source and the input. */
const FAILURES = {
  cpp: [
    ["compile-error", 4, /semicolon is missing.*expected ';'/, cpp("int main() {", "int a = 1", "}")],
    ["compile-error", 3, /m has not been declared/, cpp("int main() { cout << m; }")],
    ["compile-error", null, /no function main/, cpp("int f() { return 1; }")],
    [
      "out-of-range",
      5,
      /Index 5 .* size is 5/,
      cpp("int a[5];", "int main() {", "for (int i = 0; ; i++) a[i] = i;", "}"),
    ],
    [
      "out-of-range",
      4,
      /Index 4 .* size is 3/,
      cpp("int main() { int n = 2, m = 3; int a[n][m];", "a[1][m + 1] = 1; }"),
    ],
    ["out-of-range", 4, /Index -1 .* size is 2/, cpp("int main() { vector<int> v(2); int i = -1;", "cout << v[i]; }")],
    ["out-of-range", 4, /is empty/, cpp("int main() { stack<int> s;", "s.pop(); }")],
    [
      "overflow",
      4,
      /479001600 \* 13 does not fit in an int/,
      cpp("int main() { int f = 1;", "for (int i = 1; ; i++) f *= i; }"),
    ],
    ["divide-by-zero", 3, /by zero/, cpp("int main() { int n; cin >> n; cout << 7 % n; }"), "0"],
    ["too-deep", 3, /too deep/, cpp("void Try(int i) { cout << i; Try(i + 1); }", "int main() { Try(1); }")],
    [
      "no-return",
      3,
      /without returning/,
      cpp("bool ok(int i) { if (i) return true; }", "int main() { cout << ok(0); }"),
    ],
    ["exception", 3, /not one number/, cpp('int main() { cout << stoi("x"); }')],
    ["exception", 3, /assert\(1 > 2\)/, cpp("int main() { assert(1 > 2); }")],
    ["out-of-range", 3, /out of range/, cpp("int main() { cout << string().substr(1); }")],
    ["bad-memory", 3, /null pointer/, cpp("int main() { int *p = nullptr; cout << *p; }")],
    ["input-ended", 4, /run out/, cpp("int main() { int a, b; cin >> a;", "cin >> b; }"), "1"],
    ["out-of-memory", 3, /512 MB/, cpp("int main() { for (;;) new int[1 << 24]; }")],
    ["too-much-output", 3, /16 MB/, cpp("int main() { for (;;) cout << string(999, 'a') << endl; }")],
    [
      "no-output",
      5,
      /line 3 .* condition on line 5/,
      cpp("void out() { cout << 1; }", "void Try(int i) {", "if (i == 9) out();", "}", "int main() { Try(1); }"),
    ],
  ],
  python: [
    ["compile-error", 1, /colon is missing.*expected ':'/, "if True\n    print(1)"],
    ["compile-error", 2, /indentation/, "if True:\nprint(1)"],
    ["out-of-range", 3, /Index 3 .* size is 2/, "a = [[0, 0]]\ni = 2\na[0][i + 1] = 1"],
    ["divide-by-zero", 2, /by zero/, "n = int(input())\nprint(7 // n)", "0"],
    ["too-deep", 1, /too deep/, "def f(i): f(i + 1)\nf(0)"],
    ["too-deep", 3, /too deep/, "import sys\nsys.setrecursionlimit(10**9)\ndef f(i): f(i + 1)\nf(0)"],
    ["exception", 3, /global count/, "count = 0\ndef f():\n    count += 1\nf()"],
    ["exception", 1, /not one number.*ValueError/, "n = int(input())", "1 2"],
    ["input-ended", 2, /run out/, "input()\ninput()", "1"],
    ["out-of-memory", 2, /512 MB/, "a = []\nwhile True: a.append('x' * 10**8 + str(len(a)))"],
    ["too-much-output", 1, /16 MB/, "while True: print('a' * 9999)"],
    ["no-output", 2, /line 3 .* condition on line 2/, "for i in range(3):\n    if i > 5:\n        print(i)"],
  ],
};

/** Each is an output, a source and an input. */
const HABITS = {
  cpp: [
    [
      "2 0 3",
      cpp(
        "#define int long long",
        "main() { int n = 3; int a[n] = {0};",
        'cout << __gcd(4LL, 6LL) << " " << a[2] << " " << __lg(9); }',
      ),
    ],
    [
      "7",
      cpp(
        'int main() { freopen("A.INP", "r", stdin); freopen("A.OUT", "w", stdout);',
        'int n; scanf("%d", &n); printf("%d", n); system("pause"); }',
      ),
      "7",
    ],
    ["8", cpp('ifstream in("a.in"); ofstream out("a.out");', "int main() { int n; in >> n; out << n; }"), "8"],
    [
      "6",
      cpp(
        "int main() { ios::sync_with_stdio(0); cin.tie(0); int x, s = 0;",
        "while (cin >> x) s += x;",
        "cout << s; exit(0); }",
      ),
      "1 2 3",
    ],
    ["5", "#include <iostream>\nusing namespace std;\nint stack = 5;\nint main() { cout << stack; }"],
    [
      "1 chào",
      cpp(
        "int main() { mt19937 random(chrono::steady_clock::now().time_since_epoch().count());",
        'cout << (random() >= 0) << " chào"; }',
      ),
    ],
    ["1500", cpp("int depth(int n) { return n ? depth(n - 1) + 1 : 0; }", "int main() { cout << depth(1500); }")],
  ],
  python: [
    ["3\n", "import sys\nprint(sum(map(int, sys.stdin.read().split())))", "1\n2"],
    ["n? 4\n", "print(input('n? '))\nexit()\nprint(0)", "4"],
    [
      "5\n",
      "import sys, threading\nsys.stdin = open('A.INP')\nthreading.Thread(target=lambda: print(input())).start()",
      "5",
    ],
    [
      "5000\n",
      "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(5000))",
    ],
    ["1\n", "import math\nmath.pi = 1\nprint(math.pi)"],
    ["3\n", "import math\nprint(int(math.pi))"],
    [
      "[0, 1, 2]\n",
      "def walk(n):\n    if n:\n        yield from walk(n - 1)\n        yield n - 1\nprint(list(walk(3)))",
    ],
  ],
};

for (const code of ["cpp", "python"]) {
  test(`each failure of ${code} is named at its line, and can be rewound`, async ({ app }) => {
    test.slow();
    for (const [kind, line, words, source, input] of FAILURES[code]) {
      await test.step(source, async () => {
        const state = await run(app, code, source, input);
        await app.shows({ diagnosis: kind });
        expect(await app.hook("diagnosis").getAttribute("data-line")).toBe(line && `${line}`);
        await expect(app.hook("diagnosis")).toContainText(words);
        if (state === "crashed") {
          await app.shows({ line });
          await goToStep(app, 0);
        }
      });
    }
  });

  test(`${code} written for a judge runs unchanged`, async ({ app }) => {
    test.slow();
    for (const [output, source, input] of HABITS[code]) {
      await test.step(source, async () => {
        expect(await run(app, code, source, input), await app.hook("program").textContent()).toBe("finished");
        await app.shows({ output });
        await expect(app.hook("diagnosis")).toHaveCount(0);
      });
    }
  });
}
