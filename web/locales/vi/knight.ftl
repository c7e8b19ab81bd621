knight-name = Mã đi tuần
knight-title = Mã đi tuần
knight-pitch = Đi qua mọi ô, mỗi ô đúng một lần.
knight-goal = Hãy dẫn quân mã đi qua cả { $squares } ô, mỗi ô đúng một lần. Chạm vào ô được tô để nhảy tới, hoặc vào ô đã đánh số để lùi về đó.
knight-summary = Bàn cờ { $n } × { $n }
knight-switch = Chạm để chọn ô xuất phát
knight-solve = Đi nốt
knight-strategy =
    .plain = Theo chiều kim đồng hồ
    .warnsdorff = Quy tắc Warnsdorff
knight-preset =
    .corner = Từ góc
    .centre = Từ ô giữa
    .impossible = Vô nghiệm
    .chessboard = Bàn cờ vua

knight-move = ô thứ { $place } của hành trình (hàng { $row }, cột { $col })
knight-clash = { $rule ->
        [visited] { $last } đã được đi qua rồi.
       *[leap] Từ ô liền trước, mã không nhảy được tới { $last }.
    }
knight-impossible = Không có hành trình nào xuất phát từ ô này.
    .why = Trên bàn cờ này, đi cách nào cũng sót ô. Hãy thử ô xuất phát hoặc cỡ khác.
knight-open = Còn { $left } ô chưa đi.
knight-solved = Quân mã đã đi qua cả { $squares } ô.
knight-hint = Hãy nhảy tới hàng { $row }, cột { $col }.
    .why = Từ đó có thể đi hết bàn cờ.

knight-start = Quân mã lần lượt thử từng nước nhảy.
    .why = { $strategy ->
        [warnsdorff] Ô nào ít nước đi tiếp nhất được thử trước; số nhỏ trong ô là số nước đi tiếp.
       *[plain] Nó thử theo chiều kim đồng hồ, bắt đầu bằng nước lên hai ô, sang phải một ô.
    }
    .rule = { $strategy ->
        [warnsdorff] Nước đi tiếp là nước nhảy tới một ô chưa đi qua. Nếu bằng nhau thì xét theo chiều kim đồng hồ, từ nước lên hai ô, sang phải một ô.
       *[plain] Ô đã đi qua thì bị loại.
    }
knight-placed = Nhảy tới hàng { $row }, cột { $col }.
    .why = { $strategy ->
        [warnsdorff] Ô này có { $onward } nước đi tiếp, ít nhất trong các ô chưa thử.
       *[plain] Ô này chưa đi qua; vậy là được { $visited } trên { $squares } ô.
    }
knight-rejected = Hàng { $row }, cột { $col } bị loại.
    .why = Quân mã đã đi qua ô này rồi.
knight-undone = Quay lui khỏi hàng { $row }, cột { $col }.
    .why = { $after ->
        [solution] Đã tìm hết các hành trình đi tiếp từ ô đó.
       *[dead-end] Từ ô đó nhảy đi đâu cũng không đi hết được bàn cờ.
    }
knight-solution = Hành trình số { $number }.
    .why = Đã đi qua cả { $squares } ô.

knight-choice = hàng { $row }, cột { $col }
knight-size = n, xuất phát từ góc
knight-bound = 8^(n²−1)
