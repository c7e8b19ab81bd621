sudoku-name = Sudoku
sudoku-title = Sudoku
sudoku-pitch = Chơi một đề có sẵn, hoặc nhập đề của bạn cho máy giải.
sudoku-goal = Điền kín bảng sao cho mỗi hàng, mỗi cột và mỗi khối có đủ các số từ { $lowest } đến { $highest }, mỗi số đúng một lần.
sudoku-summary = { $n } × { $n }, cho sẵn { $clues } ô, còn trống { $left } ô
sudoku-strategy =
    .in-order = Lần lượt từng ô
    .mrv = Ô ít khả năng nhất
    .bitmask = Mặt nạ bit
    .iterative = Khử đệ quy
    .propagate = Ô hoặc số ít khả năng nhất
sudoku-preset =
    .classic = Kinh điển
    .tiny = Tí hon, 4 × 4
    .small = Nhỏ, 6 × 6
    .pairs = Cần dùng cặp
    .hard = Rất khó
    .marathon = 691 triệu bước
    .large = Lớn, 16 × 16
sudoku-unit =
    .row = hàng { $number }
    .column = cột { $number }
    .box = khối { $number }

## By hand

sudoku-move = số { $digit } ở hàng { $row }, cột { $col }
sudoku-clash = { $first } và { $last } nằm cùng { $rule ->
        [row] hàng
        [column] cột
       *[box] khối
    }.
sudoku-impossible = Bản thân đề này không có lời giải.
    .why = Các số cho sẵn mâu thuẫn nhau; hãy tìm chỗ gõ nhầm trong các ô được đánh dấu.
sudoku-open = Còn { $left } ô trống.
sudoku-solved = Mọi hàng, cột và khối đều đã đủ số.
sudoku-unchecked = Chưa có xung đột.
sudoku-check = Còn giải được không?
sudoku-pad = Bàn phím số
sudoku-blank = Ô trống
sudoku-erase = Xóa ô
sudoku-notes = Ghi chú
sudoku-auto-notes = Tự động ghi chú
sudoku-edit-givens = Sửa đề
sudoku-typing-done = Xong
sudoku-typing-help = Nhập các số cho sẵn theo từng hàng. Bấm Ô trống, hoặc gõ 0 hay phím cách, để bỏ qua một ô.
sudoku-why-not = Sao không điền số này?
    .blocked = đã có trong { $unit }: ở hàng { $row }, cột { $col }
    .feasible = khả dĩ: hàng, cột và khối đều chưa có

## The givens

sudoku-uniqueness =
    .checking = Đang đếm lời giải…
    .none = Đề này không có lời giải.
    .one = Đề này có đúng một lời giải.
    .many = Đề này có nhiều lời giải.
sudoku-level = Độ khó
    .easy = Dễ
    .medium = Vừa
    .hard = Khó
    .expert = Rất khó
sudoku-level-is = { $level }: { $needs ->
        [easy] chỉ cần tìm số đơn.
        [medium] cần dùng ứng viên bị khóa.
        [hard] cần dùng cặp số.
       *[expert] số đơn, ứng viên bị khóa và cặp số đều chưa đủ.
    }
sudoku-contradiction = { $count } số cho sẵn sau không thể cùng đúng: { $givens }.
sudoku-count = Chính xác là { $count }.
sudoku-count-capped = Ít nhất là { $count }; máy chỉ đếm đến đó.
sudoku-show-two = Xem hai lời giải
sudoku-differences = Chúng khác nhau ở { $cells } ô được đánh dấu.

## Hints

sudoku-hint-look = Hãy nhìn vào { $unit }.
sudoku-hint-why = Ở đó có gì?
sudoku-hint-then = Rồi sao nữa?
sudoku-hint-digit = Cho xem số
sudoku-hint-hidden-single = Số đơn ẩn.
    .why = Trong { $unit } có một số chỉ còn đúng một chỗ là ô được đánh dấu; ở mọi ô khác nó đều bị loại.
sudoku-hint-naked-single = Số đơn lộ.
    .why = Ở hàng { $row }, cột { $col }, mọi số đều bị loại, chỉ còn đúng một.
sudoku-hint-locked = Ứng viên bị khóa.
    .why = Trong { $unit }, số { $digit } chỉ có thể nằm ở các ô được đánh dấu, mà các ô này đều thuộc { $affected }. Vậy nó không thể nằm ở ô nào khác của { $affected }.
sudoku-hint-naked-pair = Cặp lộ.
    .why = Hai ô được đánh dấu chỉ có thể chứa { $digits }, nên các ô khác của { $unit } không thể chứa hai số này.
sudoku-hint-hidden-pair = Cặp ẩn.
    .why = Trong { $unit }, { $digits } chỉ có thể nằm ở hai ô được đánh dấu, nên hai ô đó không chứa được số nào khác.
sudoku-hint-guess = Đến đây thì phải quay lui.
    .why = Số đơn, ứng viên bị khóa và cặp số đều không cho thêm số nào. Hãy đoán ở hàng { $row }, cột { $col }, ô ít khả năng nhất; nếu bế tắc thì rút lại.
sudoku-hint-watch = Xem đoán số { $digit } bế tắc ra sao
sudoku-hint = Hàng { $row }, cột { $col } là số { $digit }.
sudoku-hint-write = Điền vào

## The search

sudoku-candidates = Ứng viên
sudoku-start = Mỗi lần điền một ô trống.
    .why = { $strategy ->
        [mrv] Máy luôn chọn ô có ít số khả dĩ nhất.
        [propagate] Máy chọn nơi ít khả năng nhất: một ô, hoặc một số trong một hàng, cột hay khối.
        [bitmask] Các ô được xét lần lượt, và ba mặt nạ cho biết ngay những số khả dĩ.
        [iterative] Các ô được xét lần lượt. Ta tự giữ một ngăn xếp thay cho đệ quy.
       *[in-order] Các ô được xét từ trái sang phải, từ trên xuống; các số được thử từ { $lowest } trở lên.
    }
    .rule = { $strategy ->
        [mrv] Nếu bằng nhau thì lấy ô đứng trước theo thứ tự đọc; các số được thử từ nhỏ đến lớn.
        [propagate] Nếu bằng nhau thì ưu tiên ô, rồi đến hàng, cột, khối theo thứ tự, sau đó là số nhỏ hơn. Các số được thử từ nhỏ đến lớn, các ô theo thứ tự đọc.
        [in-order] Số nào đã có trong hàng, cột hay khối thì bị loại.
       *[other] Các số được thử từ nhỏ đến lớn.
    }
sudoku-placed = Đặt số { $digit } vào hàng { $row }, cột { $col }.
    .why = { $motive ->
        [none] Hàng, cột và khối của ô này đều chưa có số đó.
        [cell] { $options ->
            [1] Đó là số khả dĩ duy nhất của ô này.
           *[other] Ô này có { $options } số khả dĩ, và không ô nào có ít hơn.
        }
       *[unit] { $options ->
            [1] Đó là chỗ duy nhất cho số { $digit } trong { sudoku-motive }.
           *[other] Số { $digit } chỉ còn { $options } chỗ trong { sudoku-motive }.
        }
    }
sudoku-motive = { $motive ->
        [row] hàng { $row }
        [column] cột { $col }
       *[box] khối { $block }
    }
sudoku-rejected = Số { $digit } bị loại ở hàng { $row }, cột { $col }.
    .why = Cùng { $rule ->
        [row] hàng
        [column] cột
       *[box] khối
    } đã có { $cause }.
sudoku-undone = { $bug ->
        [none] Quay lui: xóa số { $digit } ở hàng { $row }, cột { $col }.
       *[other] Quay lui khỏi số { $digit } ở hàng { $row }, cột { $col }.
    }
    .why = { $after ->
        [solution] Đã tìm hết các lời giải có số đó ở ô này.
       *[dead-end] Để số đó ở đây thì không điền nốt được bảng.
    }
sudoku-solution = Lời giải số { $number }.
    .why = Không còn ô trống nào.

## Bringing a puzzle

sudoku-type-own = Tự nhập đề
sudoku-paste-help = Dán một dòng 81 ký tự, một bảng, các ô từ bảng tính, một mảng hay một liên kết. Bạn cũng có thể dán hoặc kéo thả thẳng vào trang.
sudoku-new = Đề mới
sudoku-seed = Mã đề
sudoku-seed-help = Để trống mã đề thì máy chọn ngẫu nhiên. Cùng mã đề, cỡ và độ khó thì ai cũng nhận được cùng một đề.
sudoku-generate = Tạo đề
sudoku-copy-givens = Chép đề dưới dạng:
sudoku-copy-all = Chép cả các số bạn đã điền:
sudoku-format =
    .line = Một dòng
    .grid = Bảng
    .python = Python
    .cpp = C++
collection-count = { $count } đề
collection-from = Từ đề
collection-bad-lines = Có { $count } mục không đọc được
collection-first-named = Chỉ liệt kê { $named } mục đầu tiên.
batch-solve = Giải tất cả
batch-summary = { $done }/{ $count } đề, { $rate } đề mỗi giây. Một lời giải: { $one }; nhiều: { $many }; không có: { $none }.

fault-grid-length = “{ $key }” có { $found } ô. Một bảng Sudoku có 81 ô (hoặc 16, 36, 256).
fault-grid-symbol = Ký tự thứ { $place } của “{ $key }” là “{ $value }”. Mỗi ô phải là số từ 1 đến { $last }; ô trống là dấu chấm hoặc 0.
fault-entries-length = “entries” có { $found } ô, trong khi “grid” có { $need } ô.
fault-entries-given = “entries” điền một số khác vào ô cho sẵn { $cell }.
fault-notes = “{ $value }” trong “notes” phải là một ô của bảng kèm các số, ví dụ r1c4:26.
fault-level-missed = Không tìm được đề { $side } × { $side } ở độ khó đó, nên đây là đề gần nhất. Bảng nhỏ hiếm khi khó.

## Teaching

sudoku-choice = { $digit } ở ({ $row }, { $col })
sudoku-size = số ô trống m
sudoku-bound = { $n }ᵐ
sudoku-sheet = Sudoku, phiếu số { $seed }
sudoku-bug-no-undo = Bỏ bước xóa ô
    .what = Sau lời gọi đệ quy, ô không được xóa.
    .undone = Lẽ ra phải xóa, nhưng số này vẫn nằm lại trên bảng và được coi như đã điền.
sudoku-bug-late-undo = Xóa sau vòng lặp
    .what = Ô chỉ được xóa một lần, sau khi đã thử hết các số.
    .undone = Tạm thời số này còn đó: số kế tiếp sẽ ghi đè, hoặc hết vòng lặp nó sẽ bị xóa.
sudoku-bug-greedy = Tham lam
    .what = Mỗi ô nhận số khả dĩ đầu tiên và không bao giờ đổi.
