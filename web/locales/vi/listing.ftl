dialect = Ngôn ngữ của mã nguồn
    .txt = Giả mã
    .py = Python
    .cpp = C++
listing-loading = Đang tải mã nguồn…
edit-and-run = Sửa và chạy
edit-whole-program = Sửa và chạy cả chương trình
