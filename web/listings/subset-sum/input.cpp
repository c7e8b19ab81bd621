    //% if givens
    for (int p : GIVEN) chosen[p] = true, target -= X[p];
    if (target < 0) {
        cout << "No solution" << endl;
        return 0;
    }
    //% else
    cin >> n >> target;  // with no input, the puzzle above is used
    for (int p = BASE; p < n + BASE; p++) cin >> X[p];
    //% endif
