sums-name = Phân tích số
sums-title = Phân tích số, đổi tiền
sums-pitch = Viết một số thành tổng, mỗi số hạng được dùng nhiều lần.
sums-goal = Hãy viết { $target } thành tổng của các số đã cho, từ số hạng nhỏ đến số hạng lớn; mỗi số dùng bao nhiêu lần cũng được. Chạm vào một số để thêm nó.
sums-summary = { $n } số, tổng cần đạt { $target }
sums-paste-help = Dán dữ liệu vào như trên trang chấm bài (số phần tử và tổng, rồi đến dãy số), hoặc như trong đề: coins = [2, 3, 6], amount = 7.
sums-target = Cần đạt
sums-total = Đã có
sums-missing = Còn thiếu
sums-parts = Số hạng
sums-drop-last = Xóa số hạng cuối
sums-strategy =
    .plain = Số hạng không giảm
    .pruned = Có cắt tỉa
sums-preset =
    .small = Ba số
    .five = Phân tích số 5
    .ten = Phân tích số 10
    .change = Đổi tiền
    .impossible = Vô nghiệm

sums-move = số { $item } ở vị trí { $place }
sums-clash = { $rule ->
        [order] { $last } nhỏ hơn số hạng đứng trước. Các số hạng không được giảm, để một tổng không bị viết theo hai thứ tự.
       *[overshoot] Tổng hiện là { $total }, đã vượt quá { $target }.
    }
sums-doomed = Chưa vượt tổng, nhưng các số từ số hạng cuối trở lên không ghép được phần còn thiếu.
sums-impossible = Không có lời giải.
    .why = Không thể viết { $target } thành tổng của các số này.
sums-open = Còn thiếu { $missing }.
sums-solved = { $target } = { $sum }.
sums-hint = Hãy thêm số { $item }.
    .why = Có một lời giải đi tiếp như vậy.

sums-start = Thêm từng số hạng, thử số nhỏ trước.
    .why = Số hạng sau không nhỏ hơn số hạng trước, nên mỗi tổng chỉ được tìm thấy một lần.
    .rule = Số nào làm vượt tổng cần đạt thì bị loại{ $strategy ->
        [pruned] ; số nào để lại phần thiếu khác 0 mà nhỏ hơn chính nó cũng bị loại.
       *[plain] .
    }
sums-placed = Thêm { $item }.
    .why = { $missing ->
        [0] Tổng đã vừa đủ.
       *[other] Còn thiếu { $missing }; số hạng tiếp theo phải từ { $item } trở lên.
    }
sums-rejected = Số { $item } bị loại.
    .why = { $rule ->
        [too-little-left] Khi đó còn thiếu { $left }, mà các số hạng sau đều từ { $item } trở lên.
       *[overshoot] Chỉ còn thiếu { $before }.
    }
sums-undone = Quay lui: bỏ số { $item }.
    .why = { $after ->
        [solution] Đã tìm hết các tổng bắt đầu như vậy.
       *[dead-end] Các số từ { $item } trở lên không ghép được phần còn thiếu.
    }
sums-solution = Lời giải số { $number }: { $sum }.
    .why = Tổng đúng bằng { $target }.

sums-choice = thêm { $item }
sums-size = tổng cần đạt
sums-bound = nᵏ, với tối đa k số hạng

fault-repeated-item = “{ $key }” có số { $value } hai lần. Mỗi số vốn đã được dùng nhiều lần, nên chỉ cần viết một lần.
fault-too-many-parts = Tổng gồm toàn số { $value } sẽ có { $found } số hạng, vượt giới hạn { $max }. Hãy giảm tổng cần đạt, hoặc bỏ số đó.
