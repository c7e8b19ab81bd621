//% if givens
    if (givens_clash()) {
        cout << "No solution" << endl;
        return 0;
    }
    for (auto queen : GIVEN) {
        Q[queen[0]] = queen[1];
        is_given[queen[0]] = true;
        //% if strategy == "arrays"
        mark(queen[0], queen[1], true);
        //% endif
    }
//% else
    cin >> n;  // with no input, the puzzle above is used
//% endif
//% if strategy == "brute"
    last = n - 1 + BASE;
    //% if givens
    while (last > BASE && is_given[last]) last--;
    //% endif
//% endif
