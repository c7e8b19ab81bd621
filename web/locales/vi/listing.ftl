dialect = Ngôn ngữ của mã nguồn
    .txt = Giả mã
    .py = Python
    .cpp = C++
listing-loading = Đang tải mã nguồn…
listing-not-loaded = Chưa tải được mã nguồn. Trang vẫn đang thử lại; hãy kiểm tra kết nối hoặc tải lại trang.
