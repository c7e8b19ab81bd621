#include <bits/stdc++.h>
using namespace std;

struct Vat { int w, v; };
Vat a[24];
int n, W, fopt;

void Try(int i, int khoiLuong, int giaTri, int conLai) {
    if (i == n) {
        fopt = max(fopt, giaTri);
        return;
    }
    if (giaTri + conLai <= fopt) return;
    for (int x = 1; x >= 0; x--)
        if (khoiLuong + x * a[i].w <= W)
            Try(i + 1, khoiLuong + x * a[i].w, giaTri + x * a[i].v, conLai - a[i].v);
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> n >> W;
        int tong = 0;
        for (int i = 0; i < n; i++) cin >> a[i].w;
        for (int i = 0; i < n; i++) { cin >> a[i].v; tong += a[i].v; }
        fopt = 0;
        Try(0, 0, 0, tong);
        cout << fopt << "\n";
    }
}
