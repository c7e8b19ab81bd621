#include <algorithm>
#include <iostream>
using namespace std;

const int NONE = -1000000000;
int n, X[30];

bool fits(int a, int b, int x) {
    return a == NONE || 2 * b > a + x;
}

int L(int i, int a, int b) {
    if (i == n) return 0;
    int take = 0;
    if (fits(a, b, X[i])) take = 1 + L(i + 1, b, X[i]);
    int skip = L(i + 1, a, b);
    return max(take, skip);
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> X[i];
    cout << L(0, NONE, NONE) << "\n";
}
