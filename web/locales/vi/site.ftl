## The frame

tagline = Học thuật toán quay lui bằng cách tự làm
pages = Các trang
problems = Bài toán
more-problems = Bài toán khác
learning = Học và dạy
more-pages = Thêm
other-language = English
switch-theme = Đổi nền sáng, nền tối
settings = Cài đặt
setting =
    .dark = Nền tối
    .zero-based = Đánh số hàng, cột từ 0
    .no-spoilers = Sudoku: chỉ báo số sai khi tôi hỏi

## The front page

home-title = Thử. Kiểm tra. Sai thì quay lui.
home-lead = Thuật toán quay lui xây lời giải qua từng lựa chọn, và hễ gặp ngõ cụt thì rút lại lựa chọn gần nhất. Hãy tự tay giải trước, rồi xem máy làm từng bước một.
home-queens = Xếp tám quân hậu
home-sudoku = Giải Sudoku
editor-name = Viết mã
home-exercises = Muốn tự viết? Nộp bài để được chấm và chỉ ra chỗ sai.
home-editor = Đã có chương trình của mình? Hãy chạy và xem nó tìm kiếm.
teachers-name = Giáo viên
home-lessons = Mới làm quen? Hãy bắt đầu từ bài học đầu tiên.
home-problems = Một ý tưởng, { $count } bài toán
idea-choose = Chọn.
    .why = Thử khả năng tiếp theo.
idea-check = Kiểm tra.
    .why = Phạm luật thì loại.
idea-undo = Quay lui.
    .why = Gặp ngõ cụt thì rút lại lựa chọn gần nhất.
idea-solve = Lặp lại
    .why = cho đến khi có lời giải.

## Common words

close = Đóng
apply = Áp dụng
stop = Dừng
resume = Chạy tiếp
try-again = Thử lại
working = Đang xử lý…
copy = Sao chép
copied = Đã chép
copy-failed = Trình duyệt không cho chép
list-and = { $head } và { $last }
list-more = { $head } và { $more } mục nữa
page-first = Trang đầu
page-previous = Trang trước
page-next = Trang sau
page-last = Trang cuối

## Faults

fault-page = Không có trang “{ $value }”. Các trang hiện có: { $allowed }.
fault-range = “{ $key }” phải là số nguyên từ { $min } đến { $max }, không thể là “{ $value }”.
fault-choice = “{ $key }” không thể là “{ $value }”. Hãy chọn một trong: { $allowed }.
fault-no-choices = “{ $key }” không thể là “{ $value }”. Trang này không dùng “{ $key }”.
fault-step = “{ $key }” phải là số nguyên từ 0 trở lên hoặc “end”, không thể là “{ $value }”.
fault-square = “{ $key }” chỉ nhận các ô từ r1c1 đến { $last }; “{ $value }” không phải ô như vậy.
fault-too-many = “{ $key }” có { $found } phần tử, vượt giới hạn { $max }.
fault-no-numbers = “{ $key }” cần ít nhất một số, ví dụ 8, 6, 7.
fault-not-whole = “{ $value }” trong “{ $key }” không phải số nguyên viết bằng chữ số thông thường.
fault-too-large = “{ $value }” trong “{ $key }” quá lớn; giới hạn là { $max }.
fault-comma = Không rõ “{ $value }” trong “{ $key }” là một số hay nhiều số. Hãy viết số nguyên liền nhau, không có dấu phẩy bên trong, và thêm dấu cách sau dấu phẩy ngăn các số.
fault-worker = Bộ giải đã dừng đột ngột hai lần. Bài của bạn vẫn còn nguyên; hãy kiểm tra kết nối rồi thử lại.
fault-not-loaded = Không tải được nội dung này. Hãy kiểm tra kết nối rồi tải lại trang.
