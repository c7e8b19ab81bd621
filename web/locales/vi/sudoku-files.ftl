fault-file-size = Dữ liệu vượt giới hạn { $max } MB.
fault-text-empty = Không tìm thấy đề nào trong nội dung đó. Bảng vẫn giữ nguyên. Với tệp Excel, hãy chép các ô hoặc lưu thành CSV.
fault-text-too-many = Bộ đề vượt giới hạn { $max } đề.
fault-text-length = Dòng { $line }: có { $found } ô, nhưng một đề cần { $need } ô.
fault-text-row = Dòng { $line }: có { $found } ô, nhưng một hàng cần { $need } ô.
fault-text-rows = Bảng bắt đầu ở dòng { $line } có { $found } hàng, nhưng cần { $need } hàng.
fault-text-symbol = Dòng { $line }, cột { $column }: “{ $value }” không phải số từ { $first } đến { $last }, cũng không phải ô trống.
fault-text-rows-unclear = Không rõ những hàng nào quanh dòng { $line } thuộc cùng một bảng. Hãy ghi số 0 vào mỗi ô trống và để một dòng trống giữa các bảng.
fault-text-zero = Dòng { $line }, cột { $column }: bảng này vừa có số 0 vừa có ký hiệu ô trống khác, mà lại không phải loại dùng các số từ 0 đến F. Hãy ghi mọi ô trống theo cùng một cách.
fault-text-order = Dòng { $line } là liên kết để tạo đề mới. Hãy dán riêng liên kết đó.
fault-text-rounded = Dòng { $line }: bảng tính đã làm tròn đề thành { $value } nên các chữ số đã mất. Hãy đặt định dạng cột là văn bản rồi nhập lại.
fault-text-stray = Dòng { $line } không phải một đề.
fault-text-clash = Số { $digit } xuất hiện hai lần trong { $unit ->
        [row] hàng
        [column] cột
       *[box] khối
    } { $number }, ở { $first } và { $second }. Đề đã được nạp để bạn sửa.
fault-grid-alphabet = Ký tự thứ { $place } của “{ $key }” là “{ $value }”. Với bộ ký hiệu này, mỗi ô phải từ { $first } đến { $last }; ô trống là dấu chấm.
