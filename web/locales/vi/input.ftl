# What a paste or a file was taken for. $parts is a list of input-part.

input-read = Đã đọc { $parts }.
input-part = “{ $text }” là { $role }
input-doubtful = Khi mỗi dòng chỉ có một số, số phần tử cũng có thể là một số của dãy. Nếu đúng vậy, hãy viết cả dãy trên một dòng.

input-role-cases = số bộ test
input-role-count = số phần tử
input-role-rows = số hàng
input-role-columns = số cột
input-role-items = dãy số
input-role-target = tổng cần đạt
input-role-grid = bảng chữ
input-role-word = từ cần tìm
input-role-maze = mê cung
input-role-open = ô trống
input-role-wall = tường
input-role-link = liên kết tới một đề bài
input-role-later-cases = các bộ test sau (không dùng)
input-role-unused = phần chữ khác (không dùng)

fault-input-size = Văn bản này dài hơn { $max } KB. Hãy chỉ dán một bộ test.
fault-input-nothing = Không tìm thấy dữ liệu của bài trong văn bản này. Hãy dán dãy số hoặc bảng của bài.
fault-input-other-page = Liên kết này dẫn tới trang khác, “{ $value }”. Hãy mở nó từ thanh địa chỉ.
fault-input-bracket = Có dấu ngoặc mở mà không đóng. Hãy kiểm tra xem đã sao chép đủ văn bản chưa.
fault-input-twice = “{ $value }” xuất hiện hai lần. Hãy chỉ dán một ví dụ.
fault-input-not-number = “{ $value }” không phải số nguyên viết bằng chữ số thông thường. Hãy sửa hoặc xóa nó.
fault-input-count = “{ $value }” có vẻ là số lượng hoặc kích thước, nhưng không khớp với dữ liệu. Hãy sửa hoặc xóa nó. Nếu không phải, hãy viết cả dãy trên một dòng hoặc ghi tên từng phần: tên = giá trị.
fault-input-unclear = Không rõ “{ $value }” là gì. Hãy xóa phần không phải dữ liệu vào, hoặc ghi tên từng phần: tên = giá trị.
fault-input-ragged = Hàng { $row } có { $found } ô, trong khi hàng đầu có { $need } ô. Các hàng phải dài bằng nhau.
fault-input-maze-symbol = Hàng { $row } của mê cung có “{ $value }”. Hãy chỉ dùng 0 và 1, hoặc chỉ dùng # và dấu chấm.
fault-input-maze-square = Mê cung này có cỡ { $rows } × { $cols }, nhưng mê cung phải là hình vuông. Hãy thêm hàng hoặc cột cho đủ.
fault-input-maze-corner = Lối vào là ô trên cùng bên trái, lối ra là ô dưới cùng bên phải, nhưng ở đây có một ô là tường. Hãy ghi “{ $open }” vào cả hai ô.
fault-file-unreadable = Trình duyệt không đọc được tệp đó.
