dialect = Language of the code
    .txt = Pseudocode
    .py = Python
    .cpp = C++
listing-loading = Loading the code…
edit-and-run = Edit and run
edit-whole-program = Edit and run the whole program
