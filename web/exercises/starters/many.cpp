#include <bits/stdc++.h>
using namespace std;

void Try(int i) {

}

int main() {
    int t;
    cin >> t;
    while (t--) {

    }
}
