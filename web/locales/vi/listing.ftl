dialect = Ngôn ngữ của mã nguồn
    .txt = Giả mã
    .py = Python
    .cpp = C++
listing-loading = Đang tải mã nguồn…
