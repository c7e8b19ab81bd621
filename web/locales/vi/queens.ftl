queens-name = Xếp hậu
queens-title = Bài toán xếp hậu
queens-pitch = Đặt các quân hậu sao cho không quân nào ăn được quân nào.
queens-goal = { $n ->
        [1] Hãy đặt một quân hậu.
       *[other] Hãy đặt { $n } quân hậu sao cho không có hai quân nào cùng hàng, cùng cột hay cùng đường chéo.
    } Chạm vào một ô để đặt hậu, chạm lần nữa để nhấc ra.
queens-summary = Bàn cờ { $n } × { $n }
queens-switch = Tô các ô bị khống chế
queens-solve = Xếp nốt giúp tôi
queens-strategy =
    .scan = Quét các hàng trước
    .arrays = Ba mảng đánh dấu
    .bitmask = Mặt nạ bit
    .brute = Vét cạn

queens-move = hậu ở hàng { $row }, cột { $col }
queens-clash = { $first } và { $last } nằm cùng { $rule ->
        [row] hàng
        [column] cột
       *[diagonal] đường chéo
    }.
queens-impossible = Bàn cờ này không có lời giải.
    .why = Xếp { $n } quân hậu thế nào cũng có hai quân ăn nhau.
queens-open = Cần đặt thêm { $left } quân hậu.
queens-solved = { $n ->
        [1] Chỉ có một quân hậu nên không ăn ai: đó là lời giải duy nhất.
       *[other] Đủ { $n } quân hậu, và không quân nào ăn được quân nào.
    }
queens-hint = Hãy thử hàng { $row }, cột { $col }.
    .why = Đặt hậu ở đó sẽ dẫn tới một lời giải.

queens-start = Mỗi hàng một quân hậu, từ trên xuống.
    .why = { $strategy ->
        [brute] Vét cạn đặt đủ mọi hàng rồi mới kiểm tra.
        [bitmask] Các mặt nạ cho biết ngay cột nào an toàn, nên không phải thử cột nào khác.
       *[other] Ở mỗi hàng, máy thử các cột từ trái sang phải.
    }
queens-placed = Đặt hậu vào hàng { $row }, cột { $col }.
    .why = { $strategy ->
        [brute] Vét cạn chỉ kiểm tra khi tới hàng cuối.
        [bitmask] Đây là bit trống kế tiếp.
        [arrays] Cột và hai đường chéo của ô này còn trống, nay được đánh dấu.
       *[other] Không quân hậu nào khống chế ô này.
    }
queens-rejected = Hàng { $row }, cột { $col } bị loại.
    .why = { $strategy ->
        [brute] { $cause } nằm
       *[other] Ô này
    } cùng { $rule ->
        [column] cột
        [diagonal] đường chéo chính (\)
       *[anti-diagonal] đường chéo phụ (/)
    } với { $strategy ->
        [brute] { $other }
       *[other] { $cause }
    }.
queens-undone = Quay lui: nhấc hậu khỏi hàng { $row }, cột { $col }.
    .why = { $after ->
        [solution] Đã tìm hết các lời giải có hậu ở ô này.
       *[dead-end] Để hậu ở đó thì không xếp nổi các hàng bên dưới.
    }
queens-solution = Lời giải thứ { $number }.
    .why = Hàng nào cũng đã có hậu.
